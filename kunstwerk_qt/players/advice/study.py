"""A position with an exact answer. Importing this needs no numpy."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from kunstwerk_qt.players import arrangement
from kunstwerk_qt.players.advice.contrast import painting_for
from kunstwerk_qt.rules import turns
from kunstwerk_qt.rules.game import Game
from kunstwerk_qt.rules.moves import Move, Paint, Take
from kunstwerk_qt.rules.state import MARKET_SIZE, Painting

LEAST_LEAD = 2  # In points: of a study's answer over the next best, and of a stack that was missed.


class StudyKind(StrEnum):
    """What a study asks for: the stack that earns most, or the card that allows the best one."""

    STACK = "stack"
    TAKE = "take"


@dataclass(frozen=True)
class Study:
    """A question about a game's last position, which the open cards alone answer."""

    game: Game
    kind: StudyKind

    def asks_for(self, move: Move) -> bool:
        """Whether a move is of the kind that this study wants."""
        return isinstance(move, Paint if self.kind is StudyKind.STACK else Take)

    def painting(self, move: Move) -> Painting:
        """Returns what an answer paints, or for a take the best painting that it allows."""
        painting = painting_for(self.game.state, move)
        assert painting, "a study's hand has enough cards"
        return painting

    def is_solved_by(self, move: Move) -> bool:
        return self.painting(move).points == self.points

    @cached_property
    def best(self) -> Move:
        """One of the answers. It is found faster than all of them."""
        state = self.game.state
        if self.kind is StudyKind.STACK:
            player = state.player
            return arrangement.best(state, state.seat, player.hand, player.tokens).as_move()
        takes = map(Take, range(MARKET_SIZE))
        affordable = (take for take in takes if not turns.objection(state, take))
        return max(affordable, key=lambda take: self.painting(take).points)

    @cached_property
    def points(self) -> int:
        """What the best painting adds."""
        return self.painting(self.best).points

    @cached_property
    def choices(self) -> dict[Move, int]:
        """Every legal move of the study's kind, with the points of its painting."""
        moves = filter(self.asks_for, turns.legal_moves(self.game.state))
        return {move: self.painting(move).points for move in moves}

    @property
    def answers(self) -> list[Move]:
        return [move for move, points in self.choices.items() if points == self.points]

    @property
    def lead(self) -> int:
        """By how much the answers beat the next best choice. It is 0 if all choices are equal."""
        lower = (points for points in self.choices.values() if points < self.points)
        return self.points - max(lower, default=self.points)
