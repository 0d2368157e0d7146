"""Plays on from two moves under the same luck, and finds where the difference comes from."""

from collections import Counter
from dataclasses import replace

import numpy as np

from kunstwerk_qt.players.edges import LEAST_DIFFERENCE, LEAST_EDGE, Cause, Edge
from kunstwerk_qt.players.formulas import Array
from kunstwerk_qt.players.futures import Luck
from kunstwerk_qt.players.judgement import TIE_BREAK
from kunstwerk_qt.players.master.search import MasterSearch
from kunstwerk_qt.rules.cards import Card
from kunstwerk_qt.rules.game import Game
from kunstwerk_qt.rules.moves import Move
from kunstwerk_qt.rules.setup import PAINTINGS_PER_PLAYER
from kunstwerk_qt.rules.state import HAND_LIMIT, State

CONTINUATIONS = 600
TURNS = 28  # That is all of a game of two.
STANDARD_ERRORS = 4  # A smaller difference may be luck.

Source = tuple[Cause, int | None]  # With the rival's seat.
NOW, LATER, TOKENS = (
    (Cause.THIS_PAINTING, None),
    (Cause.LATER_PAINTINGS, None),
    (Cause.TOKENS, None),
)


class LongSearch(MasterSearch):
    """It trusts the networks less: more continuations shrink the luck, but not their error."""

    farsight = 0.95


class Sequel:
    """What follows one move. Arrays are by continuation."""

    def __init__(
        self, search: LongSearch, state: State, move: Move, luck: Luck, more_tokens: int = 0
    ) -> None:
        seat, futures = state.seat, search.after(move, luck)
        mover, left = futures.painters[seat], PAINTINGS_PER_PLAYER - len(state.player.paintings)
        mover.tokens = tokens = mover.tokens + more_tokens
        limits = list(map(search.limits, futures.painters))
        self._taken: dict[int, Counter[Card]] = {}  # By seat: the first card that each takes.
        sizes, guesses = [len(painter.hand) for painter in futures.painters], []
        painted = mover.points if mover.left < left else None
        until_painted = HAND_LIMIT - len(state.player.hand)
        rounds = max(search.scaled(TURNS) // len(sizes), search.horizon, until_painted)
        for guess in search.guesses(futures, rounds):
            guesses.append(guess)
            if painted is None and mover.left < left:
                painted = mover.points
            for other, painter in enumerate(futures.painters):
                if len(painter.hand) > sizes[other] and other not in self._taken:
                    cards = search.outlook.table.cards
                    self._taken[other] = Counter(cards[card] for card in painter.hand[-1])
                sizes[other] = len(painter.hand)
        assert painted is not None
        scores = search.scores_after(guesses, futures, limits)
        self.lead = search.lead(scores)
        finals = scores - TIE_BREAK * np.array([own.tokens for own in futures.painters])
        self.measures: dict[Source, Array] = {
            NOW: painted - state.points(seat),
            LATER: (finals[seat] - painted) * (left > 1),
            TOKENS: tokens,
            **{(Cause.RIVAL, rival): own for rival, own in enumerate(finals) if rival != seat},
        }

    def likely_take(self, seat: int) -> Card | None:
        taken = self._taken.get(seat, Counter())
        return next((card for card, times in taken.items() if 2 * times > taken.total()), None)

    def ahead_of(self, other: "Sequel", source: Source) -> Array:
        difference: Array = self.measures[source] - other.measures[source]
        return -difference if source[0] is Cause.RIVAL else difference


def edge(game: Game, move: Move, other: Move, reads_rivals: bool = True) -> Edge | None:
    """None unless the first move is clearly the better, and clearly so by one measure.

    The luck is new: that which made a move the search's choice would flatter it.
    """
    state, search = game.state, LongSearch(game, "edge", reads_rivals)
    luck = search.luck(search.scaled(CONTINUATIONS))
    better, worse = (Sequel(search, state, each, luck) for each in (move, other))
    gains = {source: better.ahead_of(worse, source) for source in better.measures}
    sources = [source for source, own in gains.items() if _is_clear(own, LEAST_DIFFERENCE)]
    if not (sources and _is_clear(better.lead - worse.lead, LEAST_EDGE)):
        return None
    # Tokens only turn into points later. They account for what giving them back would mend.
    mended = worse
    if TOKENS in sources:
        mended = Sequel(search, state, other, luck, int(gains[TOKENS][0]))
    shares = {source: better.ahead_of(mended, source).mean() for source in sources}
    shares[TOKENS] = np.mean(mended.lead - worse.lead)
    if sources == [TOKENS] and shares[TOKENS] < LEAST_DIFFERENCE:
        return None
    cause, rival = source = max(sources, key=shares.__getitem__)
    points, now, later = (
        float(own.mean()) for own in (better.lead - worse.lead, gains[NOW], gains[LATER])
    )
    measured = float(better.measures[source].mean()), float(worse.measures[source].mean())
    found = Edge(move, other, points, cause, measured, (now, later, points - now - later))
    if rival is None:
        return found
    card = worse.likely_take(rival)
    return replace(found, rival=rival, card=None if card == better.likely_take(rival) else card)


def _is_clear(gains: Array, least: float) -> bool:
    return bool(gains.mean() >= max(least, STANDARD_ERRORS * gains.std() / np.sqrt(len(gains))))
