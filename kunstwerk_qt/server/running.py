"""Starts and stops a server."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Collection
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from kunstwerk_qt.network.links import KeyLink, Right, address_of
from kunstwerk_qt.network.refusals import Refusal
from kunstwerk_qt.server import site
from kunstwerk_qt.server.admission import Admission
from kunstwerk_qt.server.api import Api
from kunstwerk_qt.server.computers import Computers
from kunstwerk_qt.server.engine import SharedEngine
from kunstwerk_qt.server.guard import Guard
from kunstwerk_qt.server.house import House
from kunstwerk_qt.server.listening import listening
from kunstwerk_qt.server.page.desk import Desk
from kunstwerk_qt.server.page.hints import Hints
from kunstwerk_qt.server.pictures import PictureStore
from kunstwerk_qt.server.store import TableStore
from kunstwerk_qt.storage.own.sets import SetFolder

SWEEP_SECONDS = 3600
EVERYWHERE = {"0.0.0.0": "127.0.0.1", "::": "::1"}  # With the address to print instead.


@dataclass(frozen=True)
class ServerOptions:
    """Where a server listens and keeps its tables."""

    host: str
    ports: tuple[int, ...]  # It takes the first that is free.
    data: Path
    url: str | None = None  # Its address as guests know it, if a proxy stands before it.
    kept: Collection[str] = ()  # The tables that never expire.


@asynccontextmanager
async def serving(options: ServerOptions) -> AsyncIterator[KeyLink]:
    """Runs a server for a `with` block, and gives the host's link. Raises KunstwerkError."""
    async with AsyncExitStack() as stack:
        house = House(store := TableStore(options.data))
        stack.callback(house.close)
        stack.push_async_callback((engine := SharedEngine()).end)
        stack.push_async_callback((hints := Hints(engine)).stop)
        computers, admission = Computers(house, engine), Admission(house, store.host_key)
        api = Api(house, computers, admission, options.url)
        desk = Desk(house, admission, hints, options.url, options.host in EVERYWHERE)
        pictures = PictureStore(options.data, admission)
        app = site.application(api, desk, pictures, Guard(options.host, options.url))
        await (sweep := partial(_sweep, house, options.kept, pictures.folder))()
        port = await stack.enter_async_context(listening(app, options.host, options.ports))
        for work in (computers.run(), _keep_sweeping(sweep)):
            stack.push_async_callback(_stop, asyncio.create_task(work))
        stack.callback(house.send_everybody_home)
        address = options.url or address_of(EVERYWHERE.get(options.host, options.host), port)
        yield KeyLink(address, Right.HOST, store.host_key)


async def _sweep(house: House, kept: Collection[str], pictures: SetFolder) -> None:
    with suppress(Refusal):  # A failing disk has been logged, and the next sweep tries again.
        await house.remove_expired(kept)
        await house.remove_unused(pictures)


async def _keep_sweeping(sweep: Callable[[], Awaitable[None]]) -> None:
    while True:
        await asyncio.sleep(SWEEP_SECONDS)
        await sweep()


async def _stop(task: asyncio.Task[None]) -> None:
    task.cancel()
    with suppress(asyncio.CancelledError):
        await task
