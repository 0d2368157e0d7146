"""The daily puzzle's calendar."""
