"""Synthesises the game's sounds, and measures them."""
