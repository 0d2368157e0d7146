"""The window's way to and from hosted tables. It is loaded when the first one is used."""
