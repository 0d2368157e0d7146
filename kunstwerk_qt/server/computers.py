"""The computer painters of all tables. They move table after table."""

import asyncio
from typing import cast

from kunstwerk_qt.match.view import view_of
from kunstwerk_qt.network import limits
from kunstwerk_qt.network.refusals import Refusal
from kunstwerk_qt.players import baseline
from kunstwerk_qt.players.process.questions import ForMove
from kunstwerk_qt.rules import turns
from kunstwerk_qt.rules.game import Game
from kunstwerk_qt.rules.moves import Move
from kunstwerk_qt.server.engine import SharedEngine
from kunstwerk_qt.server.house import House
from kunstwerk_qt.server.room import Room
from kunstwerk_qt.server.table import Table

PAUSE_FOR_DISK = 3  # In seconds.


class Computers:
    """Makes the computers' moves. Like any guest, they see only the view."""

    def __init__(self, house: House, engine: SharedEngine) -> None:
        self._house, self._engine = house, engine
        self._queue: asyncio.Queue[Room] = asyncio.Queue()
        self._queued: set[Room] = set()
        house.on_change = self._consider

    def check_room_for(self, table: Table) -> Table:
        """Returns the table, unless it would add a computer's move to a queue that is full."""
        if table.awaits_computer and len(self._queued) >= limits.WAITING_COMPUTERS:
            raise Refusal(Refusal.TOO_MANY_COMPUTERS)
        return table

    async def run(self) -> None:
        """Plays until it is cancelled."""
        while True:
            room = await self._queue.get()
            self._queued.remove(room)
            await self._move(room)

    def _consider(self, room: Room) -> None:
        if room.table.awaits_computer and room not in self._queued:
            self._queued.add(room)
            self._queue.put_nowait(room)

    async def _move(self, room: Room) -> None:
        if not room.table.awaits_computer:
            return
        view = view_of(room.table.saved).game
        move = await self._think(view)

        def play(table: Table) -> Table:
            # The host may have given the seat back to a person meanwhile.
            number, seat = len(view.steps) + 1, view.state.seat
            return table.after_move(seat, number, move) if table.awaits_computer else table

        try:
            await self._house.change(room, play)
        except Refusal as refusal:
            if refusal.message.template == Refusal.NOT_STORED:
                asyncio.get_running_loop().call_later(PAUSE_FOR_DISK, self._consider, room)

    async def _think(self, view: Game) -> Move:
        """Returns the engine's move. If the engine fails, the baseline stands in for this move."""
        move = cast(Move | None, await self._engine.ask(ForMove.of_computer(view)))
        if move and not turns.objection(view.state, move):
            return move
        return baseline.choose(view.state)
