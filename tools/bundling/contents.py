"""What a download holds beyond what PyInstaller finds, and what it does without."""

import re
from collections.abc import Iterable
from pathlib import Path, PurePath

import PySide6
from PyInstaller.depend.bindepend import resolve_library_path

from kunstwerk_qt import LANGUAGES
from tools.bundling.names import ROOT, SYSTEM

Entry = tuple[str, str, str]  # As PyInstaller lists a file: its place, its source and its kind.

NETWORKS = sorted((ROOT / "kunstwerk_qt" / "players").rglob("*.npz"))
UNUSED_MODULES = [
    *("pkg_resources", "setuptools", "tkinter"),
    *("PIL._avif", "PIL._imagingcms", "PIL._imagingft", "PIL._imagingtk", "PIL.ImageQt"),
    *("_hashlib", "ssl", "_ssl"),  # Python has SHA-256 of its own, and HTTPS is Qt's.
    *("curses", "readline"),
]
QT_PLUGINS = {
    "imageformats": ("qwebp",),
    "multimedia": ("ffmpegmediaplugin",),
    "platforminputcontexts": (
        "composeplatforminputcontextplugin",
        "ibusplatforminputcontextplugin",
    ),
    "platforms": ("qcocoa", "qoffscreen", "qwayland", "qwindows", "qxcb"),
    "platformthemes": ("qxdgdesktopportal",),
    "tls": (
        {"windows": "qschannelbackend", "macos": "qsecuretransportbackend"}.get(
            SYSTEM, "qopensslbackend"
        ),
    ),
    "wayland-decoration-client": ("adwaita", "bradient"),
    "wayland-shell-integration": ("xdg-shell",),
}
# Qt links them, and PyInstaller leaves them to the system for the sake of its graphics driver. The
# game draws without one, and a plain X server has no libEGL.
GRAPHICS_LIBRARIES = (
    "libEGL.so.1",
    "libGL.so.1",
    "libGLX.so.0",
    "libGLdispatch.so.0",
    "libdrm.so.2",
)
SPARE_FONTS = ("Sans-Regular", "Sans-Bold", "Serif-Regular", "Serif-Italic", "Serif-BoldItalic")
_UNUSED_FILES = re.compile(
    rf"""opengl32sw\.dll
    | (ucrtbase|api-ms-win-.*)\.dll  # Part of Windows since version 10.
    | (?!(qtbase|kunstwerk)_({"|".join(LANGUAGES)})\.).*\.qm
    """,
    re.VERBOSE | re.IGNORECASE,
)


def data() -> list[tuple[Path, str]]:
    files = [
        (ROOT / "resources", "kunstwerk_qt/resources"),
        (ROOT / "translations", "kunstwerk_qt/translations"),
        *((path, path.parent.relative_to(ROOT).as_posix()) for path in NETWORKS),
    ]
    if SYSTEM == "linux":
        folder = Path("/usr/share/fonts/truetype")
        fonts = (max(folder.glob(f"liberation*/Liberation{face}.ttf")) for face in SPARE_FONTS)
        files += [(file, "fonts") for file in (*fonts, Path(__file__).with_name("fonts.conf"))]
    return files


def extra_libraries() -> list[tuple[str, str]]:
    return [(resolve_library_path(name), ".") for name in GRAPHICS_LIBRARIES if SYSTEM == "linux"]


def printer_plugins() -> list[Entry]:
    """Returns Qt's plugin for CUPS without CUPS itself, which every system that can print has."""
    plugins = Path(PySide6.__file__).parent / "Qt" / "plugins" / "printsupport"
    return [
        (f"PySide6/Qt/plugins/printsupport/{file.name}", str(file), "BINARY")
        for file in plugins.glob("*.so")
    ]


def is_used_plugin(file: str) -> bool:
    path = PurePath(file)
    return path.stem.removeprefix("lib") in QT_PLUGINS.get(path.parent.name, ())


def used(entries: Iterable[Entry]) -> list[Entry]:
    return [entry for entry in entries if not _UNUSED_FILES.fullmatch(PurePath(entry[0]).name)]
