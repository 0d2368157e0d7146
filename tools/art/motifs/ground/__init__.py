"""The motifs that live on the ground."""
