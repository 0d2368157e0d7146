"""All of a server's tables. A change is on the disk before anybody hears of it."""

import asyncio
import logging
import sqlite3
import time
from collections.abc import Awaitable, Callable, Collection
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from typing import TypeVar

from kunstwerk_qt.network import limits
from kunstwerk_qt.network.refusals import Refusal
from kunstwerk_qt.server import opening, store
from kunstwerk_qt.server.room import Room
from kunstwerk_qt.server.store import TableStore
from kunstwerk_qt.server.table import Table
from kunstwerk_qt.storage.own.sets import SetFolder

T = TypeVar("T")


class House:
    """Opens, changes and removes tables. It reads one from the disk when it is first asked for.

    A task that changes a table must not be cancelled, or the disk would be ahead of the room.
    """

    def __init__(self, tables: TableStore) -> None:
        self._store = tables
        self._disk = ThreadPoolExecutor(1, "disk")
        self._ids = tables.ids()
        self._rooms: dict[str, Room] = {}
        self._closed = False
        self.on_change: Callable[[Room], None] = lambda room: None

    async def room(self, table_id: str) -> Room:
        if self._closed:
            raise Refusal(Refusal.CLOSING)
        if table_id in self._ids and table_id not in self._rooms:
            content = await self._on_disk(lambda: self._store.read(table_id))
            if content and table_id in self._ids and table_id not in self._rooms:
                self._furnish(store.unpacked(table_id, content))
        if table_id not in self._rooms:
            raise Refusal(Refusal.WRONG_KEY)
        return self._rooms[table_id]

    async def open(self, table: Table) -> None:
        await self._add(table)

    async def change(self, room: Room, change: Callable[[Table], Table]) -> Table:
        async with room.lock:
            room.check_open()
            if (table := change(room.table)) != room.table:
                await room.follow(table, self._write(table))
                self.on_change(room)
            return table

    async def open_rematch(self, room: Room, checked: Callable[[Table], Table]) -> None:
        """Opens the table that follows a finished one, unless somebody already has."""
        async with room.lock:
            room.check_open()
            if not room.table.rematch:
                following = checked(opening.rematch_of(room.table))
                finished = replace(room.table, rematch=following.id)
                await room.follow(finished, self._add(following, finished))

    async def remove(self, table_id: str) -> None:
        room = self._rooms.get(table_id)
        async with room.lock if room else asyncio.Lock():
            await self._on_disk(lambda: self._store.delete(table_id))
            self._ids.discard(table_id)
            if room := self._rooms.pop(table_id, None):
                room.close(Refusal.WRONG_KEY)

    async def remove_expired(self, kept: Collection[str]) -> None:
        for table_id in (await self._on_disk(self._store.expired)).difference(kept):
            await self.remove(table_id)

    async def remove_unused(self, pictures: SetFolder) -> None:
        """Removes the own pictures that no table shows, unless they have only just come."""

        def remove() -> None:
            if older := pictures.stored_before(time.time() - limits.UNUSED_PICTURE_SECONDS):
                pictures.remove_pictures(older - self._store.pictures())

        await self._on_disk(remove)

    def send_everybody_home(self) -> None:
        self._closed = True
        for room in self._rooms.values():
            room.close(Refusal.CLOSING)

    def close(self) -> None:
        self._disk.shutdown()
        self._store.close()

    def _furnish(self, table: Table) -> None:
        room = self._rooms[table.id] = Room(table)
        self.on_change(room)

    def _add(self, table: Table, *with_it: Table) -> Awaitable[None]:
        """Begins to store a new table, and any others in the same write."""
        if len(self._ids) >= limits.TABLES:
            raise Refusal(Refusal.TOO_MANY_TABLES)
        self._ids.add(table.id)
        return self._furnish_after(self._write(table, *with_it), table)

    async def _furnish_after(self, storing: Awaitable[None], table: Table) -> None:
        try:
            await storing
        except Refusal:
            self._ids.remove(table.id)
            raise
        self._furnish(table)

    def _write(self, *tables: Table) -> Awaitable[None]:
        contents = {table.id: store.packed(table) for table in tables}
        return self._on_disk(lambda: self._store.write(contents))

    def _on_disk(self, work: Callable[[], T]) -> Awaitable[T]:
        """Begins the work at once, in the disk's thread. A failure comes as a Refusal."""

        def attempt() -> T:
            try:
                return work()
            except sqlite3.Error as error:
                logging.getLogger(__name__).error("The tables' file has failed: %s", error)
                raise Refusal(Refusal.NOT_STORED) from error

        return asyncio.get_running_loop().run_in_executor(self._disk, attempt)
