"""Where the user's data lies."""

import os
import sys
from pathlib import Path


def user_data() -> Path:
    """Returns the folder that Qt gives the window, for commands that run without Qt."""
    if sys.platform == "darwin":
        return Path.home() / "Library/Application Support/kunstwerk"
    windows = sys.platform == "win32"
    chosen = Path(os.environ.get("LOCALAPPDATA" if windows else "XDG_DATA_HOME", ""))
    usual = "AppData/Local" if windows else ".local/share"
    return (chosen if chosen.is_absolute() else Path.home() / usual) / "kunstwerk"
