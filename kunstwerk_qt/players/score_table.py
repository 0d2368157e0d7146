"""What every stack of some cards earns, worked out at once."""

from collections.abc import Sequence
from itertools import product

import numpy as np

from kunstwerk_qt.players import formulas
from kunstwerk_qt.players.formulas import SYMBOLS, Array, Faces
from kunstwerk_qt.rules.cards import Card, visible_face
from kunstwerk_qt.rules.scoring import POINTS_PER_BONUS_RIBBON, Ribbons, ScoringCard


def count_ribbons(cards: Sequence[Card], scoring: Sequence[ScoringCard]) -> Array:
    """By colour, grey last, and by bottom, middle and top card. No cap is applied."""
    faces = _all_faces(cards)
    counts = [_count(card, faces, cards) for card in scoring] + [formulas.bonus(faces)]
    return np.array(counts, np.int8).reshape(-1, *(len(cards),) * 3)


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
        raised = [
            np.minimum(own[:, None] + new, len(card.points))
            for own, new, card in zip(held, coloured, scoring, strict=True)
        ]
        points = np.sum(
            [np.array([0, *card.points])[own] for own, card in zip(held, scoring, strict=True)], 0
        )
        # Both by holding and outcome.
        self.after: Array = np.ravel_multi_index(raised, self._shape)
        self.gain: Array = points[self.after] - points[:, None] + grey * POINTS_PER_BONUS_RIBBON

    def holding(self, ribbons: Ribbons) -> int:
        return int(np.ravel_multi_index(ribbons[:-1], self._shape))


def _all_faces(cards: Sequence[Card]) -> Faces:
    own = np.array(
        [[[swatch.count(s) for s in SYMBOLS] for swatch in card.face] for card in cards], np.int8
    ).T.copy()
    clear = (own.sum(axis=0) == 0).astype(np.int8)
    shown = own
    for _ in range(2):
        shown = shown[..., None] * clear[:, None] + own[:, :, None]
        shown = shown.reshape(*own.shape[:2], -1)
    return Faces(shown)


def _count(card: ScoringCard, faces: Faces, cards: Sequence[Card]) -> Array:
    """A new scoring card works without a formula, only slowly."""
    if formula := formulas.FORMULAS.get(card.id):
        return formula(faces)
    stacks = product(cards, repeat=3)
    return np.array([len(card.judge(visible_face(stack)).groups) for stack in stacks])
