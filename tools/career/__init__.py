"""Calibrates the career. See docs/career.md."""
