"""Calibrates the career. See docs/development/calibration.md."""
