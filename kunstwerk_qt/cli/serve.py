"""`kunstwerk serve`: keeps tables for people on several devices."""

import argparse
import asyncio
import gc
import logging
import os
import signal
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from kunstwerk_qt import installation
from kunstwerk_qt.network import limits, links
from kunstwerk_qt.server.running import ServerOptions, serving
from kunstwerk_qt.server.store import StoreError
from kunstwerk_qt.storage import folders


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--host", type=_host, default="127.0.0.1", metavar="ADDRESS", help="(default: %(default)s)"
    )
    parser.add_argument(
        "--port",
        type=_port,
        default=links.DEFAULT_PORT,
        metavar="N",
        help="0 takes any free one (default: %(default)s)",
    )
    parser.add_argument(
        "--data",
        type=Path,
        metavar="DIR",
        help="where the key and the tables are kept (default: server/ in the game's data folder)",
    )
    parser.add_argument(
        "--url", type=_url, metavar="PUBLIC_URL", help="its address for guests, behind a proxy"
    )
    # The window starts it so, with the tables that can still be continued. It then ends with its
    # input, and takes another port if its own is not free.
    parser.add_argument("--for-window", nargs="*", help=argparse.SUPPRESS)


def run(options: argparse.Namespace) -> int:
    logging.basicConfig(format="%(message)s")
    _allow_many_connections()
    for_window = options.for_window is not None
    ports = (options.port, 0) if for_window else (options.port,)
    data = options.data or folders.user_data() / "server"
    own = ServerOptions(options.host, ports, data, options.url, options.for_window or ())
    try:
        asyncio.run(_serve(own, for_window))
    except StoreError as error:
        if not (for_window and error.message.template == StoreError.IN_USE):
            raise
        return installation.DATA_IN_USE
    return 0


async def _serve(options: ServerOptions, for_window: bool) -> None:
    loop, ending = asyncio.get_running_loop(), asyncio.Event()

    def end(*_: object) -> None:
        with suppress(RuntimeError):  # It has ended already.
            loop.call_soon_threadsafe(ending.set)

    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, end)
    async with serving(options) as link:
        if for_window:
            threading.Thread(target=_after_input, args=[end], daemon=True).start()
        _collect_garbage_rarely()
        print(link, flush=True)
        await ending.wait()


def _after_input(then: Callable[[], None]) -> None:
    """Waits for the input's end, which also comes when the window is killed."""
    with suppress(OSError):
        os.read(sys.stdin.fileno(), 1)
    then()


def _collect_garbage_rarely() -> None:
    """Makes full collections rare. At 500 tables, each halts the server for a third of a second."""
    gc.freeze()
    gc.set_threshold(*gc.get_threshold()[:2], 1000)


def _allow_many_connections() -> None:
    """Raises the limit on open files, which is often 1,024, as far as the system allows."""
    if sys.platform != "win32":
        import resource

        now, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 2 * limits.CONNECTIONS
        allowed = wanted if most == resource.RLIM_INFINITY else min(wanted, most)
        if now != resource.RLIM_INFINITY and now < allowed:
            resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, most))


def _host(typed: str) -> str:
    """Refuses an empty address, for which Python would listen everywhere."""
    if not (host := typed.strip().strip("[]")):
        raise argparse.ArgumentTypeError("it needs an address, such as 192.168.1.20")
    return host


def _port(typed: str) -> int:
    if not (typed.strip().isdecimal() and int(typed) < 2**16):
        raise argparse.ArgumentTypeError("a port is a number from 0 to 65535")
    return int(typed)


def _url(typed: str) -> str:
    try:
        return links.plain_address(typed.strip())
    except ValueError:
        raise argparse.ArgumentTypeError("it must look like https://games.example.org") from None
