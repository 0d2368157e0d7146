"""Builds and checks the downloads. See docs/downloads.md."""
