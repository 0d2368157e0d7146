"""Computer players against each other, for measuring them."""
