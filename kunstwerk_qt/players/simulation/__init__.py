"""Many continuations of a position, played in step as arrays."""
