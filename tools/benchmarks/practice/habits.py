"""What each habit of good play is worth: a simple painter's score with it, and without it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import combinations, permutations
from statistics import fmean

from kunstwerk_qt.players import strengths
from kunstwerk_qt.players.tournament import intervals
from kunstwerk_qt.rules.cards import Card
from kunstwerk_qt.rules.game import Game
from kunstwerk_qt.rules.moves import Move, Paint, Take
from kunstwerk_qt.rules.scoring import total_points
from kunstwerk_qt.rules.setup import Setup
from kunstwerk_qt.rules.state import CARDS_PER_PAINTING, HAND_LIMIT, MARKET_SIZE, State
from tools.benchmarks.deals import VINCENT, Row, played, span

DEALS = 400
Player = Callable[[Game], Move]


@dataclass(frozen=True)
class SimplePainter:
    """Goes for the most points now, and counts a token as one point. Each field is a habit."""

    hand: int = HAND_LIMIT
    market: int = MARKET_SIZE
    reorders: bool = True
    token_worth: int = 1
    counts_bonus: bool = True

    def __call__(self, game: Game) -> Move:
        state, hand = game.state, game.state.player.hand
        if len(hand) >= self.hand:
            return Paint(tuple(card.id for card in self._best(state, hand)[1]))

        def worth(position: int) -> int:
            offer = state.market[position]
            tokens = self.token_worth * (offer.tokens - position)
            return self._best(state, (*hand, offer.card))[0] + tokens

        return Take(max(range(min(self.market, state.player.tokens + 1)), key=worth))

    def _best(self, state: State, cards: Sequence[Card]) -> tuple[int, tuple[Card, ...]]:
        stacks = (permutations if self.reorders else combinations)(cards, CARDS_PER_PAINTING)
        counted = slice(None if self.counts_bonus else -1)
        scored = ((total_points(state.appraise(0, own)[counted]), own) for own in stacks)
        return max(scored, key=lambda own: own[0], default=(0, ()))


# Each habit has a player with it, and one without.
HABITS: dict[str, tuple[Player, Player]] = {
    "Fill the hand": (SimplePainter(), SimplePainter(hand=CARDS_PER_PAINTING)),
    "Try other orders": (SimplePainter(), SimplePainter(reorders=False)),
    "Look at the whole market": (SimplePainter(), SimplePainter(market=1)),
    "Count the bonus": (SimplePainter(), SimplePainter(counts_bonus=False)),
    "Spend tokens": (SimplePainter(), SimplePainter(token_worth=3)),
    "Think ahead": (partial(strengths.choose, strength=7), SimplePainter()),
}


def figures() -> Iterator[Row]:
    for habit, scores in zip(
        HABITS, zip(*played(_scores, VINCENT, DEALS), strict=True), strict=True
    ):
        worth = intervals.mean([one - other for one, other in scores])
        means = (f"{fmean(own):.1f}" for own in zip(*scores, strict=True))
        yield Row([habit, *means, span(worth, ".1f")])


def _scores(setup: Setup) -> list[tuple[int, int]]:
    points = {player: _points(setup, player) for player in {*sum(HABITS.values(), ())}}
    return [(points[one], points[other]) for one, other in HABITS.values()]


def _points(setup: Setup, player: Player) -> int:
    game = Game(setup)
    while not game.state.over:
        game = game.play(player(game)).after_vincent()
    return game.state.points(0)
