"""The wording that only a window needs, and that uses QtCore."""
