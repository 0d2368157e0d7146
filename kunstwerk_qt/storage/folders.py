"""Where the installed data and the user's data lie."""

import os
import sys
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent
# The resources are inside the package in a wheel, and beside it in a checkout.
_ROOT = _PACKAGE if (_PACKAGE / "resources").is_dir() else _PACKAGE.parent

RESOURCES = _ROOT / "resources"
TRANSLATIONS = _ROOT / "translations"


def user_data() -> Path:
    """Returns the folder that Qt gives the window, for commands that run without Qt."""
    if sys.platform == "darwin":
        return Path.home() / "Library/Application Support/kunstwerk"
    windows = sys.platform == "win32"
    chosen = Path(os.environ.get("LOCALAPPDATA" if windows else "XDG_DATA_HOME", ""))
    usual = "AppData/Local" if windows else ".local/share"
    return (chosen if chosen.is_absolute() else Path.home() / usual) / "kunstwerk"
