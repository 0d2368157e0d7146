"""What pictures are drawn with: the sketch, the palette, and props that recur."""
