"""Plays on from two moves under the same luck, and finds where the difference comes from."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from kunstwerk_qt.players.advice import contrast
from kunstwerk_qt.players.advice.advantages import (
    LEAST_ADVANTAGE,
    LEAST_DIFFERENCE,
    Advantage,
    Cause,
    Chances,
)
from kunstwerk_qt.players.master.search import Search
from kunstwerk_qt.players.simulation.continuations import MOST_ROUNDS, Luck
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
THREAT = 0.1  # An opponent who wins less often than this is not worth blocking.
SHOWN_SHARE = 0.5  # Two paintings are the reason if they differ by so much of the next one's gain.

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
                    cards = sorted(state.setup.deck, key=lambda card: card.id)  # As in the tables.
                    self._taken[other] = Counter(cards[card] for card in painter.hand[-1])
                sizes[other] = len(painter.hand)
        assert painted is not None
        scores = search.scores_after(guesses, continuations, limits)
        self.scores, self._search, self._move, self._luck = scores, search, move, luck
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

    def lead(self, ignored: Sequence[int] = ()) -> Array:
        return self._search.lead(self.scores, ignored)

    def win_shares(self) -> Array:
        """Returns how often each seat ends with the most points."""
        shares: Array = (self.scores == self.scores.max(axis=0)).mean(axis=1)
        return shares

    def points_by_source(self, seat: int) -> Array:
        """Plays on anew to the end, and returns a seat's points by source and continuation.

        Everybody fills their hand. Painting early goes by the majority of the continuations, and a
        close vote would shift points between the sources by more than any luck.
        """
        viewpoint = self._search.viewpoint
        continuations = viewpoint.after(self._move, self._luck)
        for _ in Search(viewpoint, patient=True).guesses(continuations, MOST_ROUNDS):
            pass
        state, painter = viewpoint.state, continuations.painters[seat]
        coloured = viewpoint.worth_tables.table.points_held[:, painter.holding]
        won = sum(own.points for own in state.players[seat].commissions)
        paid = np.broadcast_to(won + painter.commission_points, painter.points.shape)
        grey = painter.points - state.setup.seats[seat].head_start - coloured.sum(axis=0) - paid
        return np.vstack([coloured, grey, paid])

    def likely_take(self, seat: int) -> Card | None:
        """Returns the card that a seat takes first in most continuations, if there is one."""
        taken = self._taken.get(seat, Counter())
        return next((card for card, times in taken.items() if 2 * times > taken.total()), None)

    def ahead_of(self, other: "Sequel", source: Source) -> Array:
        """Returns by how much this move does better than the other in one measure."""
        difference: Array = self.measures[source] - other.measures[source]
        return -difference if source[0] is Cause.OPPONENT else difference


class Comparison:
    """Two moves of one position, each played on under the same luck.

    The luck is new: that which made a move the search's choice would flatter it.
    """

    def __init__(
        self, game: Game, move: Move, other: Move, reads_opponents: bool, purpose: str = "edge"
    ) -> None:
        self._moves = move, other
        self._viewpoint = viewpoint = Viewpoint(game, Level.MASTER, purpose, reads_opponents)
        self._luck = viewpoint.luck(viewpoint.scaled(CONTINUATIONS))
        self.better, self.worse = (Sequel(viewpoint, each, self._luck) for each in self._moves)
        wins = np.maximum(self.better.win_shares(), self.worse.win_shares())
        opponents = (seat for seat in range(len(wins)) if seat != game.state.seat)
        self.harmless = [seat for seat in opponents if wins[seat] < THREAT]

    def advantage(self) -> Advantage | None:
        """Returns how the first move beats the other, if it clearly does, and so by one measure."""
        better, worse = self.better, self.worse
        lead = better.lead(self.harmless) - worse.lead(self.harmless)
        counted = (source for source in better.measures if source[1] not in self.harmless)
        gains = {source: better.ahead_of(worse, source) for source in counted}
        sources = [source for source, own in gains.items() if _is_clear(own, LEAST_DIFFERENCE)]
        if not (sources and _is_clear(lead, LEAST_ADVANTAGE)):
            return None
        # Tokens only turn into points later. They account for what giving them back would mend.
        mended = worse
        if TOKENS in sources:
            mended = Sequel(self._viewpoint, self._moves[1], self._luck, int(gains[TOKENS][0]))
        shares = {source: better.ahead_of(mended, source).mean() for source in sources}
        shares[TOKENS] = np.mean(mended.lead(self.harmless) - worse.lead(self.harmless))
        if sources == [TOKENS] and shares[TOKENS] < LEAST_DIFFERENCE:
            return None
        cause, opponent = source = max(sources, key=shares.__getitem__)
        points, now, later = (float(own.mean()) for own in (lead, gains[NOW], gains[LATER]))
        measured = float(better.measures[source].mean()), float(worse.measures[source].mean())
        parts = now, later, points - now - later
        return Advantage(*self._moves, points, cause, measured, parts, opponent)

    def explained(self, found: Advantage) -> Advantage:
        """Adds what shows the advantage in the game's terms: two paintings, or else chances."""
        state, opponent = self._viewpoint.state, found.opponent
        if found.cause is Cause.THIS_PAINTING and (shown := contrast.between(state, *self._moves)):
            gain = shown.better.points - shown.worse.points
            if gain >= SHOWN_SHARE * found.parts[0]:
                return replace(found, contrast=shown)
        if opponent is None:
            return replace(found, chances=self._chances(state.seat, 1))
        card = self.worse.likely_take(opponent)
        card = None if card == self.better.likely_take(opponent) else card
        return replace(found, card=card, chances=self._chances(opponent, -1))

    def _chances(self, seat: int, sign: int) -> Chances | None:
        """Returns the seat's source that rises most, or with a `sign` of -1 falls most."""
        better, worse = (own.points_by_source(seat) for own in (self.better, self.worse))
        changes = sign * (better - worse)
        source = int(changes.mean(axis=1).argmax())
        if not _is_clear(changes[source], LEAST_DIFFERENCE):
            return None
        return Chances(source, float(better[source].mean()), float(worse[source].mean()))


def advantage(
    game: Game, move: Move, other: Move, reads_opponents: bool = True
) -> Advantage | None:
    """Returns how `move` beats `other` and why, or None unless it clearly does."""
    comparison = Comparison(game, move, other, reads_opponents)
    found = comparison.advantage()
    return comparison.explained(found) if found else None


def _is_clear(gains: Array, least: float) -> bool:
    return bool(gains.mean() >= max(least, STANDARD_ERRORS * gains.std() / np.sqrt(len(gains))))
