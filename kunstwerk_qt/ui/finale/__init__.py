"""The end of a game: the final scoring, and the audience award."""
