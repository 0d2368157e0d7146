"""The tutorial: a short game on the real table, with a coach beside it."""
