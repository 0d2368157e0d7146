"""Measures what a player practises with: the nine steps, the studies and the habits."""
