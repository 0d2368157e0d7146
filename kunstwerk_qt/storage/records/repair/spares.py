"""The folder of spare copies. Each is a whole database, named with a number and its checksum."""

import re
import zlib
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from pathlib import Path

from kunstwerk_qt.storage import disk
from kunstwerk_qt.storage.records.connections import connect, exclusively, untouched
from kunstwerk_qt.storage.records.repair.pages import Spare

NEWEST_KEPT, EARLIER_DAYS_KEPT = 2, 2
WAIT_SECONDS = 5  # For another window that is renewing the copy.
_NAME = re.compile(r"-(\d+)-([0-9a-f]{8})\.sqlite3")


class Spares:
    """Keeps checked copies of the records: the newest ones, and some from earlier days."""

    def __init__(self, original: Path) -> None:
        self._folder, self._stem = original.with_name("spares"), original.stem

    def is_newest(self, content: bytes) -> bool:
        """Whether the newest copy was made from this content."""
        return [checksum for _, checksum, _ in self._listed()[:1]] == [_checksum(content)]

    def newest_good(self) -> Spare | None:
        """Returns the newest copy that still matches its checksum, if there is one."""
        for _, checksum, path in self._listed():
            with suppress(OSError):
                if _checksum(content := path.read_bytes()) == checksum:
                    return Spare(path, content)
        return None

    def renew(self, read: Callable[[], bytes]) -> bool:
        """Adds a copy of what `read` returns. If that is damaged, it returns False instead."""
        disk.make_folder(self._folder)
        with exclusively(self._folder / "renewal.lock", WAIT_SECONDS):
            content, good = read(), self.newest_good()
            temporary = self._folder / disk.TEMPORARY.format("copy")
            try:
                if not content or (good and good.content == content and self.is_newest(content)):
                    return True
                return self._add(content, temporary, good)
            finally:
                disk.discard(temporary)

    def clear(self) -> None:
        for _, _, path in self._listed():
            disk.discard(path)

    def _add(self, content: bytes, temporary: Path, good: Spare | None) -> bool:
        # The import is late to keep the launch quick.
        from kunstwerk_qt.storage.records.repair import checks

        disk.write_through(temporary, content)
        with connect(untouched(temporary)) as db:
            if not checks.is_sound(db, content, good):
                return False
        number = max((number for number, _, _ in self._listed()), default=0) + 1
        disk.rename(
            temporary, self._folder / f"{self._stem}-{number:06}-{_checksum(content)}.sqlite3"
        )
        self._prune()
        return True

    def _prune(self) -> None:
        """Keeps the newest copies, and the last one from each of a few days before those."""
        days = {path: date.fromtimestamp(path.stat().st_mtime) for _, _, path in self._listed()}
        newest = list(days)[:NEWEST_KEPT]
        earlier: dict[date, Path] = {}
        for path, day in days.items():
            if day not in map(days.get, newest) and len(earlier) < EARLIER_DAYS_KEPT:
                earlier.setdefault(day, path)
        for path in days.keys() - {*newest, *earlier.values()}:
            disk.discard(path)

    def _listed(self) -> list[tuple[int, str, Path]]:
        """Returns each copy's number, checksum and path, the newest first."""
        paths = self._folder.glob(f"{self._stem}-*")
        names = ((_NAME.fullmatch(path.name, len(self._stem)), path) for path in paths)
        return sorted(((int(own[1]), own[2], path) for own, path in names if own), reverse=True)


def _checksum(content: bytes) -> str:
    return f"{zlib.crc32(content):08x}"
