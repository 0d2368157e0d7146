"""Lists and choices that are drawn in a scene."""
