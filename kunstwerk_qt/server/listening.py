"""Lets a web application listen, behind the doorway."""

import asyncio
import logging
import socket
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager

from aiohttp import web

from kunstwerk_qt.message import KunstwerkError
from kunstwerk_qt.network import limits
from kunstwerk_qt.server.doorway import Doorway

LAST_ANSWERS_SECONDS = 1


@asynccontextmanager
async def listening(app: web.Application, host: str, ports: Sequence[int]) -> AsyncIterator[int]:
    """Listens on the first free port for a `with` block, and gives it. Raises KunstwerkError."""
    async with AsyncExitStack() as stack:
        await (runner := _runner(app)).setup()
        stack.push_async_callback(runner.cleanup)
        assert runner.server
        listener = await _listen(Doorway(runner.server), host, ports)
        stack.callback(listener.close)
        yield listener.sockets[0].getsockname()[1]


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


async def _listen(doorway: Doorway, host: str, ports: Sequence[int]) -> asyncio.Server:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    for port in ports:
        try:
            bound = socket.create_server((host, port), family=family)
        except OSError as error:
            reason = (error.strerror or str(error)).partition(" (while")[0]
        else:
            return await asyncio.get_running_loop().create_server(doorway, sock=bound, backlog=1024)
    problem = "It cannot listen on {host}, port {port}: {reason}"
    raise KunstwerkError(problem, host=host, port=ports[0], reason=reason)
