"""Play on several devices, as the window does it. None of this is loaded until it is used."""
