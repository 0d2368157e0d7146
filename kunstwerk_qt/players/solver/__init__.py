"""The best possible finish of a Solo Puzzle."""
