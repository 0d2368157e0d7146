"""What commissions and the mirror add to the table."""
