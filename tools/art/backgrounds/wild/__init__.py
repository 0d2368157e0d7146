"""The backgrounds that show nature."""
