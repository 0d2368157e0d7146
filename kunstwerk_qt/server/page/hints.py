"""The master's hints for people who play in a browser."""

import asyncio
from typing import cast

from kunstwerk_qt.match.view import view_of
from kunstwerk_qt.network import limits
from kunstwerk_qt.network.refusals import Refusal
from kunstwerk_qt.players.advice.findings import Advice
from kunstwerk_qt.players.process.questions import ForAdvice
from kunstwerk_qt.rules.game import Game
from kunstwerk_qt.server.engine import SharedEngine
from kunstwerk_qt.server.table import Table


class Hints:
    """Thinks about each position once, however often its hint is asked for meanwhile."""

    def __init__(self, engine: SharedEngine) -> None:
        self._engine = engine
        self._thoughts: dict[tuple[str, int], asyncio.Task[object]] = {}

    async def for_player_to_act(self, table: Table) -> Advice:
        """Returns the advice, from the view alone. Raises Refusal."""
        position = table.id, len(table.saved.game.steps)
        if position not in self._thoughts:
            self._begin(position, view_of(table.saved).game)
        if not (advice := await asyncio.shield(self._thoughts[position])):
            raise Refusal(Refusal.NO_HINT)
        return cast(Advice, advice)

    async def stop(self) -> None:
        thoughts = [*self._thoughts.values()]
        for thought in thoughts:
            thought.cancel()
        await asyncio.gather(*thoughts, return_exceptions=True)

    def _begin(self, position: tuple[str, int], view: Game) -> None:
        if len(self._thoughts) >= limits.WAITING_HINTS:
            raise Refusal(Refusal.TOO_MANY_COMPUTERS)
        thought = self._thoughts[position] = asyncio.create_task(self._engine.ask(ForAdvice(view)))
        thought.add_done_callback(lambda _: self._thoughts.pop(position))
