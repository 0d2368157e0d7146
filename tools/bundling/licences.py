"""Finds whose each bundled file is, and collects their licences. A file of nobody's is an error."""

import json
import os
import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from importlib import metadata
from pathlib import Path

from kunstwerk_qt import __version__
from tools.bundling import homebrew, qt_notice
from tools.bundling.contents import Entry
from tools.bundling.names import ROOT, SYSTEM, build_folder

_LICENCE_NAME = re.compile(r"(licen[cs]e|copying|notice|authors)", re.IGNORECASE)
PUBLIC_DOMAIN = "It is in the public domain."  # For SQLite, which has no conditions to pass on.
INTRODUCTION = """\
Kunstwerk is under the MIT licence. This download also holds the work of others, unchanged.
Each file in this folder has the licence of the part that it is named after:
"""


@dataclass(frozen=True, order=True)
class Part:
    name: str
    version: str
    texts: tuple[str, ...]


def write(folder: Path, entries: Iterable[Entry]) -> None:
    sources = {Path(source) for _, source, kind in entries if kind != "SYMLINK" and source != "-"}
    parts = sorted({_owner(source.resolve()) for source in sources}, key=lambda p: p.name.lower())
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    for part in parts:
        if not part.texts:
            sys.exit(f"{part.name} comes with no licence.")
        (folder / f"{part.name}.txt").write_text("\n\n\n".join(part.texts), "utf-8")
    listing = "".join(f"\n    {part.name} {part.version}" for part in parts)
    (folder / "README.txt").write_text(f"{INTRODUCTION}{listing}\n", "utf-8")


def _owner(file: Path) -> Part:
    if SYSTEM == "windows" and file.is_relative_to(Path(os.environ["WINDIR"]).resolve()):
        sys.exit(f"{file} belongs to Windows, or stands in for it under Wine.")
    if part := _installed().get(file):
        return part
    if _is_ours(file):
        return Part("Kunstwerk", __version__, _read([ROOT / "LICENSE"]))
    if _is_pythons(file):
        return _python()
    if part := _homebrew_package(file) or _debian_package(file):
        return part
    sys.exit(f"{file} belongs to no known package, so its licence is not known.")


def _is_ours(file: Path) -> bool:
    return any(
        file.is_relative_to(ROOT / own)
        for own in ("kunstwerk_qt", "resources", "translations", "tools")
    )


def _is_pythons(file: Path) -> bool:
    """Whether a file is part of Python, perhaps packed anew. Debian's /usr holds much else."""
    own = [Path(sysconfig.get_path("stdlib")), build_folder(SYSTEM)]
    own += [Path(sys.base_prefix)] if sys.base_prefix != "/usr" else []
    return any(file.is_relative_to(folder.resolve()) for folder in own)


@cache
def _python() -> Part:
    folders = sysconfig.get_path("stdlib"), sys.base_prefix
    files = (file for folder in folders for file in Path(folder).glob("LICENSE*.txt"))
    return Part("Python", platform.python_version(), _read(files))


@cache
def _installed() -> dict[Path, Part]:
    return {
        file.resolve(): part for part, files in (*_conda_packages(), *_wheels()) for file in files
    }


def _wheels() -> Iterator[tuple[Part, list[Path]]]:
    with_sound = metadata.files("PySide6-Addons") or []
    ffmpeg = qt_notice.ffmpeg_version(Path(name.locate()) for name in with_sound)
    for wheel in metadata.distributions():
        names = wheel.files or []
        own = (n for n in names if n.parts[0].endswith("-info") and _LICENCE_NAME.search(str(n)))
        part = Part(wheel.name, wheel.version, _read(Path(name.locate()) for name in own))
        if wheel.name.lower().startswith(("pyside6", "shiboken6")):
            part = Part("Qt-and-PySide6", wheel.version, qt_notice.texts(wheel.version, ffmpeg))
        yield part, [Path(name.locate()) for name in names]


def _conda_packages() -> Iterator[tuple[Part, list[Path]]]:
    """Yields the packages that hold the libraries of a Python from conda-forge."""
    for record in Path(sys.base_prefix).glob("conda-meta/*.json"):
        package = json.loads(record.read_bytes())
        files = Path(package["extracted_package_dir"], "info", "licenses").rglob("*")
        texts = _read(sorted(filter(Path.is_file, files)))
        if package["license"] == "blessing":
            texts += (PUBLIC_DOMAIN,)
        part = Part(package["name"], package["version"], texts)
        files = [Path(sys.base_prefix, name) for name in package["files"]]
        yield _python() if part.name == "python" else part, files


def _homebrew_package(file: Path) -> Part | None:
    """Returns the package that holds a library of a Python from Homebrew."""
    if not (keg := homebrew.keg_of(file)):
        return None
    texts = (PUBLIC_DOMAIN,) if keg.name == "sqlite" else _read(keg.notices)
    return Part(keg.name, keg.version, texts)


def _debian_package(file: Path) -> Part | None:
    if not shutil.which("dpkg-query"):
        return None
    # dpkg may know a file of /usr/lib as one of /lib.
    pattern = "*" + str(file).removeprefix("/usr")
    if not (found := _ask_dpkg("--search", pattern)):
        return None
    name = found.partition(":")[0]
    (notice,) = _read([Path("/usr/share/doc", name, "copyright")])
    cited = sorted(set(re.findall(r"/usr/share/common-licenses/[\w.+-]*\w", notice)))
    version = _ask_dpkg("--show", "--showformat", "${Version}\n", name).split()[0]
    source = f"Its source is in the archive of {platform.freedesktop_os_release()['PRETTY_NAME']}."
    return Part(name, version, (source, notice, *_read(filter(Path.is_file, map(Path, cited)))))


def _ask_dpkg(*arguments: str) -> str:
    return subprocess.run(["dpkg-query", *arguments], capture_output=True, text=True).stdout


def _read(files: Iterable[Path]) -> tuple[str, ...]:
    return tuple(file.read_text("utf-8", errors="replace") for file in files)
