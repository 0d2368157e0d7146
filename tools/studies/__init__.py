"""Mines the studies from played games, and estimates how hard each is."""
