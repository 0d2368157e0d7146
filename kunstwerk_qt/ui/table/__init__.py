"""The table: its scene, its items, and the gestures that move them."""
