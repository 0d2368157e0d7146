"""The motifs that live along a painting's edge."""
