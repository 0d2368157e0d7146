"""One motif to a file, named after its card. Each has ZONE, draw() and, if it is left, FACING."""
