"""The screens of play on several devices: joining a table, and its lobby."""
