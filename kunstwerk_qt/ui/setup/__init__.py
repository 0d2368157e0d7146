"""Setting up a game: the way to play, the players and the scoring cards."""
