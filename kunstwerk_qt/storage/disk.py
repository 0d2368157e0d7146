"""Reading with a limit, and writing all or nothing."""

import contextlib
import os
import secrets
import shutil
from pathlib import Path

from kunstwerk_qt.storage.errors import FileError

TEMPORARY = ".kunstwerk-{}.tmp"


def read_at_most(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(limit)
    except OSError as error:
        raise FileError.caused_by(error) from error


def make_folder(path: Path) -> None:
    try:
        path.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise FileError.caused_by(error) from error


def write_atomically(path: Path, data: bytes) -> None:
    """On any failure the earlier file stays. QSaveFile would truncate it on a full disk."""
    target = Path(os.path.realpath(path))
    temporary = target.parent / TEMPORARY.format(secrets.token_hex(6))
    try:
        if target.exists() and not os.access(target, os.W_OK):
            raise FileError(FileError.DENIED)
        with temporary.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with contextlib.suppress(OSError):  # There may be no earlier file, or no modes.
            shutil.copymode(target, temporary)
        temporary.replace(target)
    except OSError as error:
        with contextlib.suppress(OSError):
            temporary.unlink()
        raise FileError.caused_by(error) from error


def write_new(folder: Path, stem: str, suffix: str, data: bytes) -> Path:
    """Writes under the first free name, and never replaces a file."""
    while True:
        path = free_path(folder, stem, suffix)
        try:
            path.touch(exist_ok=False)
        except FileExistsError:
            continue
        except OSError as error:
            raise FileError.caused_by(error) from error
        try:
            write_atomically(path, data)
        except FileError:
            path.unlink(missing_ok=True)
            raise
        return path


def free_path(folder: Path, stem: str, suffix: str) -> Path:
    path, number = folder / f"{stem}{suffix}", 1
    while os.path.lexists(path):
        number += 1
        path = folder / f"{stem} ({number}){suffix}"
    return path
