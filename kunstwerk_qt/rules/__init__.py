"""The game itself: immutable values and pure functions, with no Qt and no files."""
