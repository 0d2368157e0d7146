"""The motifs that live in the sky."""
