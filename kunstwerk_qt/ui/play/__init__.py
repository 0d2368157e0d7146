"""The open game: its parts, built and put away in one place, and the way between its scenes."""
