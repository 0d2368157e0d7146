"""The screen on which a photo becomes a card or a background."""
