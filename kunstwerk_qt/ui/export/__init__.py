"""Paintings as files."""
