"""The album of cards, and free painting."""
