"""Checks and prepares what must be in order before Qt is loaded."""

import builtins
import ctypes
import importlib.util
import os
import sys
from pathlib import Path

from kunstwerk_qt.message import Message
from kunstwerk_qt.wording import startup

_OTHER_PACKAGES = {
    "libbrotlicommon": "libbrotli1",
    "libbrotlidec": "libbrotli1",
    "libglib-2.0": "libglib2.0-0",
    "libgthread-2.0": "libglib2.0-0",
    "libz": "zlib1g",
}


def restart_in_utf8() -> None:
    """Restarts Python in UTF-8 mode if it reads file names in another encoding.

    Qt takes every file name for UTF-8. Python must agree, or “Jörg” would be two folders.
    """
    if os.name == "posix" and sys.getfilesystemencoding() != "utf-8":
        command = [sys.executable, "-X", "utf8", *sys.orig_argv[1:]]
        os.execve(sys.executable, command, os.environ | {"PYTHONUTF8": "1"})


def missing_for_qt(window: bool, language: str | None = "en") -> str | None:
    """Returns what to install or set, or None if Qt should start.

    A `language` of None is the system's.
    """
    if sys.platform != "linux":
        return None
    problem = _lacking("lib/libQt6Gui.so.6", startup.NO_LIBRARIES)
    if window and not problem:
        problem = _lacking_for_window()
    return startup.worded(problem, language) if problem else None


def debian_package(library: str) -> str:
    """Returns the Debian package of a library. Most are named after the library and its version."""
    stem, _, version = library.lower().replace("_", "-").partition(".so.")
    return _OTHER_PACKAGES.get(stem) or f"{stem}{'-' * stem[-1:].isdigit()}{version}"


def load_pyside() -> None:
    """Imports PySide6, and removes its hook into `import`, which would slow the start.

    The hook reads each module's source for `__feature__` switches, and we use none of them.
    """
    plain = builtins.__import__
    importlib.import_module("PySide6")
    builtins.__import__ = plain


def _lacking_for_window() -> Message | None:
    """Returns what Qt's first platform lacks, or None if any of its platforms would start."""
    usual = "wayland;xcb" if os.environ.get("WAYLAND_DISPLAY") else "xcb"
    first = None
    for platform in (os.environ.get("QT_QPA_PLATFORM") or usual).split(";"):
        if platform == "xcb" and not os.environ.get("DISPLAY"):
            problem: Message | None = Message(startup.NO_DISPLAY)
        else:
            template = (
                startup.NO_WAYLAND_LIBRARIES if "wayland" in platform else startup.NO_LIBRARIES
            )
            problem = _lacking(f"plugins/platforms/libq{platform}.so", template)
        if not problem:
            return None
        first = first or problem
    return first


def _lacking(part_of_qt: str, template: str) -> Message | None:
    package = importlib.util.find_spec("PySide6")
    library = Path(package.origin if package and package.origin else "").parent / "Qt" / part_of_qt
    try:
        if library.exists():
            ctypes.CDLL(str(library))
    except OSError as error:
        missing = _unresolved(library) or [str(error).partition(":")[0]]
        named = ", ".join(f"{name} ({debian_package(name)})" for name in missing)
        return Message(template, {"missing": named})
    return None


def _unresolved(library: Path) -> list[str]:
    """Returns all the libraries that this one lacks. Loading it names only the first."""
    import subprocess  # A start that works is spared this slow import.

    try:
        listing = subprocess.run(["ldd", library], capture_output=True, text=True, check=False)
    except OSError:
        return []
    lines = listing.stdout.splitlines()
    return sorted({line.split()[0] for line in lines if "=> not found" in line})
