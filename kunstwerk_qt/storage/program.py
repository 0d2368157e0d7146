"""How this installation starts itself: through Python, or in a download as a program of its own."""

import os
import sys

FROZEN = bool(getattr(sys, "frozen", False))
ENGINE_FLAG = "--engine-process"  # Makes a download's program the process that thinks.
SOUND_FLAG = "--sound-process"


def game_command() -> list[str]:
    return [sys.executable] if FROZEN else _running("kunstwerk_qt")


def engine_command() -> list[str]:
    return [sys.executable, ENGINE_FLAG] if FROZEN else _running("kunstwerk_qt.players.worker")


def sound_command() -> list[str]:
    worker = "kunstwerk_qt.ui.services.sound.worker"
    return [sys.executable, SOUND_FLAG] if FROZEN else _running(worker)


def environment_for_others() -> dict[str, str]:
    """The system's own programs must not load the libraries of a download."""
    own = {"LD_LIBRARY_PATH": os.environ.get("LD_LIBRARY_PATH_ORIG", "")} if FROZEN else {}
    return os.environ | own


def _running(module: str) -> list[str]:
    return [sys.executable, "-P", "-m", module]  # -P keeps the current folder's files out.
