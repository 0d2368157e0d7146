"""The thirteen scoring cards: which symbols earn a ribbon, or what is lacking for one."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache
from itertools import combinations, product

from kunstwerk_qt.rules.cards import Bonus, Element, Face, Position, Spot, spots_of

Group = tuple[Spot, ...]


class Lack(Enum):
    """The kinds of reason for which a face earns no ribbon. `Miss` has the details."""

    EMPTY_SWATCHES = auto()  # `count` of them
    MISSING = auto()  # none of `elements` shows
    TOO_FEW = auto()  # `count` more are needed, of `elements` or else of any
    TOO_MANY = auto()  # `count` must go, of `elements` or else of any
    OUTNUMBERED = auto()  # `elements` are more frequent than tone
    NO_TRIPLE = auto()
    NO_PAIR = auto()
    NO_ROW = auto()
    NOT_NEIGHBOURS = auto()
    TOO_CLOSE = auto()
    NOT_MIRRORED = auto()
    NO_BONUS = auto()


@dataclass(frozen=True)
class Miss:
    """Why a face earns no ribbon, with the elements and the number that its `lack` refers to."""

    lack: Lack
    elements: tuple[Element, ...] = ()
    count: int = 0


@dataclass(frozen=True)
class Verdict:
    """How a scoring card judges a face: one group of symbols per ribbon, before any cap.

    With no group, `miss` says why.
    """

    groups: tuple[Group, ...]
    miss: Miss | None = None
    by_swatch: bool = False  # The swatches earn the ribbon, whatever their symbols.

    @property
    def spots(self) -> frozenset[Spot]:
        return frozenset(spot for group in self.groups for spot in group)


def composition(face: Face) -> Verdict:
    empty = sum(not swatch for swatch in face)
    if empty:
        return Verdict((), Miss(Lack.EMPTY_SWATCHES, count=empty))
    return Verdict((spots_of(face, *Element, *Bonus),), by_swatch=True)


def consistency(face: Face) -> Verdict:
    return _exactly(6, spots_of(face, *Element))


def emphasis(face: Face) -> Verdict:
    hues = spots_of(face, Element.HUE)
    return _exactly(1, hues, Element.HUE) if hues else Verdict((), _missing(face, Element.HUE))


def hierarchy(face: Face) -> Verdict:
    tones = spots_of(face, Element.TONE)
    if not tones:
        return Verdict((), _missing(face, Element.TONE))
    commoner = tuple(element for element in Element if len(spots_of(face, element)) > len(tones))
    return _verdict([] if commoner else [tones], Miss(Lack.OUTNUMBERED, commoner))


def movement(face: Face) -> Verdict:
    rows = (
        trio
        for trio in _alike(face, 3)
        if trio[0].position + 1 == trio[1].position == trio[2].position - 1
    )
    return _verdict(_most_disjoint(rows), Miss(Lack.NO_ROW))


def proportion(face: Face) -> Verdict:
    trios = _alike(face, 3)
    sets = (trio + pair for trio in trios for pair in _alike(face, 2) if not {*trio} & {*pair})
    return _verdict(_most_disjoint(sets), Miss(Lack.NO_PAIR if trios else Lack.NO_TRIPLE))


def proximity(face: Face) -> Verdict:
    return _pairs(face, Element.TEXTURE, Element.TONE, (1,), Lack.NOT_NEIGHBOURS)


def repetition(face: Face) -> Verdict:
    return _sets_of(2, face, Element.SHAPE)


def space(face: Face) -> Verdict:
    return _pairs(face, Element.HUE, Element.SHAPE, (2, 3, 4), Lack.TOO_CLOSE)


def style(face: Face) -> Verdict:
    return _sets_of(3, face, Element.TEXTURE)


def symmetry(face: Face) -> Verdict:
    mirrors = {(Position.RED, Position.PURPLE), (Position.YELLOW, Position.BLUE)}
    pairs = (pair for pair in _alike(face, 2) if (pair[0].position, pair[1].position) in mirrors)
    return _verdict(_most_disjoint(pairs), Miss(Lack.NOT_MIRRORED))


def uniformity(face: Face) -> Verdict:
    # A painting shows ten elements at most, so only the most frequent can reach six.
    return _sets_of(6, face, max(Element, key=lambda element: len(spots_of(face, element))))


def variety(face: Face) -> Verdict:
    sets = zip(*(spots_of(face, element) for element in Element), strict=False)
    return _verdict(list(sets), _missing(face, *Element))


def bonus(face: Face) -> Verdict:
    """Judges a face for grey ribbons: each group is a bonus symbol and one element of its kind."""
    pairs = [
        pair
        for kind in Bonus
        for pair in product(spots_of(face, kind), spots_of(face, kind.element))
    ]
    wanted = [kind.element for kind in Bonus if spots_of(face, kind)]
    return _verdict(pairs, _missing(face, *wanted) if wanted else Miss(Lack.NO_BONUS))


@dataclass(frozen=True)
class Condition:
    """A scoring card's rule, with its standard points for one ribbon, two ribbons and so on."""

    judge: Callable[[Face], Verdict]
    points: tuple[int, ...]


