"""Picks the moves worth a look with a small network. The novice and the skilled play by it."""
