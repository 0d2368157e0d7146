"""Draws cards, paintings and pieces with a QPainter, on screen and into files alike."""
