"""The career's map."""
