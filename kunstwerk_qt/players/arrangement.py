"""The painting that earns most right now: its cards, their order, and what the variants add."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import permutations
from typing import NamedTuple

from kunstwerk_qt.rules.cards import Card, Face, Subject, visible_face
from kunstwerk_qt.rules.moves import Paint
from kunstwerk_qt.rules.scoring import Ribbons, ScoringCard, appraise, total_points
from kunstwerk_qt.rules.state import CARDS_PER_PAINTING, State
from kunstwerk_qt.rules.variants import commissions, mirror

Stack = tuple[Card, ...]


class Arrangement(NamedTuple):
    """One way to paint: a stack and its background, with the points that they earn at once."""

    points: int
    stack: Stack  # With a card turned, if one is.
    background: str | None  # None without commissions.

    @property
    def price(self) -> int:
        """The tokens that it costs, which is one if a card is turned."""
        return mirror.PRICE * any(card.mirrored for card in self.stack)

    def as_move(self) -> Paint:
        mirrored = next((card.id for card in self.stack if card.mirrored), None)
        return Paint(tuple(card.id for card in self.stack), self.background, mirrored)


NONE = Arrangement(0, (), None)


def best(
    state: State, seat: int, cards: Sequence[Card], tokens: int, background: str | None = None
) -> Arrangement:
    """Returns the arrangement of three of the cards that earns most, or NONE with too few.

    Of equals, it prefers one that turns no card and keeps the `background`.
    """
    found = each(state, seat, permutations(cards, CARDS_PER_PAINTING), tokens, background)
    return max(
        found, key=lambda own: (own.points, -own.price, own.background == background), default=NONE
    )


def each(
    state: State, seat: int, stacks: Iterable[Stack], tokens: int, background: str | None = None
) -> Iterator[Arrangement]:
    """Yields all stacks as they are, and then with each layer turned, if the `tokens` allow that.

    Each is on the background that earns most: of equals, the one given or else the first.
    """
    setup, held = state.setup, state.players[seat].ribbons
    plain = [(stack, 0, background) for stack in stacks]
    if allowed := commissions.allowed_backgrounds(state, seat):
        left = commissions.remaining(state)
        choices = sorted(allowed, key=lambda name: name != background)

        @lru_cache(maxsize=64)
        def best_paid(on_cards: frozenset[Subject]) -> tuple[int, str]:
            shown = (on_cards | commissions.shown(setup, (), name) for name in choices)
            won = (commissions.won_with(left, subjects) for subjects in shown)
            paid = [commission.points if commission else 0 for commission in won]
            return max(paid), choices[paid.index(max(paid))]

        plain = [(stack, *best_paid(commissions.shown(setup, stack, None))) for stack, *_ in plain]
    layers = range(CARDS_PER_PAINTING) if mirror.can_turn(setup, tokens) else ()
    for layer in (None, *layers):
        for stack, paid, name in plain:
            if layer is None or layer < len(stack):
                shown = stack if layer is None else mirror.with_turned(stack, stack[layer].id)
                points = _points_earned(visible_face(shown), setup.scoring, held)
                yield Arrangement(points + paid, shown, name)


@lru_cache(maxsize=4096)
def _points_earned(face: Face, scoring: tuple[ScoringCard, ...], held: Ribbons) -> int:
    """Returns what a painting with this face adds to the score of the ribbons already held."""
    return total_points(appraise(face, scoring, held))
