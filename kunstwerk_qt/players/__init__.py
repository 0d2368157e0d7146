"""Computer players, without Qt. Private."""
