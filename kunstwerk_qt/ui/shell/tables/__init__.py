"""The window's way to and from hosted tables."""
