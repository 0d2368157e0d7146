"""The window and everything in it. Private."""
