"""The open game, its file and its autosave."""
