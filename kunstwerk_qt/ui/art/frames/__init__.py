"""The frames that players earn. Each module's `draw` puts one around a picture."""
