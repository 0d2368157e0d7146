"""The running game as QObjects and item models."""
