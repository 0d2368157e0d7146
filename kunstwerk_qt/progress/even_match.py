"""Which of the computer's nine steps suits a player. It follows from their results against them."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from math import exp
from statistics import fmean
from typing import NamedTuple

from kunstwerk_qt.rules import outcome
from kunstwerk_qt.rules.seats import MAX_STRENGTH, Level, Seat
from kunstwerk_qt.rules.state import State

FIRST_STRENGTH = 2
ODDS_PER_STEP = 0.75  # As a logarithm: each step beats the one below it about two times in three.
# The steps that a surprise is worth. They shrink each time that a run of wins or losses ends.
FIRST_STRIDE, LAST_STRIDE = 4.8, 1.4
SLACK = 1.5  # A form may lie so far beyond the ends, so that one loss unseats no master.
CLEAR_MARGIN = 12  # A game that ends so many points apart says as much as one game can.


class Bout(NamedTuple):
    """A person's game against a computer that was matched to them."""

    strength: int
    margin: int  # Their points less the computer's. A tie that tokens decide counts as one.


def bout_of(state: State, seat: int) -> Bout | None:
    """Returns a person's result against the best placed matched computer, if there was one."""
    places, seats = outcome.places(state), state.setup.seats
    matched = [(places[at], at, own.strength) for at, own in enumerate(seats) if own.strength]
    if not matched:
        return None
    place, other, strength = min(matched)
    return Bout(strength, state.points(seat) - state.points(other) or _sign(place - places[seat]))


def form(bouts: Iterable[Bout]) -> float:
    """Returns a person's strength in steps. A win never lowers it, and a loss never raises it."""
    own, runs, last = float(FIRST_STRENGTH), 0, 0
    for strength, margin in bouts:
        runs, last = runs + (margin * last < 0), margin
        expected = 1 / (1 + exp(ODDS_PER_STEP * (strength - own)))
        surprise = (1 + _sign(margin)) / 2 - expected
        weight = 0.5 + 0.5 * min(1, abs(margin) / CLEAR_MARGIN)
        own += max(LAST_STRIDE, FIRST_STRIDE / (1 + runs / 2)) * weight * surprise
        own = min(MAX_STRENGTH + SLACK, max(1 - SLACK, own))
    return own


def strength_for(forms: Sequence[float]) -> int:
    """Returns the step for a table whose people have these forms."""
    return min(MAX_STRENGTH, max(1, round(fmean(forms)))) if forms else FIRST_STRENGTH


def people_among(seats: Iterable[Seat]) -> tuple[str, ...]:
    """Returns those whose results count for the step. A guest's are on their own device."""
    return tuple(seat.name for seat in seats if not (seat.computer or seat.elsewhere))


def at_strength(seat: Seat, strength: int) -> Seat:
    """Returns a computer's seat at a step, with the level that is nearest to it."""
    level = Level.NOVICE if strength < 5 else Level.SKILLED if strength < 8 else Level.MASTER
    return replace(seat, computer=level, rival=None, strength=strength)


def _sign(number: int) -> int:
    return (number > 0) - (number < 0)
