"""Carries own pictures to a table's server, and from there to a guest."""

import secrets
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from PySide6.QtCore import QObject, Signal

from kunstwerk_qt.content.own import shelf
from kunstwerk_qt.message import KunstwerkError
from kunstwerk_qt.network import limits
from kunstwerk_qt.network.links import KeyLink
from kunstwerk_qt.storage.own.sets import MOST_BACKGROUNDS, MOST_CARDS, SetFolder
from kunstwerk_qt.ui.remote.calls import PASSING, Caller, Reply

ATTEMPTS = 2  # After so many without an answer, the game goes on with the standard picture.


def upload(
    caller: Caller, host: KeyLink, names: Sequence[str], done: Callable[[Reply], None]
) -> None:
    """Sends these pictures as a set's file, in parts. `done` gets the last Reply."""
    from kunstwerk_qt.storage.own import set_file  # Most tables do without Pillow.

    try:
        data = set_file.packed("", filter(None, map(shelf.find, names)), SetFolder(shelf.folder()))
    except KunstwerkError as error:
        done(Reply(problem=error.message))
        return
    url = f"{host.address}/api/sets/{secrets.token_hex(8)}"

    def send(start: int, reply: Reply) -> None:
        if reply.problem or start >= len(data):
            done(reply)
        else:
            end = start + limits.REQUEST_BYTES
            part = f"{url}/{start}/{len(data)}"
            caller.call("PUT", part, host.key, data[start:end], partial(send, end))

    send(0, Reply())


class PictureFetcher(QObject):
    """Fetches a table's own pictures one by one, and keeps them for the gallery."""

    finished = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._caller = Caller(self)
        self._waiting: list[str] = []
        self._attempts: Counter[str] = Counter()

    def fetch(self, names: Sequence[str], table_url: str, key: str) -> bool:
        """Returns whether any picture is on its way. One that has failed is not waited for."""
        # No set has more, and a strange server must not fill the disk.
        known = [*dict.fromkeys((*self._attempts, *names))][: MOST_CARDS + MOST_BACKGROUNDS]
        new = [name for name in known if name in names and self._attempts[name] < ATTEMPTS]
        if new and not self._waiting:
            self._waiting = new
            self._ask(table_url, key)
        return bool(self._waiting)

    def stop(self) -> None:
        self._caller.hang_up()
        self._waiting = []

    def _ask(self, table_url: str, key: str) -> None:
        url = f"{table_url}/pictures/{self._waiting[0]}"
        self._caller.call("GET", url, key, None, partial(self._keep, table_url, key))

    def _keep(self, table_url: str, key: str, reply: Reply) -> None:
        from kunstwerk_qt.storage.own import set_file

        name = self._waiting.pop(0)
        self._attempts[name] += 1 if reply.failed_with(*PASSING) else ATTEMPTS
        with suppress(KunstwerkError):
            # An id is a hash, so a server cannot slip in another picture.
            found = set_file.unpacked(reply.body).artworks
            SetFolder(shelf.folder()).keep(own for own in found if own.picture.id == name)
        if self._waiting:
            self._ask(table_url, key)
        else:
            self.finished.emit()
