"""Puts the rules’ data into words, in the player’s language."""
