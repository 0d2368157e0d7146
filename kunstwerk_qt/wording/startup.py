"""Says why the window cannot start, in the user's language and without Qt, which may be missing."""

import ctypes
import locale
import os
import sys

from kunstwerk_qt import FALLBACK_LANGUAGE, LANGUAGES
from kunstwerk_qt.message import QT_TRANSLATE_NOOP, Message
from kunstwerk_qt.wording.language import speaking, translated

NO_DISPLAY = QT_TRANSLATE_NOOP(
    "Message", "There is no display: start the game from a desktop, or set DISPLAY."
)
NO_LIBRARIES = QT_TRANSLATE_NOOP(
    "Message",
    "Qt lacks these system libraries (Debian’s package in brackets): {missing}.",
)
NO_WAYLAND_LIBRARIES = QT_TRANSLATE_NOOP(
    "Message",
    "For Wayland, Qt lacks these system libraries (Debian’s package in brackets): {missing}.",
)
NO_WINDOW = QT_TRANSLATE_NOOP(
    "Message", "No window can be opened: start the game from a desktop, or check {settings}."
)
NO_FONT = QT_TRANSLATE_NOOP(
    "Message", "There is no font: please install one, such as fonts-urw-base35."
)
UNEXPECTED = QT_TRANSLATE_NOOP("Message", "An unexpected error has occurred: {error}")
LOGGED = QT_TRANSLATE_NOOP(
    "Message", "An unexpected error has occurred. For a bug report, the details are in {path}"
)
_ERROR_ICON = 0x10


def worded(message: Message, language: str | None) -> str:
    """Translates a message, from the source of Qt's catalogue. None is the system's language."""
    with speaking(language or _system_language()):
        return translated(message)


def tell(words: str) -> None:
    """Prints the words on standard error. Without a console, Windows shows a message box."""
    print(f"kunstwerk: {words}", file=sys.stderr, flush=True)
    if sys.platform == "win32" and not sys.__stderr__:
        ctypes.windll.user32.MessageBoxW(None, words, "Kunstwerk", _ERROR_ICON)


def _system_language() -> str:
    """Returns the system's language, from gettext's variables in order, or else from Windows."""
    values = [os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")]
    if sys.platform == "win32":
        values.append(locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage()))
    preferred = next(filter(None, values), "").split(":")
    return next((name[:2] for name in preferred if name[:2] in LANGUAGES), FALLBACK_LANGUAGE)
