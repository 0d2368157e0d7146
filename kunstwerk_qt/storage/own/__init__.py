"""Stores own pictures and their sets, and reads and writes the file that passes a set on."""
