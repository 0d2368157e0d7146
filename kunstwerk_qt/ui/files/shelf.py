"""The folder of autosaves: one ordinary game file for each game, locked while a window has it."""

import contextlib
import secrets
import time
from pathlib import Path

from PySide6.QtCore import QLockFile

from kunstwerk_qt.storage import disk, game_file
from kunstwerk_qt.storage.game_file import SUFFIX, SavedGame

# Qt gives up a lock of this age only if no process holds it. So this does not limit how long a game
# may be open: it frees a lock whose owner was killed before it could write its name.
STALE_MILLISECONDS = 100
LITTER_SECONDS = 3600


class Slot:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._lock = QLockFile(f"{path}.lock")
        self._lock.setStaleLockTime(STALE_MILLISECONDS)

    def claim(self) -> bool:
        """False if another window has it. Where no lock can be made, nothing can be spoilt."""
        held = self._lock.isLocked() or self._lock.tryLock(0)
        return held or self._lock.error() != QLockFile.LockError.LockFailedError

    def release(self) -> None:
        self._lock.unlock()

    def write(self, saved: SavedGame) -> None:
        """Raises FileError."""
        disk.make_folder(self.path.parent)
        self.claim()
        game_file.save(self.path, saved)

    def empty(self) -> None:
        with contextlib.suppress(OSError):  # Then the game is merely offered once more.
            self.path.unlink()
        self.release()


class Shelf:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def new_slot(self, saved: SavedGame) -> Slot:
        """A game can branch, such as by opening an older file of it. Each branch has a slot."""
        return Slot(self._folder / f"{saved.identity}.{secrets.token_hex(4)}{SUFFIX}")

    def waiting(self, identity: str = "*") -> list[Path]:
        """The games that no window has open, newest first."""
        found = []
        with contextlib.suppress(OSError):
            found = [path for path in self._folder.glob(f"{identity}.*{SUFFIX}") if _is_free(path)]
        return sorted(found, key=modified, reverse=True)

    def tidy(self) -> None:
        """Removes what a killed process left half written."""
        with contextlib.suppress(OSError):
            for path in self._folder.glob(disk.TEMPORARY.format("*")):
                if modified(path) < time.time() - LITTER_SECONDS:
                    path.unlink()


def modified(path: Path) -> float:
    try:
        return path.stat().st_mtime
    except (OSError, ValueError):
        return 0


def _is_free(path: Path) -> bool:
    slot = Slot(path)
    if not Path(f"{path}.lock").exists():
        return True
    free = slot.claim()
    slot.release()
    return free
