"""A game is its set-up and its moves. Undo, saving and replay all rest on that."""

from dataclasses import dataclass, replace

from kunstwerk_qt.rules import turns, vincent
from kunstwerk_qt.rules.events import Event
from kunstwerk_qt.rules.moves import Move, VincentTakes
from kunstwerk_qt.rules.setup import Setup
from kunstwerk_qt.rules.state import State


@dataclass(frozen=True)
class Step:
    before: State
    move: Move
    event: Event
    after: State


@dataclass(frozen=True)
class Game:
    setup: Setup
    steps: tuple[Step, ...] = ()
    undone: tuple[Move, ...] = ()  # In the order in which redo plays them.

    @property
    def state(self) -> State:
        return self.steps[-1].after if self.steps else State.initial(self.setup)

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(step.move for step in self.steps)

    def play(self, move: Move) -> "Game":
        before = self.state
        after, event = turns.apply(before, move)
        return Game(self.setup, (*self.steps, Step(before, move, event, after)))

    def after_vincent(self) -> "Game":
        """The game with a person to act: Vincent makes his move if it is due."""
        if not self.state.vincents_turn:
            return self
        return self._replay_next() if self.undone else self.play(vincent.next_move(self.state))

    def undo(self) -> "Game":
        """Takes back a person's last move, with Vincent's answer to it."""
        if not self.steps:
            return self
        kept = len(self.steps) - (2 if isinstance(self.steps[-1].move, VincentTakes) else 1)
        return Game(self.setup, self.steps[:kept], self.moves[kept:] + self.undone)

    def redo(self) -> "Game":
        return self._replay_next().after_vincent() if self.undone else self

    def _replay_next(self) -> "Game":
        return replace(self.play(self.undone[0]), undone=self.undone[1:])
