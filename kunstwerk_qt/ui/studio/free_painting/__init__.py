"""Free painting: any three cards on any background, for no points."""
