"""The pictures that a family has made itself: what they are, where they lie, how they pose."""
