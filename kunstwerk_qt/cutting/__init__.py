"""Turns a photo of a drawing into a picture without paper."""
