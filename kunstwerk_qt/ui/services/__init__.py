"""What the whole interface shares: preferences, paths, records, sound, the date and the engine."""
