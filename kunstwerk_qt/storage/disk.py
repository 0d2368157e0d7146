"""Reads files up to a limit, and writes them whole or not at all."""

import contextlib
import os
import secrets
import shutil
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from kunstwerk_qt.storage.errors import FileError

T = TypeVar("T")
TEMPORARY = ".kunstwerk-{}.tmp"
LITTER_SECONDS = 3600
# On Windows, a program that reads a file, such as a virus scanner, keeps all others from it.
READERS_HOLD_FILES = sys.platform == "win32"
PAUSES_FOR_READERS = (0.01, 0.02, 0.05, 0.1, *[0.2] * 9)  # In seconds.


def read_at_most(path: Path, limit: int) -> bytes:
    def read() -> bytes:
        with path.open("rb") as file:
            return file.read(limit)

    return _once_free(read)


def rename(path: Path, target: Path) -> None:
    """Renames a file, replacing any file of the new name."""
    _once_free(lambda: path.replace(target))


def discard(path: Path) -> None:
    """Deletes a file if it can. It is for a file that does no harm if it has to stay."""
    with contextlib.suppress(FileError):
        _once_free(path.unlink)


def make_folder(path: Path, private: bool = False) -> None:
    try:
        path.mkdir(0o700 if private else 0o777, parents=True, exist_ok=True)
    except OSError as error:
        raise FileError.caused_by(error) from error


def remove_litter(folder: Path) -> None:
    """Removes the temporary files that a killed process left behind long ago."""
    with contextlib.suppress(OSError):
        for path in folder.glob(TEMPORARY.format("*") + "*"):
            if path.stat().st_mtime < time.time() - LITTER_SECONDS:
                path.unlink()


def write_through(temporary: Path, data: bytes) -> None:
    """Writes a temporary file all the way to the disk. Raises OSError."""
    with temporary.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


def write_atomically(path: Path, data: bytes) -> None:
    """Writes a file so that on any failure the earlier one stays.

    QSaveFile is no choice: it would truncate the earlier file on a full disk.
    """
    target = Path(os.path.realpath(path))
    temporary = target.parent / TEMPORARY.format(secrets.token_hex(6))
    try:
        if target.exists() and not os.access(target, os.W_OK):
            raise FileError(FileError.DENIED)
        write_through(temporary, data)
        with contextlib.suppress(OSError):  # There may be no earlier file, or no modes.
            shutil.copymode(target, temporary)
        rename(temporary, target)
    except OSError as error:
        raise FileError.caused_by(error) from error
    finally:
        discard(temporary)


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
            discard(path)
            raise
        return path


def free_path(folder: Path, stem: str, suffix: str) -> Path:
    """Returns a path that is not taken, adding “ (2)”, “ (3)” and so on to the stem if need be."""
    path, number = folder / f"{stem}{suffix}", 1
    while os.path.lexists(path):
        number += 1
        path = folder / f"{stem} ({number}){suffix}"
    return path


def _once_free(action: Callable[[], T]) -> T:
    pauses = iter(PAUSES_FOR_READERS)
    while True:
        try:
            return action()
        except OSError as error:
            failure = FileError.caused_by(error)
            if not (READERS_HOLD_FILES and failure.message.template == FileError.DENIED):
                raise failure from error
            if not (pause := next(pauses, None)):
                raise FileError(FileError.IN_USE) from error
        time.sleep(pause)
