"""The moves that are worth a look, by a small network. The novice and the skilled play by it."""
