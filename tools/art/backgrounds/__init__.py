"""One background to a file, named after its id. Each has draw()."""
