"""Profiles, finished games, achievements and the gallery, in one SQLite database."""
