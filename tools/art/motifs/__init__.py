"""One motif to a file, named after its card. Each has ZONE and draw()."""
