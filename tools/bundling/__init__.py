"""Builds and checks the downloads. See docs/development/building.md."""
