"""The variants. Each does nothing in a game that is played without it."""
