"""The scoring cards as array arithmetic. rules/conditions.py defines them; a test compares both."""

from collections.abc import Callable
from functools import cached_property
from itertools import combinations_with_replacement

import numpy as np

from kunstwerk_qt.players.tables.arrays import Array
from kunstwerk_qt.rules.cards import Bonus, Element, Position

SYMBOLS = (*Element, *Bonus)
HUE, SHAPE, TEXTURE, TONE = range(len(Element))


class Faces:
    """Many faces at once. `symbols[symbol, position, face]` counts how often a symbol shows."""

    def __init__(self, symbols: Array) -> None:
        self.symbols = symbols
        self.elements = symbols[: len(Element)]

    @cached_property
    def totals(self) -> Array:
        """How often each element shows in all swatches together, by element and face."""
        totals: Array = self.elements.sum(axis=1, dtype=np.int8)
        return totals


def bonus(faces: Faces) -> Array:
    """Counts each face's grey ribbons."""
    bonuses = faces.symbols[len(Element) :].sum(axis=1, dtype=np.int8)
    ribbons: Array = (bonuses * faces.totals).sum(axis=0, dtype=np.int8)
    return ribbons


def _movement(faces: Faces) -> Array:
    """Counts each face's rows of three. All are one length, so taking from the left is best."""
    free = faces.elements.copy()
    ribbons = np.zeros(free.shape[-1], np.int8)
    for start in range(len(Position) - 2):
        rows = free[:, start : start + 3].min(axis=1)
        free[:, start : start + 3] -= rows[:, None]
        ribbons += rows.sum(axis=0, dtype=np.int8)
    return ribbons


def _proportion(faces: Faces) -> Array:
    ribbons = np.zeros(faces.totals.shape[-1], np.int8)
    for sets in (1, 2):
        for trios in combinations_with_replacement(range(len(Element)), sets):
            used = 3 * np.bincount(trios, minlength=len(Element)).astype(np.int8)
            rest = faces.totals - used[:, None]
            ribbons[(rest.min(axis=0) >= 0) & ((rest >> 1).sum(axis=0) >= sets)] = sets
    return ribbons


def _pairs(one: Array, other: Array, apart: tuple[int, ...]) -> Array:
    """Counts each face's pairs of two elements that lie one of these distances apart.

    By Kőnig's theorem, the best pairing is as large as the fewest symbols that block all pairs.
    """
    ones, others = _sums_by_positions(one), _sums_by_positions(other)
    fewest = ones[-1]
    for spared in range(len(ones)):
        places = [p for p in Position if spared >> p & 1]
        in_reach = sum(1 << q for q in Position if any(abs(p - q) in apart for p in places))
        fewest = np.minimum(fewest, ones[~spared] + others[in_reach])
    return fewest


def _sums_by_positions(counts: Array) -> list[Array]:
    """Sums the counts over each set of positions. An index has one bit for each position."""
    sums = [np.zeros_like(counts[0])]
    for row in counts:
        sums += [own + row for own in sums]
    return sums


def _symmetry(faces: Faces) -> Array:
    pairs = np.minimum(faces.elements[:, :2], faces.elements[:, :2:-1])
    ribbons: Array = pairs.sum(axis=(0, 1), dtype=np.int8)
    return ribbons


# Each counts the ribbons that every face earns on one scoring card, before any cap.
FORMULAS: dict[str, Callable[[Faces], Array]] = {
    "composition": lambda faces: faces.symbols.max(axis=0).min(axis=0) > 0,
    "consistency": lambda faces: faces.totals.sum(axis=0) == 6,
    "emphasis": lambda faces: faces.totals[HUE] == 1,
    "hierarchy": lambda faces: faces.totals[TONE] >= np.maximum(faces.totals.max(axis=0), 1),
    "movement": _movement,
    "proportion": _proportion,
    "proximity": lambda faces: _pairs(faces.elements[TEXTURE], faces.elements[TONE], (1,)),
    "repetition": lambda faces: faces.totals[SHAPE] // 2,
    "space": lambda faces: _pairs(faces.elements[HUE], faces.elements[SHAPE], (2, 3, 4)),
    "style": lambda faces: faces.totals[TEXTURE] // 3,
    "symmetry": _symmetry,
    "uniformity": lambda faces: faces.totals.max(axis=0) // 6,
    "variety": lambda faces: faces.totals.min(axis=0),
}
