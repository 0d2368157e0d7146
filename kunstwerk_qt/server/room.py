"""A table in the server's memory, with those who wait for its next change."""

import asyncio
from collections import Counter
from collections.abc import Awaitable
from contextlib import suppress

from kunstwerk_qt.network import limits
from kunstwerk_qt.network.refusals import Refusal
from kunstwerk_qt.server.news import Bulletin
from kunstwerk_qt.server.table import Table


class Room:
    """Holds a table as it is on the disk, knows who is present, and wakes them at each change."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.lock = asyncio.Lock()  # One change at a time, from reading the table to storing it.
        self._disk_full = False
        self._closed: str | None = None  # Why, as one of Refusal's reasons.
        self._bulletin: Bulletin | None = None
        self._changed = asyncio.Event()
        # These two go by key, so a seat that is handed over begins as absent.
        self._waiting: Counter[str] = Counter()
        self._leaving: dict[str, asyncio.TimerHandle] = {}

    @property
    def present(self) -> set[int]:
        return self._present_at(self.table)

    @property
    def bulletin(self) -> Bulletin:
        if not self._bulletin:
            self._bulletin = Bulletin.of(self.table, self.present, self._disk_full)
        return self._bulletin

    def check_open(self) -> None:
        if self._closed:
            raise Refusal(self._closed)

    async def follow(self, table: Table, storing: Awaitable[None]) -> None:
        """Publishes a table once it is stored. Its news is written while the disk is at work."""
        present = self._present_at(table)
        bulletin = Bulletin.of(table, present, disk_full=False)
        try:
            await storing
        except Refusal:
            self._disk_full = True
            self._publish()
            raise
        self.table, self._disk_full = table, False
        self._publish(bulletin if present == self.present else None)

    def close(self, reason: str) -> None:
        self._closed = reason
        self._publish()

    async def wait_for_news(self, key: str, after: str) -> bool:
        """Returns True once the stamp is not `after`, or False if nothing happens for long."""
        self._arrive(key)
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(limits.LONGEST_WAIT):
                    while self.bulletin.stamp == after and not self._closed:
                        await self._changed.wait()
                self.check_open()
                return True
            return False
        finally:
            self._depart(key)

    def _arrive(self, key: str) -> None:
        seated = self.table.seat_of(key) is not None
        if self._waiting[key] >= (limits.DEVICES_PER_SEAT if seated else limits.WATCHERS):
            raise Refusal(Refusal.TOO_MANY_WATCHERS)
        self._waiting[key] += 1
        if timer := self._leaving.pop(key, None):
            timer.cancel()
        elif seated and self._waiting[key] == 1:
            self._publish()

    def _depart(self, key: str) -> None:
        self._waiting[key] -= 1
        if not self._waiting[key]:
            del self._waiting[key]
            loop = asyncio.get_running_loop()
            self._leaving[key] = loop.call_later(limits.PRESENCE, self._note_absence, key)

    def _note_absence(self, key: str) -> None:
        del self._leaving[key]
        self._publish()

    def _present_at(self, table: Table) -> set[int]:
        keys = {*self._waiting, *self._leaving}
        return {seat for seat, chair in enumerate(table.chairs) if chair.key in keys}

    def _publish(self, bulletin: Bulletin | None = None) -> None:
        self._bulletin = bulletin
        self._changed.set()
        self._changed.clear()
