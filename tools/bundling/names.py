"""What the downloads are called, and where they are made."""

import platform
import sys
from pathlib import Path

from kunstwerk_qt import __version__

ROOT = Path(__file__).resolve().parents[2]
DIST = ROOT / "dist"
SYSTEMS = {"linux": "linux", "win32": "windows", "darwin": "macos"}
SYSTEM = SYSTEMS[sys.platform]
FOLDER = "Kunstwerk"
LICENCES = "licences"
# Windows does not tell Kunstwerk.exe from kunstwerk.exe.
WINDOW_PROGRAMS = {"linux": "kunstwerk", "windows": "Kunstwerk", "macos": "Kunstwerk"}
WINDOWS_COMMAND = "kunstwerk-cli"


def build_folder(system: str) -> Path:
    return ROOT / "build" / system


def download(system: str, ending: str) -> Path:
    architecture = platform.machine().lower().replace("amd64", "x86_64")
    return DIST / f"Kunstwerk-{__version__}-{system}-{architecture}{ending}"
