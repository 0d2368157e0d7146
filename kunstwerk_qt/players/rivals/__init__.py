"""The six rivals' styles of play, and their remarks."""
