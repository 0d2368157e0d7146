"""Starts and stops a server."""

import asyncio
import logging
import socket
from collections.abc import AsyncIterator, Collection
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from aiohttp import web

from kunstwerk_qt.message import KunstwerkError
from kunstwerk_qt.network import limits
from kunstwerk_qt.network.links import KeyLink, Right, address_of
from kunstwerk_qt.network.refusals import Refusal
from kunstwerk_qt.server import site
from kunstwerk_qt.server.admission import Admission
from kunstwerk_qt.server.api import Api
from kunstwerk_qt.server.computers import Computers
from kunstwerk_qt.server.doorway import Doorway
from kunstwerk_qt.server.engine import SharedEngine
from kunstwerk_qt.server.guard import Guard
from kunstwerk_qt.server.house import House
from kunstwerk_qt.server.page.desk import Desk
from kunstwerk_qt.server.page.hints import Hints
from kunstwerk_qt.server.store import TableStore

SWEEP_SECONDS, LAST_ANSWERS_SECONDS = 3600, 1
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
        runner = _runner(site.application(api, desk, Guard(options.host, options.url)))
        await runner.setup()
        stack.push_async_callback(runner.cleanup)
        await _sweep(house, options.kept)
        for work in (computers.run(), _keep_sweeping(house, options.kept)):
            stack.push_async_callback(_stop, asyncio.create_task(work))
        assert runner.server
        listener = await _listen(Doorway(runner.server), options)
        stack.callback(listener.close)
        stack.callback(house.send_everybody_home)
        port = listener.sockets[0].getsockname()[1]
        address = options.url or address_of(EVERYWHERE.get(options.host, options.host), port)
        yield KeyLink(address, Right.HOST, store.host_key)


def _runner(app: web.Application) -> web.AppRunner:
    # aiohttp's own log quotes the lines that it cannot parse, and one of them may hold a key.
    silent = logging.Logger("aiohttp", logging.CRITICAL)
    return web.AppRunner(
        app,
        access_log=None,
        logger=silent,
        auto_decompress=False,
        handler_cancellation=True,
        keepalive_timeout=limits.SILENCE,
        lingering_time=LAST_ANSWERS_SECONDS,
        shutdown_timeout=LAST_ANSWERS_SECONDS,
    )


async def _listen(doorway: Doorway, options: ServerOptions) -> asyncio.Server:
    family = socket.AF_INET6 if ":" in options.host else socket.AF_INET
    for port in options.ports:
        try:
            bound = socket.create_server((options.host, port), family=family)
        except OSError as error:
            reason = (error.strerror or str(error)).partition(" (while")[0]
        else:
            return await asyncio.get_running_loop().create_server(doorway, sock=bound, backlog=1024)
    problem = "It cannot listen on {host}, port {port}: {reason}"
    raise KunstwerkError(problem, host=options.host, port=options.ports[0], reason=reason)


async def _sweep(house: House, kept: Collection[str]) -> None:
    with suppress(Refusal):  # A failing disk has been logged, and the next sweep tries again.
        await house.remove_expired(kept)


async def _keep_sweeping(house: House, kept: Collection[str]) -> None:
    while True:
        await asyncio.sleep(SWEEP_SECONDS)
        await _sweep(house, kept)


async def _stop(task: asyncio.Task[None]) -> None:
    task.cancel()
    with suppress(asyncio.CancelledError):
        await task
