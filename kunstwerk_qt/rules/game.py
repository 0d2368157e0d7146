"""A game is its set-up and its moves. Undo, saving and replay all rest on that."""

from dataclasses import dataclass, replace
from functools import reduce

from kunstwerk_qt.rules import turns, vincent
from kunstwerk_qt.rules.events import Event
from kunstwerk_qt.rules.moves import Move, Paint, VincentTakes, untitled
from kunstwerk_qt.rules.setup import Setup, without_names
from kunstwerk_qt.rules.state import PaintingPlace, State


@dataclass(frozen=True)
class Step:
    """One move of a game, with what it brought about and the positions before and after it."""

    before: State
    move: Move
    event: Event
    after: State
    toss: vincent.Toss  # It is how Vincent's tokens fell, if the move is his.

    @property
    def by_person(self) -> bool:
        return self.event.seat in self.before.setup.people


@dataclass(frozen=True)
class Game:
    """A set-up with the steps played from it, and any undone moves. A move gives a new Game."""

    setup: Setup
    steps: tuple[Step, ...] = ()
    undone: tuple[Move, ...] = ()  # In the order in which redo plays them.

    @property
    def state(self) -> State:
        return self.steps[-1].after if self.steps else State.initial(self.setup)

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(step.move for step in self.steps)

    @property
    def course(self) -> tuple[Move, ...]:
        """The moves without the paintings' titles, which can change without changing the game."""
        return tuple(map(untitled, self.moves))

    def with_title(self, place: PaintingPlace, title: str | None) -> "Game":
        """Returns the game with another title for a finished painting. None is the cards' own."""
        own = (s for s in self.steps if s.event.seat == place.seat and isinstance(s.move, Paint))
        titled, game = [*own][place.number], Game(self.setup)
        for step in self.steps:
            move = step.move
            game = game.play(
                replace(move, title=title) if step is titled and isinstance(move, Paint) else move
            )
        return replace(game, undone=self.undone)

    def with_setup(self, setup: Setup) -> "Game":
        """Returns the same moves, played from a set-up that has other names or occupants."""
        return replace(reduce(Game.play, self.moves, Game(setup)), undone=self.undone)

    def play(self, move: Move) -> "Game":
        before = self.state
        after, event = turns.apply(before, move)
        toss = vincent.toss_behind(before, move) if isinstance(move, VincentTakes) else ()
        return Game(self.setup, (*self.steps, Step(before, move, event, after, toss)))

    def up_to(self, steps: int) -> "Game":
        """Returns the game after its first so many steps, with nothing to redo."""
        return Game(self.setup, self.steps[:steps])

    def has_setup_of(self, other: "Game") -> bool:
        """Whether both were set up alike. Names may differ, as a profile can be renamed."""
        return without_names(self.setup) == without_names(other.setup)

    def leads_to(self, other: "Game") -> bool:
        """Whether the other is this game, or this game played on."""
        return self.has_setup_of(other) and other.course[: len(self.steps)] == self.course

    def after_vincent(self) -> "Game":
        """Returns the game with a player to act: Vincent makes his move if it is due."""
        if not self.state.vincents_turn:
            return self
        return self._replay_next() if self.undone else self.play(vincent.next_move(self.state))

    @property
    def can_undo(self) -> bool:
        return any(step.by_person for step in self.steps)

    @property
    def undoer(self) -> int | None:
        """The seat whose move `undo` takes back."""
        return next((step.event.seat for step in reversed(self.steps) if step.by_person), None)

    def undo(self) -> "Game":
        """Takes back a person's last move, with the computers' and Vincent's answers to it."""
        if not self.can_undo:
            return self
        kept = max(number for number, step in enumerate(self.steps) if step.by_person)
        return Game(self.setup, self.steps[:kept], self.moves[kept:] + self.undone)

    def redo(self) -> "Game":
        return self._replay_next().after_vincent() if self.undone else self

    def _replay_next(self) -> "Game":
        return replace(self.play(self.undone[0]), undone=self.undone[1:])
