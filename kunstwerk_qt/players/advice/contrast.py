"""Why one painting earns more than another, down to the symbol. All of it is exact."""

from collections import Counter
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from kunstwerk_qt.players import arrangement
from kunstwerk_qt.rules import turns
from kunstwerk_qt.rules.cards import Bonus, Card, Element, Face, Spot, Symbol, visible_face
from kunstwerk_qt.rules.conditions import Lack
from kunstwerk_qt.rules.moves import Move, Paint
from kunstwerk_qt.rules.state import Painting, State


class Merit(Enum):
    """What the richer painting has, and the poorer lacks."""

    MISSING = auto()  # An element that does not show in the poorer one at all.
    MORE = auto()  # An element that shows more often.
    BONUS = auto()  # A bonus symbol that shows more often.
    UNCOVERED = auto()  # A symbol that the poorer one has in the same place, but covers.
    PLACED = auto()  # An element in a swatch where the poorer one has fewer of it.
    FILLED = auto()  # A swatch that is empty in the poorer one.
    NO_SURPLUS = auto()  # The poorer one shows too many of an element, or of all together.
    COMMISSION = auto()


class Clue(NamedTuple):
    """What decides between two paintings, with the symbol and its card if there is one."""

    merit: Merit
    element: Element | None = None
    card: Card | None = None
    spot: Spot | None = None  # Where the symbol shows in the richer painting.


@dataclass(frozen=True)
class Contrast:
    """A painting beside a poorer one that the same player could have made."""

    better: Painting
    worse: Painting

    @property
    def gains(self) -> list[tuple[int, int]]:
        """Each source of points that differs, with what it earns more, the largest gain first.

        Sources are numbered as in `State.points_by_source`.
        """
        pairs = zip(points_by_source(self.better), points_by_source(self.worse), strict=True)
        gains = [(source, one - other) for source, (one, other) in enumerate(pairs) if one != other]
        return sorted(gains, key=lambda gain: -gain[1])

    @property
    def clue(self) -> Clue | None:
        """What brings the largest gain. There is none if it comes from having fewer ribbons."""
        source = self.gains[0][0]
        if source == len(self.better.awards):
            return Clue(Merit.COMMISSION)
        earned, other = self.better.awards[source].verdict, self.worse.awards[source].verdict
        if len(earned.groups) <= len(other.groups):  # A file's own point table can fall.
            return None
        if other.miss and other.miss.lack in (Lack.TOO_MANY, Lack.OUTNUMBERED):
            surplus = next(iter(other.miss.elements), None)
            if _count(self._faces[0], surplus) < _count(self._faces[1], surplus):
                return Clue(Merit.NO_SURPLUS, surplus)
        clues = (self._clue_at(spot, earned.by_swatch) for spot in sorted(earned.spots))
        return min(filter(None, clues), key=lambda clue: clue.merit.value, default=None)

    @property
    def explained(self) -> list[tuple[int, int]]:
        """The largest gain, and the others in which a symbol of the clue's card counts."""
        if not (clue := self.clue):
            return self.gains
        helped = {
            source
            for source, award in enumerate(self.better.awards)
            if any(self._card_at(spot) == clue.card for spot in award.verdict.spots)
        }
        largest, *others = self.gains
        return [largest, *(gain for gain in others if gain[0] in helped and gain[1] > 0)]

    @property
    def _faces(self) -> tuple[Face, Face]:
        return visible_face(self.better.stack), visible_face(self.worse.stack)

    def _card_at(self, spot: Spot) -> Card:
        return next(own for own in reversed(self.better.stack) if own.face[spot.position])

    def _clue_at(self, spot: Spot, by_swatch: bool) -> Clue | None:
        (face, other), place = self._faces, spot.position
        symbol = face[place][spot.row]
        card = self._card_at(spot)
        element = symbol.element if isinstance(symbol, Bonus) else symbol
        if by_swatch:
            return None if other[place] else Clue(Merit.FILLED, None, card, spot)
        if face[place].count(symbol) <= other[place].count(symbol):
            return None
        if card in self.worse.stack:
            merit = Merit.UNCOVERED
        elif _count(face, symbol) <= _count(other, symbol):
            merit = Merit.PLACED
        elif isinstance(symbol, Bonus):
            merit = Merit.BONUS
        else:
            merit = Merit.MORE if _count(other, symbol) else Merit.MISSING
        is_fit = merit in (Merit.BONUS, Merit.UNCOVERED) or not isinstance(symbol, Bonus)
        return Clue(merit, element, card, spot) if is_fit else None


def points_by_source(painting: Painting) -> list[int]:
    """Returns a painting's points by colour, and then those of its commission."""
    won = painting.commission.points if painting.commission else 0
    return [*(award.points for award in painting.awards), won]


def painting_for(state: State, move: Move) -> Painting | None:
    """Returns what a move paints or, for a take, the best painting that the hand then allows."""
    if isinstance(move, Paint):
        return turns.painting_of(state, move)
    player = turns.apply(state, move)[0].players[state.seat]
    best = arrangement.best(state, state.seat, player.hand, player.tokens)
    return turns.preview(state, state.seat, best.stack, best.background) if best.stack else None


def between(state: State, better: Move, worse: Move) -> Contrast | None:
    """Contrasts the paintings of two moves, if both have one and the first earns more."""
    one, other = painting_for(state, better), painting_for(state, worse)
    return Contrast(one, other) if one and other and one.points > other.points else None


def _count(face: Face, symbol: Symbol | None) -> int:
    """Counts a symbol on a face, or with None all elements."""
    counts = Counter(own for swatch in face for own in swatch)
    return counts[symbol] if symbol else sum(counts[element] for element in Element)
