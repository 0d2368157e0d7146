"""The folder of autosaves: one ordinary game file for each game, locked while a window has it."""

import contextlib
import os
import secrets
from pathlib import Path

from PySide6.QtCore import QLockFile

from kunstwerk_qt.storage import disk, game_file
from kunstwerk_qt.storage.errors import FileError
from kunstwerk_qt.storage.saved_game import SUFFIX, SavedGame

# Qt gives up a lock of this age only if no process holds it. So this does not limit how long a game
# may be open: it frees a lock whose owner was killed before it could write its name.
STALE_MILLISECONDS = 100


class Lock:
    """A lock file beside a path, which tells other windows that this one is using it."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._lock = QLockFile(f"{path}.lock")
        self._lock.setStaleLockTime(STALE_MILLISECONDS)

    def claim(self) -> bool:
        """Takes the lock, and returns False if another window has it.

        Where no lock can be made, nothing can be spoilt, so that counts as success.
        """
        held = self._lock.isLocked() or self._lock.tryLock(0)
        return held or self._lock.error() != QLockFile.LockError.LockFailedError

    def release(self) -> None:
        self._lock.unlock()


class AutosaveFile(Lock):
    """The autosave of one branch of a game, with its lock."""

    def write(self, saved: SavedGame) -> None:
        """Claims the file and saves the game in it. Raises FileError."""
        disk.make_folder(self.path.parent)
        self.claim()
        game_file.save(self.path, saved)

    def delete(self) -> None:
        """Deletes the file and releases its lock."""
        disk.discard(self.path)  # If it stays, the game is merely offered once more.
        self.release()


class AutosaveFolder:
    """Lists the autosaves, and holds this window's locks on whole games."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._games: dict[str, Lock] = {}

    def claim(self, identity: str) -> bool:
        """Claims a game with all its branches and files. Returns False if another window has it."""
        with contextlib.suppress(FileError):
            disk.make_folder(self._folder)
        return self._games.setdefault(identity, Lock(self._folder / identity)).claim()

    def release_all_but(self, identity: str | None) -> None:
        for other in self._games.keys() - {identity or ""}:
            self._games.pop(other).release()

    def new_file(self, saved: SavedGame) -> AutosaveFile:
        """Returns an autosave for a new branch of a game. Opening an older file can begin one."""
        return AutosaveFile(self._folder / f"{saved.identity}.{secrets.token_hex(4)}{SUFFIX}")

    def all(self) -> list[Path]:
        """Returns the games, open or not, newest first."""
        return sorted(self._folder.glob(f"*{SUFFIX}"), key=modified, reverse=True)

    def waiting(self, identity: str = "") -> list[Path]:
        """Returns the games that no window has open, newest first."""
        names: set[str] = set()
        with contextlib.suppress(OSError):
            names = set(os.listdir(self._folder))  # noqa: PTH208 (thousands of Paths take long)
        paths = (
            self._folder / name
            for name in names
            if name.endswith(SUFFIX) and identity in ("", identity_of(name))
        )
        free = (path for path in paths if f"{path.name}.lock" not in names or is_free(path))
        return sorted(free, key=modified, reverse=True)

    def is_any_open(self) -> bool:
        return not all(is_free(path.with_suffix("")) for path in self._folder.glob("*.lock"))

    def tidy(self) -> None:
        """Removes what a killed process left behind."""
        disk.remove_litter(self._folder)
        with contextlib.suppress(OSError):
            for path in self._folder.glob("*.lock"):
                is_free(path.with_suffix(""))  # Asking clears a lock that nobody holds.


def identity_of(autosave: str) -> str:
    """Returns the game's identity from the name of its autosave."""
    return autosave.partition(".")[0]


def modified(path: Path) -> float:
    """Returns when a file was last changed, as a timestamp, or 0 if that cannot be told."""
    try:
        return path.stat().st_mtime
    except (OSError, ValueError):
        return 0


def is_free(path: Path) -> bool:
    lock = Lock(path)
    free = lock.claim()
    lock.release()
    return free
