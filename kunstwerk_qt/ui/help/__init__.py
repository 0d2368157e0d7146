"""The rules inside the game, the list of keys, and the About box."""
