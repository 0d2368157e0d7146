"""The drawn parts of the table."""
