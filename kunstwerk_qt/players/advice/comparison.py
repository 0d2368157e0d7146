"""Plays on from two moves under the same luck, and finds where the difference comes from."""

from collections import Counter
from dataclasses import replace

import numpy as np

from kunstwerk_qt.players.advice.advantages import (
    LEAST_ADVANTAGE,
    LEAST_DIFFERENCE,
    Advantage,
    Cause,
)
from kunstwerk_qt.players.master.search import Search
from kunstwerk_qt.players.simulation.continuations import Luck
from kunstwerk_qt.players.simulation.prospects import TIE_BREAK
from kunstwerk_qt.players.simulation.viewpoint import Viewpoint
from kunstwerk_qt.players.tables.arrays import Array
from kunstwerk_qt.rules.cards import Card
from kunstwerk_qt.rules.game import Game
from kunstwerk_qt.rules.moves import Move
from kunstwerk_qt.rules.seats import Level
from kunstwerk_qt.rules.setup import PAINTINGS_PER_PLAYER
from kunstwerk_qt.rules.state import HAND_LIMIT

CONTINUATIONS = 600
TURNS = 28  # So many turns cover a whole game of two.
STANDARD_ERRORS = 4  # A smaller difference may be luck.

# A comparison trusts the networks less than a move does: more continuations shrink the luck, but
# not their error.
FARSIGHT = 0.95

Source = tuple[Cause, int | None]  # A cause, with the opponent's seat if it has one.
NOW = (Cause.THIS_PAINTING, None)
LATER = (Cause.LATER_PAINTINGS, None)
TOKENS = (Cause.TOKENS, None)


class Sequel:
    """Plays on from one move, and keeps the lead and each cause's measure in every continuation."""

    def __init__(self, viewpoint: Viewpoint, move: Move, luck: Luck, more_tokens: int = 0) -> None:
        state, search = viewpoint.state, Search(viewpoint, farsight=FARSIGHT)
        seat, continuations = state.seat, viewpoint.after(move, luck)
        mover = continuations.painters[seat]
        left = PAINTINGS_PER_PLAYER - len(state.player.paintings)
        mover.tokens = tokens = mover.tokens + more_tokens
        limits = list(map(search.limits, continuations.painters))
        self._taken: dict[int, Counter[Card]] = {}  # How often each seat takes each card first.
        sizes, guesses = [len(painter.hand) for painter in continuations.painters], []
        painted = mover.points if mover.left < left else None
        until_painted = HAND_LIMIT - len(state.player.hand)
        rounds = max(viewpoint.scaled(TURNS) // len(sizes), search.horizon, until_painted)
        for guess in search.guesses(continuations, rounds):
            guesses.append(guess)
            if painted is None and mover.left < left:
                painted = mover.points
            for other, painter in enumerate(continuations.painters):
                if len(painter.hand) > sizes[other] and other not in self._taken:
                    cards = viewpoint.worth_tables.table.cards
                    self._taken[other] = Counter(cards[card] for card in painter.hand[-1])
                sizes[other] = len(painter.hand)
        assert painted is not None
        scores = search.scores_after(guesses, continuations, limits)
        self.lead = search.lead(scores)
        finals = scores - TIE_BREAK * np.array([own.tokens for own in continuations.painters])
        self.measures: dict[Source, Array] = {
            NOW: painted - state.points(seat),
            LATER: (finals[seat] - painted) * (left > 1),
            TOKENS: tokens,
            **{
                (Cause.OPPONENT, opponent): own
                for opponent, own in enumerate(finals)
                if opponent != seat
            },
        }

    def likely_take(self, seat: int) -> Card | None:
        """Returns the card that a seat takes first in most continuations, if there is one."""
        taken = self._taken.get(seat, Counter())
        return next((card for card, times in taken.items() if 2 * times > taken.total()), None)

    def ahead_of(self, other: "Sequel", source: Source) -> Array:
        """Returns by how much this move does better than the other in one measure."""
        difference: Array = self.measures[source] - other.measures[source]
        return -difference if source[0] is Cause.OPPONENT else difference


def advantage(
    game: Game, move: Move, other: Move, reads_opponents: bool = True
) -> Advantage | None:
    """Returns how `move` beats `other`, or None unless it clearly does, and so by one measure.

    The luck is new: that which made a move the search's choice would flatter it.
    """
    viewpoint = Viewpoint(game, Level.MASTER, "edge", reads_opponents)
    luck = viewpoint.luck(viewpoint.scaled(CONTINUATIONS))
    better, worse = (Sequel(viewpoint, each, luck) for each in (move, other))
    gains = {source: better.ahead_of(worse, source) for source in better.measures}
    sources = [source for source, own in gains.items() if _is_clear(own, LEAST_DIFFERENCE)]
    if not (sources and _is_clear(better.lead - worse.lead, LEAST_ADVANTAGE)):
        return None
    # Tokens only turn into points later. They account for what giving them back would mend.
    mended = worse
    if TOKENS in sources:
        mended = Sequel(viewpoint, other, luck, int(gains[TOKENS][0]))
    shares = {source: better.ahead_of(mended, source).mean() for source in sources}
    shares[TOKENS] = np.mean(mended.lead - worse.lead)
    if sources == [TOKENS] and shares[TOKENS] < LEAST_DIFFERENCE:
        return None
    cause, opponent = source = max(sources, key=shares.__getitem__)
    points, now, later = (
        float(own.mean()) for own in (better.lead - worse.lead, gains[NOW], gains[LATER])
    )
    measured = float(better.measures[source].mean()), float(worse.measures[source].mean())
    found = Advantage(move, other, points, cause, measured, (now, later, points - now - later))
    if opponent is None:
        return found
    card = worse.likely_take(opponent)
    return replace(
        found, opponent=opponent, card=None if card == better.likely_take(opponent) else card
    )


def _is_clear(gains: Array, least: float) -> bool:
    return bool(gains.mean() >= max(least, STANDARD_ERRORS * gains.std() / np.sqrt(len(gains))))
