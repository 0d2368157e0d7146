"""A copy of the records in memory, with the changes that the file cannot take just now."""

import sqlite3
from collections.abc import Callable, Sequence
from contextlib import suppress
from sqlite3 import Connection

from kunstwerk_qt.message import KunstwerkError
from kunstwerk_qt.storage.records import migrations
from kunstwerk_qt.storage.records.connections import transaction

Change = Callable[[Connection], object]


class RecordsInMemory:
    """A copy that lets locked or read-only records show what has been earned meanwhile."""

    def __init__(self, source: Connection, stamp: object) -> None:
        """`stamp` identifies the state of the source as it is copied."""
        self._db, self._stamp = sqlite3.connect(":memory:", isolation_level=None), stamp
        self._applied: list[Change] = []
        source.backup(self._db)
        with transaction(self._db, writing=True):
            migrations.migrate(self._db)

    def leads_to(self, stamp: object, changes: Sequence[Change]) -> bool:
        """Whether this copy still serves: it has that stamp, and has made no other changes."""
        return stamp == self._stamp and list(changes[: len(self._applied)]) == self._applied

    def after(self, changes: Sequence[Change]) -> Connection:
        """Makes those of the changes that are new to the copy, and returns its connection."""
        for change in changes[len(self._applied) :]:
            with suppress(KunstwerkError), transaction(self._db, writing=True):
                change(self._db)
            self._applied.append(change)
        return self._db

    def close(self) -> None:
        self._db.close()
