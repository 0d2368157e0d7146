"""The process in which the computer thinks, and what the window asks of it."""
