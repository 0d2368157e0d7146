"""What the page in a browser is sent: its files, its words, and the table made ready to show."""
