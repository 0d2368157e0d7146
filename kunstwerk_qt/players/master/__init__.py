"""The master's own judgement and search. Unlike the other levels, it minds the rival's score."""
