"""The table for a whole room, when nobody plays at the host's screen."""
