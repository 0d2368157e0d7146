"""What every stack of some cards earns, worked out at once."""

from collections.abc import Sequence
from functools import cached_property
from itertools import product

import numpy as np

from kunstwerk_qt.players.tables import formulas
from kunstwerk_qt.players.tables.arrays import Array
from kunstwerk_qt.players.tables.formulas import SYMBOLS, Faces
from kunstwerk_qt.rules.cards import Card, visible_face
from kunstwerk_qt.rules.moves import Paint
from kunstwerk_qt.rules.scoring import POINTS_PER_BONUS_RIBBON, Ribbons, ScoringCard
from kunstwerk_qt.rules.setup import PAINTINGS_PER_PLAYER
from kunstwerk_qt.rules.state import CARDS_PER_PAINTING
from kunstwerk_qt.rules.variants import mirror as mirror_rule

FACES_AT_ONCE = 120_000  # Each takes about 200 bytes while it is scored.


def count_ribbons(
    cards: Sequence[Card], scoring: Sequence[ScoringCard], turned: int | None
) -> Array:
    """Returns the ribbons of every stack, by colour (grey last) and bottom, middle and top card.

    No cap is applied. `turned` is a layer whose card is turned over.
    """
    bottoms, *upper = (
        [mirror_rule.turned(card) for card in cards] if layer == turned else cards
        for layer in range(CARDS_PER_PAINTING)
    )
    lowest, above = _symbols(bottoms), _covered(*map(_symbols, upper))
    parts, step = [], max(1, FACES_AT_ONCE // len(cards) ** 2)
    for start in range(0, len(cards), step):
        layers = bottoms[start : start + step], *upper
        faces = Faces(_covered(lowest[..., start : start + step], above))
        counts = [_count(card, faces, layers) for card in scoring]
        parts.append(np.array([*counts, formulas.bonus(faces)], np.int8))
    return np.hstack(parts).reshape(-1, *(len(cards),) * 3)


class ScoreTable:
    """Looks up what any stack earns, whatever ribbons its painter holds. Cards go by their index.

    An outcome is a number for what a stack does: the ribbons that it earns and the tokens it costs.
    A holding is a number for the coloured ribbons that a painter has. It leaves out the grey ones,
    which never change what others are worth.
    """

    def __init__(
        self, cards: Sequence[Card], scoring: Sequence[ScoringCard], mirror: bool = False
    ) -> None:
        self.cards = tuple(cards)
        self.index = {card.id: index for index, card in enumerate(cards)}
        self._shape = tuple(len(card.points) + 1 for card in scoring)
        turnings = [None, *range(CARDS_PER_PAINTING * mirror)]
        ribbons = [count_ribbons(cards, scoring, turned) for turned in turnings]
        most = np.max([own.max(axis=(1, 2, 3)) for own in ribbons], axis=0)
        limits = (mirror_rule.PRICE + 1, *(most + 1))
        codes = np.zeros((len(turnings), *ribbons[0].shape[1:]), np.int32)
        codes[1:] = mirror_rule.PRICE
        for code, own in zip(codes, ribbons, strict=True):
            # This does what np.ravel_multi_index would, but much faster.
            for counts, limit in zip(own, limits[1:], strict=True):
                code *= limit
                code += counts
        occurs = np.zeros(np.prod(limits), bool)
        occurs[codes] = True
        # Each stack's outcome, by way and by bottom, middle and top card. The first way turns no
        # card, and with the mirror there is one more for each layer that can be turned.
        self.ways: Array = (np.cumsum(occurs) - 1).astype(np.int16)[codes]

        price, *coloured, grey = np.unravel_index(np.flatnonzero(occurs), limits)
        self.price: Array = price  # The tokens that each outcome costs.
        held = np.indices(self._shape).reshape(len(scoring), -1)
        self.points_held: Array = np.array(  # By scoring card and holding.
            [np.array([0, *card.points])[own] for own, card in zip(held, scoring, strict=True)]
        )
        points = self.points_held.sum(axis=0)
        # `after` is the next holding and `gain` the points added, both by holding and outcome.
        self.after: Array = np.zeros((len(points), len(grey)), np.intp)
        for own, new, entries in zip(held, coloured, self._shape, strict=True):
            self.after *= entries
            self.after += np.minimum(own[:, None] + new, entries - 1)
        self.gain: Array = points[self.after] - points[:, None] + grey * POINTS_PER_BONUS_RIBBON

    def holding(self, ribbons: Ribbons) -> int:
        return int(np.ravel_multi_index(ribbons[:-1], self._shape))

    def outcome_of(self, move: Paint) -> int:
        way = 1 + move.cards.index(move.mirrored) if move.mirrored else 0
        return int(self.ways[(way, *(self.index[card] for card in move.cards))])

    @cached_property
    def extremes(self) -> list[tuple[Array, Array]]:
        """The fewest and the most points that can still be added, by paintings left and holding."""
        fewest = most = np.zeros(len(self.gain), np.intp)
        result = [(fewest, most)]
        for _ in range(PAINTINGS_PER_PLAYER):
            fewest = (self.gain + fewest[self.after]).min(axis=1)
            most = (self.gain + most[self.after]).max(axis=1)
            result.append((fewest, most))
        return result


def _symbols(cards: Sequence[Card]) -> Array:
    """Returns how often each symbol shows, by symbol, position and card."""
    counts = [[[swatch.count(s) for s in SYMBOLS] for swatch in card.face] for card in cards]
    return np.array(counts, np.int8).T.copy()


def _covered(lower: Array, upper: Array) -> Array:
    """Returns what shows of each of the lower faces under each of the upper ones."""
    clear = np.logical_not(upper.any(axis=0)).view(np.int8)
    shown: Array = lower[..., None] * clear[:, None] + upper[:, :, None]
    return shown.reshape(*upper.shape[:2], -1)


def _count(card: ScoringCard, faces: Faces, layers: Sequence[Sequence[Card]]) -> Array:
    """Counts each face's ribbons on a scoring card. One without a formula works, only slowly."""
    if formula := formulas.FORMULAS.get(card.id):
        return formula(faces)
    return np.array([len(card.judge(visible_face(stack)).groups) for stack in product(*layers)])
