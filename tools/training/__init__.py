"""Fits the computer painters' networks by self-play. See docs/development/computer.md."""
