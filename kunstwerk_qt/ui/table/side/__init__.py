"""The side of the table: the players, Vincent, the goals and the log."""
