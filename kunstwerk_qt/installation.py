"""Where this installation's data lies, and how it starts itself and its helper processes."""

import os
import sys
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# The resources are inside the package in a wheel, and beside it in a checkout.
_ROOT = _PACKAGE if (_PACKAGE / "resources").is_dir() else _PACKAGE.parent
RESOURCES = _ROOT / "resources"
TRANSLATIONS = _ROOT / "translations"

FROZEN = bool(getattr(sys, "frozen", False))  # A download is a program of its own, without Python.
ENGINE_FLAG = "--engine-process"  # It makes a download's program the process that thinks.
SOUND_FLAG = "--sound-process"
CUTTER_FLAG = "--cutter-process"
PHOTO_FLAG = "--photo-process"
DATA_IN_USE = 75  # With this exit code, a window's server says that another has its folder.


def game_command() -> list[str]:
    return [sys.executable] if FROZEN else _running("kunstwerk_qt")


def engine_command() -> list[str]:
    worker = "kunstwerk_qt.players.process.worker"
    return [sys.executable, ENGINE_FLAG] if FROZEN else _running(worker)


def sound_command() -> list[str]:
    worker = "kunstwerk_qt.ui.services.sound.worker"
    return [sys.executable, SOUND_FLAG] if FROZEN else _running(worker)


def cutter_command() -> list[str]:
    return [sys.executable, CUTTER_FLAG] if FROZEN else _running("kunstwerk_qt.cutting.worker")


def photo_command() -> list[str]:
    """Returns the command of the server that takes a photo from a phone."""
    return [sys.executable, PHOTO_FLAG] if FROZEN else _running("kunstwerk_qt.server.photo")


def environment_for_others() -> dict[str, str]:
    """Returns the environment for the system's programs, which must not load our libraries."""
    own = {"LD_LIBRARY_PATH": os.environ.get("LD_LIBRARY_PATH_ORIG", "")} if FROZEN else {}
    return os.environ | own


def _running(module: str) -> list[str]:
    return [sys.executable, "-P", "-m", module]  # -P keeps the current folder's files out.
