"""The server that owns hosted tables. It runs in a process of its own, without Qt."""
