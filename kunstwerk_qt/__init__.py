"""Kunstwerk, a board game of transparent art cards."""

__version__ = "0.4.0"
APP_ID = "org.kunstwerk_qt.Kunstwerk"  # For desktops.
LANGUAGES = ("de", "en")
FALLBACK_LANGUAGE = "en"  # For a system in any other, and for a text that a language lacks.
