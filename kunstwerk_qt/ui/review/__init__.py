"""Looking back on a game: the report, and the replay on the table."""
