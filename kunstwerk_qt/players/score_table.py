"""What every stack of some cards earns, worked out at once."""

from collections.abc import Sequence
from functools import cached_property
from itertools import product

import numpy as np

from kunstwerk_qt.players import formulas
from kunstwerk_qt.players.formulas import SYMBOLS, Array, Faces
from kunstwerk_qt.rules.cards import Card, visible_face
from kunstwerk_qt.rules.scoring import POINTS_PER_BONUS_RIBBON, Ribbons, ScoringCard
from kunstwerk_qt.rules.setup import PAINTINGS_PER_PLAYER

FACES_AT_ONCE = 250_000  # The standard deck in one go. Each takes about 150 bytes meanwhile.


def count_ribbons(cards: Sequence[Card], scoring: Sequence[ScoringCard]) -> Array:
    """By colour, grey last, and by bottom, middle and top card. No cap is applied."""
    parts, step = [], max(1, FACES_AT_ONCE // len(cards) ** 2)
    for start in range(0, len(cards), step):
        bottoms = slice(start, start + step)
        faces = _all_faces(cards, bottoms)
        counts = [_count(card, faces, cards, bottoms) for card in scoring]
        parts.append(np.array([*counts, formulas.bonus(faces)], np.int8))
    return np.hstack(parts).reshape(-1, *(len(cards),) * 3)


class ScoreTable:
    """Stacks that earn the same ribbons share an outcome. Cards are known by their index.

    A holding is one combination of coloured ribbons. Grey ones never change what others are worth.
    """

    def __init__(self, cards: Sequence[Card], scoring: Sequence[ScoringCard]) -> None:
        self.cards = tuple(cards)
        self.index = {card.id: index for index, card in enumerate(cards)}
        self._shape = tuple(len(card.points) + 1 for card in scoring)
        ribbons = count_ribbons(cards, scoring)
        limits = tuple(ribbons.max(axis=(1, 2, 3)) + 1)
        codes = np.ravel_multi_index(tuple(ribbons), limits)
        occurs = np.bincount(codes.ravel()) > 0
        # By bottom, middle and top card.
        self.outcome: Array = (np.cumsum(occurs) - 1).astype(np.int16)[codes]

        *coloured, grey = np.unravel_index(np.flatnonzero(occurs), limits)
        held = np.indices(self._shape).reshape(len(scoring), -1)
        points = np.sum(
            [np.array([0, *card.points])[own] for own, card in zip(held, scoring, strict=True)], 0
        )
        # Both by holding and outcome.
        self.after: Array = np.zeros((len(points), len(grey)), np.intp)
        for own, new, entries in zip(held, coloured, self._shape, strict=True):
            self.after *= entries
            self.after += np.minimum(own[:, None] + new, entries - 1)
        self.gain: Array = points[self.after] - points[:, None] + grey * POINTS_PER_BONUS_RIBBON

    def holding(self, ribbons: Ribbons) -> int:
        return int(np.ravel_multi_index(ribbons[:-1], self._shape))

    @cached_property
    def extremes(self) -> list[tuple[Array, Array]]:
        """By paintings left and holding: the fewest and the most points that they could add."""
        fewest = most = np.zeros(len(self.gain), np.intp)
        result = [(fewest, most)]
        for _ in range(PAINTINGS_PER_PLAYER):
            fewest = (self.gain + fewest[self.after]).min(axis=1)
            most = (self.gain + most[self.after]).max(axis=1)
            result.append((fewest, most))
        return result


def _all_faces(cards: Sequence[Card], bottoms: slice) -> Faces:
    own = np.array(
        [[[swatch.count(s) for s in SYMBOLS] for swatch in card.face] for card in cards], np.int8
    ).T.copy()
    clear = (own.sum(axis=0) == 0).astype(np.int8)
    shown = own[..., bottoms]
    for _ in range(2):
        shown = shown[..., None] * clear[:, None] + own[:, :, None]
        shown = shown.reshape(*own.shape[:2], -1)
    return Faces(shown)


def _count(card: ScoringCard, faces: Faces, cards: Sequence[Card], bottoms: slice) -> Array:
    """A new scoring card works without a formula, only slowly."""
    if formula := formulas.FORMULAS.get(card.id):
        return formula(faces)
    stacks = product(cards[bottoms], cards, cards)
    return np.array([len(card.judge(visible_face(stack)).groups) for stack in stacks])
