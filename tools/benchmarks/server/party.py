"""Four people at a table, each waiting for news as the game does."""

import asyncio
import json
import time
from typing import Self

from aiohttp import ClientSession

from kunstwerk_qt.network.links import KeyLink

PEOPLE = 4
ROUNDS = "TTTTTPTTTPTTTP"  # In each, everybody takes the free card or paints.


class Party:
    """Plays one game by a script, since thinking would load the machine that is being measured."""

    MOVES = PEOPLE * len(ROUNDS)
    REST = 0.01  # In seconds, between an answer and the next wait.

    def __init__(self, session: ClientSession, host: KeyLink) -> None:
        self._session, self._host = session, host
        self._hands: list[list[str]] = [[] for _ in range(PEOPLE)]
        self._made = self._taken = 0
        self._heard = [asyncio.Queue[tuple[float, bytes]]() for _ in range(PEOPLE)]

    async def __aenter__(self) -> Self:
        self._url = f"{self._host.address}/api/tables"
        players = [{"name": f"Painter {seat}"} for seat in range(PEOPLE)]
        opened = await self._post("", self._host.key, {"players": players})
        self._url, self._keys = f"{self._url}/{opened['table']}", opened["seats"]
        self._listeners = [asyncio.create_task(self._listen(seat)) for seat in range(PEOPLE)]
        return self

    async def __aexit__(self, *_: object) -> None:
        for listener in self._listeners:
            listener.cancel()
        await asyncio.wait(self._listeners)

    async def skip(self, moves: int) -> None:
        for _ in range(moves):
            await self._send()

    async def move(self) -> float:
        """Makes the next move, and returns the milliseconds until the last other player has it."""
        others = [own for seat, own in enumerate(self._heard) if seat != self._made % PEOPLE]
        start = time.perf_counter()
        await self._send()
        return (max([await self._arrival(heard) for heard in others]) - start) * 1000

    async def _arrival(self, heard: asyncio.Queue[tuple[float, bytes]]) -> float:
        while True:
            moment, report = await heard.get()
            if len(json.loads(report)["game"]["moves"]) == self._made:
                return moment

    async def _send(self) -> None:
        played, seat = divmod(self._made, PEOPLE)
        hand, takes = self._hands[seat], ROUNDS[played] == "T"
        move = {"take": 0} if takes else {"paint": [hand.pop() for _ in range(3)]}
        body = {"number": self._made + 1, "move": move}
        report = await self._post("/moves", self._keys[seat], body)
        if takes:
            hand.append(report["game"]["deck"][self._taken]["id"])
        self._made, self._taken = self._made + 1, self._taken + takes

    async def _listen(self, seat: int) -> None:
        stamp, headers = "", _with_key(self._keys[seat])
        while True:
            async with self._session.get(f"{self._url}?after={stamp}", headers=headers) as answer:
                answer.raise_for_status()
                if report := await answer.read():
                    while not self._heard[seat].empty():
                        self._heard[seat].get_nowait()
                    self._heard[seat].put_nowait((time.perf_counter(), report))
            await asyncio.sleep(self.REST)
            stamp = json.loads(report)["stamp"] if report else stamp

    async def _post(self, path: str, key: str, body: object) -> dict:
        async with self._session.post(
            self._url + path, json=body, headers=_with_key(key)
        ) as answer:
            answer.raise_for_status()
            return await answer.json()


def _with_key(key: str) -> dict[str, str]:
    return {"Authorization": f"Bearer {key}"}
