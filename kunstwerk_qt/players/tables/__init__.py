"""What stacks, pairs and single cards are worth, worked out for a whole deck at once."""
