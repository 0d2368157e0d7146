"""The motifs that live in mid-air."""
