"""How fast a move reaches the other players, beside a bare handler, and with many tables."""

import asyncio
import gc
import random
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import AsyncExitStack, closing, contextmanager
from pathlib import Path
from statistics import median, quantiles

import psutil
from aiohttp import ClientSession, TCPConnector

from kunstwerk_qt.network.links import KeyLink
from kunstwerk_qt.server.store import FILE_NAME
from tools.benchmarks.figures import Figure
from tools.benchmarks.server.party import Party

GAMES, CROWDS, CROWD_SECONDS, MOVE_SECONDS = 10, (50, 100, 250, 500), 60, 5
BARE = [sys.executable, "-m", "tools.benchmarks.server.bare"]
SERVE = [sys.executable, "-m", "kunstwerk_qt", "serve", "--port", "0", "--data"]


def figures() -> Iterator[Figure]:
    content = _stored_table()
    with _running(BARE) as (bare, address, _):
        with _running(SERVE) as (_, link, _):
            times, own = asyncio.run(_in_turns(address, content, KeyLink.read(link)))
        yield Figure("A move reaches three others, median", median(times), median(own))
        for tables in CROWDS:
            with _running(SERVE) as (server, link, _):
                own = asyncio.run(_crowd(KeyLink.read(link), tables))
                yield Figure(f"{tables} tables: median", median(times), median(own))
                yield Figure(f"{tables} tables: 99th percentile", _p99(times), _p99(own))
                yield Figure(f"{tables} tables: memory", _megabytes(bare), _megabytes(server), "MB")


@contextmanager
def _running(command: list[str]) -> Iterator[tuple[psutil.Process, str, Path]]:
    with (
        tempfile.TemporaryDirectory() as folder,
        subprocess.Popen([*command, folder], stdout=subprocess.PIPE, text=True) as process,
    ):
        try:
            yield psutil.Process(process.pid), process.stdout.readline().strip(), Path(folder)
        finally:
            process.terminate()


def _stored_table() -> bytes:
    """Returns what the server stores of a game of four at its middle."""

    async def play(link: KeyLink) -> None:
        async with ClientSession() as session, Party(session, link) as party:
            for _ in range(Party.MOVES // 2):
                await party.move()

    with _running(SERVE) as (server, link, folder):
        asyncio.run(play(KeyLink.read(link)))
        server.terminate()
        server.wait()
        with closing(sqlite3.connect(folder / FILE_NAME)) as db:
            return db.execute("SELECT content FROM tables").fetchone()[0]


async def _in_turns(bare: str, content: bytes, link: KeyLink) -> tuple[list[float], list[float]]:
    """Times a bare request and a move by turns, each after the same rest."""
    times, own = [], []
    async with ClientSession() as session:
        (await session.put(bare, data=content)).raise_for_status()
        for _ in range(GAMES):
            async with Party(session, link) as party:
                for _ in range(Party.MOVES):
                    await asyncio.sleep(2 * Party.REST)
                    start = time.perf_counter()
                    async with session.post(
                        bare, json={"number": 7, "move": {"take": 2}}
                    ) as answer:
                        await answer.read()
                    times.append((time.perf_counter() - start) * 1000)
                    await asyncio.sleep(2 * Party.REST)
                    own.append(await party.move())
    return times, own


async def _crowd(link: KeyLink, tables: int) -> list[float]:
    """Plays at many tables, which stand at all stages of the game, and returns the moves' times."""
    chance, times = random.Random(1), []
    timed = CROWD_SECONDS // MOVE_SECONDS

    async def play(party: Party, offset: float) -> None:
        start = time.monotonic() + offset
        for number in range(timed):
            await asyncio.sleep(start + number * MOVE_SECONDS - time.monotonic())
            times.append(await party.move())

    async with ClientSession(connector=TCPConnector(limit=0)) as session, AsyncExitStack() as stack:
        parties = [await stack.enter_async_context(Party(session, link)) for _ in range(tables)]
        for party in parties:
            await party.skip(chance.randint(0, Party.MOVES - timed))
        await asyncio.sleep(1)
        gc.disable()  # This process's own pauses would count as the server's.
        stack.callback(gc.enable)
        await asyncio.gather(*(play(own, chance.uniform(0, MOVE_SECONDS)) for own in parties))
    return times


def _p99(times: list[float]) -> float:
    return quantiles(times, n=100)[-1]


def _megabytes(process: psutil.Process) -> float:
    return process.memory_info().rss / 1e6
