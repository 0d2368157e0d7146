"""Finds damage in the records, keeps spare copies of them, and mends them."""
