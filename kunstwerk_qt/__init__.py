"""Kunstwerk, a board game of transparent art cards.

The public surface is the command line and the game file. Every module in here is private.
"""

__version__ = "0.1.0"
APP_ID = "org.kunstwerk_qt.Kunstwerk"  # For desktops.
LANGUAGES = ("de", "en")
__all__ = ["__version__"]
