"""Whether a move is typical of a rival, and when one has something to say. It needs no numpy."""

from collections.abc import Iterator
from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from kunstwerk_qt.players import baseline
from kunstwerk_qt.rules import chance, outcome
from kunstwerk_qt.rules.events import CardTaken, PaintingFinished
from kunstwerk_qt.rules.game import Step
from kunstwerk_qt.rules.moves import Take
from kunstwerk_qt.rules.seats import Rival
from kunstwerk_qt.rules.setup import Setup
from kunstwerk_qt.rules.state import CARDS_PER_PAINTING, HAND_LIMIT, State

FINE_PAINTING = 13  # In points.
MANY_TOKENS = 2
QUIET_ROUNDS = 3  # At least so many rounds pass between two remarks.
WORDINGS = 3  # A habit, a win and a loss have so many. The other occasions have one.


class Topic(Enum):
    """The occasion on which a rival says something."""

    GREETING = auto()
    HABIT = auto()
    PRIDE = auto()  # In a fine painting of their own.
    PRAISE = auto()  # For a person's fine painting.
    WIN = auto()
    LOSS = auto()


class Remark(NamedTuple):
    """Which rival speaks, on what occasion, and in which of its wordings."""

    seat: int
    rival: Rival
    topic: Topic
    wording: int = 0


def next_players_wish(state: State) -> Take | None:
    """Returns what the next player would take from this market if they play greedily, if any."""
    seats = ((state.seat + step) % len(state.players) for step in range(1, len(state.players)))
    seat = next((own for own in seats if not state.players[own].finished), None)
    if seat is None or len(state.players[seat].hand) < CARDS_PER_PAINTING - 1:
        return None
    wish = baseline.choose(replace(state, seat=seat))
    return wish if isinstance(wish, Take) else None


def is_typical(rival: Rival, step: Step) -> bool:
    before, event = step.before, step.event
    if isinstance(event, CardTaken):
        if rival is Rival.MIRA:
            return step.move == next_players_wish(before)
        gained = {Rival.OTTO: event.collected - event.paid, Rival.AURELIO: event.paid}
        return gained.get(rival, 0) >= MANY_TOKENS
    earlier, later = before.player.ribbons, step.after.players[before.seat].ribbons
    return {
        Rival.PIPPA: len(before.player.hand) < HAND_LIMIT,
        Rival.CARMEN: later[0] > earlier[0],
        Rival.ISAMU: all(later[:-1]) and not all(earlier[:-1]),
    }.get(rival, False)


class Conversation:
    """Decides when the rivals speak during a game. Remarks come rounds apart, and none twice."""

    def __init__(self, setup: Setup) -> None:
        self._rivals = {seat: own.rival for seat, own in enumerate(setup.seats) if own.rival}
        self._seed, self._quiet_until = setup.seed, 0
        self._said: set[Remark] = set()

    def greeting(self) -> Remark | None:
        speakers = chance.shuffled(self._rivals.items(), self._seed, "greeting")
        self._quiet_until = 1
        return Remark(*speakers[0], Topic.GREETING) if speakers else None

    def after(self, step: Step) -> Remark | None:
        if step.before.round < self._quiet_until or step.after.over:
            return None
        found = next((own for own in self._fitting(step) if own not in self._said), None)
        if found:
            self._said.add(found)
            self._quiet_until = step.before.round + QUIET_ROUNDS
        return found

    def _fitting(self, step: Step) -> Iterator[Remark]:
        event = step.event
        fine = isinstance(event, PaintingFinished) and event.painting.points >= FINE_PAINTING
        for seat, rival in self._rivals.items():
            if fine and (step.by_person or event.seat == seat):
                yield Remark(seat, rival, Topic.PRAISE if step.by_person else Topic.PRIDE)
            if event.seat == seat and is_typical(rival, step):
                for wording in chance.shuffled(range(WORDINGS), self._seed, rival):
                    yield Remark(seat, rival, Topic.HABIT, wording)


def last_word(state: State) -> Remark | None:
    """Returns the best placed rival's remark on the result, or None in a game without rivals."""
    places = outcome.places(state)
    seated = [(seat, own.rival) for seat, own in enumerate(state.setup.seats) if own.rival]
    if not seated:
        return None
    seat, rival = min(seated, key=lambda own: places[own[0]])
    wording = chance.draw(state.setup.seed, "last word", WORDINGS)
    return Remark(seat, rival, Topic.WIN if places[seat] == 1 else Topic.LOSS, wording)
