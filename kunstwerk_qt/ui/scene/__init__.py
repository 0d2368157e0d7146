"""What all scenes share: the view, base items and animation."""
