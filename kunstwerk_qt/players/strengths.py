"""The nine steps of strength for an even match. A weak step overlooks things, as people do."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

from numpy.random import Generator

from kunstwerk_qt.players import arrangement, levels
from kunstwerk_qt.players.shortlist.candidates import Shortlist, best_first
from kunstwerk_qt.players.simulation.viewpoint import Viewpoint
from kunstwerk_qt.rules import turns
from kunstwerk_qt.rules.game import Game
from kunstwerk_qt.rules.moves import Move, Paint
from kunstwerk_qt.rules.seats import Level
from kunstwerk_qt.rules.state import State

T = TypeVar("T")

WORTH_PAINTING = 3  # An impatient painter finishes a stack of so many points at once.
GLARING = 5  # Nobody overlooks a stack that earns so many points more, and over twice as many.


@dataclass(frozen=True)
class Attention:
    """How likely a painter is to notice each thing in a turn."""

    card: float  # A market card other than the free one.
    triple: float  # A way to pick three cards from the hand.
    order: float  # An order of those three that earns other ribbons.
    impatience: float = 0  # The chance of painting before the hand is full.
    foresight: float = 0  # The chance of thinking the turn through as the master does.


# The strongest step is the master. docs/development/calibration.md says how these were chosen.
ATTENTION = {
    1: Attention(card=0.03, triple=0.08, order=0.25, impatience=0.8),
    2: Attention(card=0.14, triple=0.18, order=0.45, impatience=0.27),
    3: Attention(card=0.24, triple=0.33, order=0.63, impatience=0.06),
    4: Attention(card=0.33, triple=0.52, order=0.8),
    5: Attention(card=0.44, triple=0.72, order=0.92),
    6: Attention(card=0.61, triple=0.91, order=1),
    7: Attention(card=0.97, triple=1, order=1),
    8: Attention(card=1, triple=1, order=1, foresight=0.5),
    9: Attention(card=1, triple=1, order=1, foresight=1),
}


def choose(game: Game, strength: int) -> Move:
    return with_attention(game, ATTENTION[strength])


def with_attention(game: Game, attention: Attention) -> Move:
    """Returns the best of the moves that such a painter notices."""
    viewpoint = Viewpoint(game, Level.SKILLED, "attention", reads_opponents=False)
    state, chance, shortlist = (
        game.state,
        viewpoint.chance,
        Shortlist(viewpoint, levels.indifferent),
    )
    if attention.foresight and chance.random() < attention.foresight:
        return levels.choose(game, Level.MASTER)
    takes = shortlist.takes()
    if not takes or (turns.may_paint(state) and chance.random() < attention.impatience):
        painting = _painting(state, shortlist, attention, chance)
        if not takes or _points(state, painting) >= WORTH_PAINTING:
            return painting
    free, *others = takes
    return best_first([free, *(own for own in others if chance.random() < attention.card)])[0].move


def is_glaring(points: int, most: int) -> bool:
    """Whether a painting of these points would be absurd from a hand that can earn `most`."""
    return (most - points >= GLARING and most > 2 * points) or points <= 0 < most


def _painting(state: State, shortlist: Shortlist, attention: Attention, chance: Generator) -> Move:
    most = arrangement.best(state, state.seat, state.player.hand, state.player.tokens)
    sensible = [
        [own for own in orders if not is_glaring(_points(state, own.move), most.points)]
        for orders in shortlist.paintings()
    ]
    if not any(sensible):  # The shortlist may keep the background that a commission needs.
        return most.as_move()
    triples = _noticed([*filter(None, sensible)], attention.triple, chance)
    noticed = (own for orders in triples for own in _noticed(orders, attention.order, chance))
    return best_first(noticed)[0].move


def _noticed(things: Sequence[T], likelihood: float, chance: Generator) -> list[T]:
    """Returns each thing with some likelihood, but at least one."""
    noticed = [own for own in things if chance.random() < likelihood]
    return noticed or [things[int(chance.integers(len(things)))]]


def _points(state: State, move: Move) -> int:
    return turns.painting_of(state, move).points if isinstance(move, Paint) else 0
