"""What the whole interface shares: language, preferences, paths, records and the engine."""