CONDITIONS = {
    "composition": Condition(composition, (1, 3, 9)),
    "consistency": Condition(consistency, (3, 6, 10)),
    "emphasis": Condition(emphasis, (1, 4, 11)),
    "hierarchy": Condition(hierarchy, (4, 9, 15)),
    "movement": Condition(movement, (3, 7, 12)),
    "proportion": Condition(proportion, (2, 5, 10)),
    "proximity": Condition(proximity, (2, 5, 8, 12)),
    "repetition": Condition(repetition, (3, 7, 11, 16)),
    "space": Condition(space, (2, 4, 7, 11)),
    "style": Condition(style, (4, 10, 18)),
    "symmetry": Condition(symmetry, (1, 3, 6, 11)),
    "uniformity": Condition(uniformity, (10, 22, 36)),
    "variety": Condition(variety, (4, 8, 13)),
}
# Deals draw from these, in this order. Any change here would change numbered deals and daily
# puzzles, so a new scoring card stays out: it can be chosen, or be part of a scenario.
BASE_CARDS = (
    *("composition", "consistency", "emphasis", "hierarchy", "movement", "proportion", "proximity"),
    *("repetition", "space", "style", "symmetry", "uniformity", "variety"),
)


def _verdict(groups: Sequence[Group], otherwise: Miss) -> Verdict:
    return Verdict(tuple(groups), None if groups else otherwise)


def _missing(face: Face, *wanted: Element) -> Miss:
    return Miss(Lack.MISSING, tuple(element for element in wanted if not spots_of(face, element)))


def _exactly(count: int, spots: Group, *kind: Element) -> Verdict:
    surplus = len(spots) - count
    miss = Miss(Lack.TOO_MANY if surplus > 0 else Lack.TOO_FEW, kind, abs(surplus))
    return _verdict([] if surplus else [spots], miss)


def _sets_of(size: int, face: Face, element: Element) -> Verdict:
    spots = spots_of(face, element)
    sets = [spots[start : start + size] for start in range(0, len(spots) - size + 1, size)]
    return _verdict(sets, Miss(Lack.TOO_FEW, (element,), size - len(spots)))


def _pairs(face: Face, one: Element, other: Element, apart: Sequence[int], lack: Lack) -> Verdict:
    candidates = list(product(spots_of(face, one), spots_of(face, other)))
    pairs = (pair for pair in candidates if abs(pair[0].position - pair[1].position) in apart)
    return _verdict(_most_disjoint(pairs), Miss(lack) if candidates else _missing(face, one, other))


def _alike(face: Face, size: int) -> list[Group]:
    """Returns every choice of `size` equal elements, each from left to right."""
    return [group for element in Element for group in combinations(spots_of(face, element), size)]


def _most_disjoint(candidates: Iterable[Group]) -> tuple[Group, ...]:
    """Returns the best pairing: as many groups as possible with no symbol used twice."""
    groups = {frozenset(group): group for group in candidates}
    if len(groups) < 2:
        return tuple(groups.values())

    @cache
    def best(free: frozenset[Spot]) -> tuple[Group, ...]:
        if not free:
            return ()
        first = min(free)
        using_first = (
            (group, *best(free - spots))
            for spots, group in groups.items()
            if first in spots and spots <= free
        )
        return max((*using_first, best(free - {first})), key=len)

    return best(frozenset().union(*groups))
