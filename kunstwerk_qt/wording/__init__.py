"""The rules’ data in the player’s language."""
