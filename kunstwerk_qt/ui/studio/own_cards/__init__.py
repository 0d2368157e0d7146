"""The studio's page for own cards, and what can be done with a set of them."""
