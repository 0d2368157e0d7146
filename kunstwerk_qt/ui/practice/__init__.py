"""Practising: the screen that leads to all of it, and the studies."""
