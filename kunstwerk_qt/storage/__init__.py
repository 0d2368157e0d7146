"""The users' files: games, settings, records and backups. It needs no Qt."""
