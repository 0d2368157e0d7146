"""The middle of the table, where a painting is built: the easel, its layers and its score."""
