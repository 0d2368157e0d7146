"""Counts connections, and turns away those beyond the limits before they cost anything."""

import asyncio
import ipaddress
from collections import Counter
from collections.abc import Callable
from typing import cast

from kunstwerk_qt.network import limits
from kunstwerk_qt.network.answers import ErrorAnswer
from kunstwerk_qt.network.refusals import Refusal

_WHY = ErrorAnswer(error=Refusal.TOO_MANY_CONNECTIONS).model_dump_json()
TURNED_AWAY = (
    "HTTP/1.1 429 Too Many Requests\r\nContent-Type: application/json\r\n"
    f"Content-Length: {len(_WHY)}\r\nConnection: close\r\n\r\n{_WHY}"
).encode()
FAREWELL = 1  # In seconds. Closing before the request is read would discard the answer.


class Doorway:
    """A protocol factory that hands each admitted connection to the web server."""

    def __init__(self, web_server: Callable[[], asyncio.Protocol]) -> None:
        self.web_server = web_server
        self._open: Counter[str] = Counter()

    def __call__(self) -> asyncio.Protocol:
        return _Visitor(self)

    def admit(self, address: str) -> bool:
        """Counts a connection if there is room. A proxy's guests all come from loopback."""
        crowd = self._open[address] >= limits.CONNECTIONS_PER_ADDRESS and not _is_loopback(address)
        if crowd or self._open.total() >= limits.CONNECTIONS:
            return False
        self._open[address] += 1
        return True

    def let_out(self, address: str) -> None:
        self._open[address] -= 1
        if not self._open[address]:
            del self._open[address]


class _Visitor(asyncio.Protocol):
    def __init__(self, doorway: Doorway) -> None:
        self._doorway, self._address = doorway, ""
        self._handler: asyncio.Protocol | None = None

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._address = (transport.get_extra_info("peername") or ["::"])[0]
        if self._doorway.admit(self._address):
            self._handler = self._doorway.web_server()
            self._handler.connection_made(transport)
        else:
            cast(asyncio.Transport, transport).write(TURNED_AWAY)
            asyncio.get_running_loop().call_later(FAREWELL, transport.close)

    def connection_lost(self, exc: Exception | None) -> None:
        if self._handler:
            self._doorway.let_out(self._address)
            self._handler.connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        if self._handler:
            self._handler.data_received(data)

    def pause_writing(self) -> None:
        if self._handler:
            self._handler.pause_writing()

    def resume_writing(self) -> None:
        if self._handler:
            self._handler.resume_writing()


def _is_loopback(address: str) -> bool:
    return ipaddress.ip_address(address).is_loopback
