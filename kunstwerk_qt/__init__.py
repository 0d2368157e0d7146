"""Kunstwerk, a board game of transparent art cards.

The command line, the game file, and the names in rules, storage and players stay compatible from
release to release. ui is private.
"""

__version__ = "0.4.0"
APP_ID = "org.kunstwerk_qt.Kunstwerk"  # For desktops.
LANGUAGES = ("de", "en")
FALLBACK_LANGUAGE = "en"  # For a system in any other, and for a text that a language lacks.
__all__ = ["__version__"]
