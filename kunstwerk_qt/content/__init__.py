"""What is installed with the game: the deck, scenarios, stages, titles and poses."""
