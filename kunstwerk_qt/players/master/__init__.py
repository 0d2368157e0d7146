"""The master's networks and search. Unlike the other levels, it minds an opponent's score."""
