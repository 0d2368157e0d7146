"""Commissions: a painting that shows all that a patron wants earns their points."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import combinations

from kunstwerk_qt.rules.backgrounds import dealt_backgrounds, own_backgrounds
from kunstwerk_qt.rules.cards import Card, Subject
from kunstwerk_qt.rules.errors import IllegalMove
from kunstwerk_qt.rules.moves import Paint
from kunstwerk_qt.rules.setup import Commission, Setup
from kunstwerk_qt.rules.state import State

OPEN = 2
POINTS = 5
STANDARD = tuple(Commission("-".join(wants), wants, POINTS) for wants in combinations(Subject, 4))


def remaining(state: State) -> tuple[Commission, ...]:
    """Returns the commissions that nobody has won: the open ones from the left, then the pile."""
    won = {commission.id for player in state.players for commission in player.commissions}
    return tuple(each for each in state.setup.commissions if each.id not in won)


def open_commissions(state: State) -> tuple[Commission, ...]:
    return remaining(state)[:OPEN]


def subject_of(setup: Setup, background: str | None) -> Subject | None:
    """Returns a background's subject, or None if it has none in this game."""
    if setup.commissions and background in setup.backgrounds:
        return setup.background_subjects[setup.backgrounds.index(background)]
    return None


def shown(setup: Setup, stack: Iterable[Card], background: str | None) -> frozenset[Subject]:
    """Returns the subjects of a stack and its background. The order of the stack hides none."""
    on_cards = (subject for card in stack for subject in card.subjects)
    return frozenset(filter(None, (*on_cards, subject_of(setup, background))))


def lacking(commission: Commission, subjects: Collection[Subject]) -> tuple[Subject, ...]:
    return tuple(subject for subject in commission.wants if subject not in subjects)


def won_with(left: Sequence[Commission], subjects: Collection[Subject]) -> Commission | None:
    """Returns the leftmost open commission that lacks nothing. `left` is from `remaining`."""
    return next((each for each in left[:OPEN] if not lacking(each, subjects)), None)


def won_by(state: State, stack: Iterable[Card], background: str | None) -> Commission | None:
    return won_with(remaining(state), shown(state.setup, stack, background))


def allowed_backgrounds(state: State, seat: int) -> tuple[str, ...] | None:
    """Returns the backgrounds that a seat may use. None means any, as without commissions."""
    return dealt_backgrounds(state, seat) if state.setup.commissions else None


def objection(state: State, move: Paint) -> IllegalMove | None:
    allowed = allowed_backgrounds(state, state.seat)
    if allowed is None or move.background in (None, *allowed):
        return None
    own = move.background in own_backgrounds(state.setup, state.seat)
    reason = IllegalMove.BACKGROUND_USED if own else IllegalMove.NOT_OWN_BACKGROUND
    return IllegalMove(reason, name=state.player.name, background=move.background)


def choices(state: State, move: Paint) -> Iterator[Paint]:
    """Yields the move on each background that the player to act can choose."""
    for background in allowed_backgrounds(state, state.seat) or (None,):
        yield replace(move, background=background)
