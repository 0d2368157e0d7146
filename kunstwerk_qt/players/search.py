"""Weighs moves by playing on from them, many times over, with the unseen cards dealt anew."""

import hashlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations, permutations

import numpy as np

from kunstwerk_qt.players import greed
from kunstwerk_qt.players.formulas import Array
from kunstwerk_qt.players.futures import Futures, Luck, Painter
from kunstwerk_qt.players.judgement import TIE_BREAK, trained
from kunstwerk_qt.players.outlook import outlook_for
from kunstwerk_qt.players.prospects import after_painting
from kunstwerk_qt.rules import turns
from kunstwerk_qt.rules.game import Game
from kunstwerk_qt.rules.moves import Move, Paint, Take
from kunstwerk_qt.rules.setup import MIN_DECK
from kunstwerk_qt.rules.state import CARDS_PER_PAINTING, MARKET_SIZE, State
from kunstwerk_qt.rules.variants import commissions, mirror

CONTINUATIONS = 320  # Played at once, for each move.
HORIZON = 4  # Rounds after which the judgement's guess stands in for the final score.
# A move is dropped when it trails the leader by this many standard errors.
CONFIDENCE = 2.0
# In steps: how far a rival may trail the leading one and still be worth hindering.
RIVALRY = 12
# In steps: a lead counts for less and less as it grows past this, since a win is a win.
SAFE_LEAD = 40
# A rival is expected to stay greedy if at least this share of their takes was.
GREEDY_SHARE = 0.8


Liking = Callable[[Move], float]  # In points: what a move seems to be worth beyond its effect.


@dataclass(frozen=True)
class Option:
    move: Move
    guess: float  # The judgement's, of the mover's final score.


class Search:
    """It reads only what all have seen: the box as a set of cards, and never the seed."""

    horizon = HORIZON

    def __init__(
        self,
        game: Game,
        purpose: str = "move",
        reads_rivals: bool = True,
        liking: Liking = lambda move: 0,
    ) -> None:
        """Different purposes draw different luck. Unread rivals are expected to play well."""
        self._state = state = game.state
        self._liking = cache(liking)
        self._judgement, self.outlook = trained(), outlook_for(game.setup)
        self.outlook.prepare_for(game)
        self.chance = np.random.default_rng(_fingerprint(state, purpose))
        rivals = (seat for seat in range(len(state.players)) if seat != state.seat)
        self._greedy = [
            seat for seat in rivals if reads_rivals and self._has_been_greedy(game, seat)
        ]

    @property
    def takes_to_read(self) -> int:
        """Before so many, no rival counts as greedy."""
        return 0

    def luck(self, count: int = CONTINUATIONS) -> Luck:
        patrons, hidden = (
            self.outlook.patrons,
            commissions.remaining(self._state)[commissions.OPEN :],
        )
        pile = sorted(patrons.index[each.id] for each in hidden) if patrons else []
        return Luck.drawn(self._unseen(self._state), count, self.chance, pile)

    def takes(self) -> list[Option]:
        """From the left."""
        takes = map(Take, range(MARKET_SIZE))
        legal = [take for take in takes if not turns.objection(self._state, take)]
        if not legal:
            return []
        guesses = self._judgement.of_takes(self._futures(self.luck(1)))
        return [Option(own, float(guesses[own.position, 0]) + self._liking(own)) for own in legal]

    def paintings(self) -> list[list[Option]]:
        """For each three cards of the hand, the orders that differ in ribbons, the best first."""
        futures, player, table = self._futures(self.luck(1)), self._state.player, self.outlook.table
        holding, triples = table.holding(player.ribbons), []
        for triple in combinations([card.id for card in player.hand], CARDS_PER_PAINTING):
            background = self._best_background(futures, triple)
            ways = (
                move
                for order in permutations(triple)
                for move in mirror.choices(self._state, Paint(order, background))
                if mirror.price_of(move) <= player.tokens
            )
            stacks = [(move, table.outcome_of(move)) for move in sorted(ways, key=mirror.price_of)]
            orders: dict[tuple[int, int], Paint] = {}
            for move, outcome in sorted(stacks, key=lambda stack: -table.gain[holding, stack[1]]):
                after = table.after[holding, outcome]
                if (after, 0) not in orders:  # Or as much is to be had for nothing.
                    orders.setdefault((after, mirror.price_of(move)), move)
            options = [Option(move, self._guess(futures, move)) for move in orders.values()]
            triples.append(sorted(options, key=lambda option: -option.guess))
        return triples

    def best(self, moves: Sequence[Move], turns_to_simulate: int) -> Move:
        return self.ranking(moves, turns_to_simulate)[0]

    def ranking(self, moves: Sequence[Move], turns_to_simulate: int) -> list[Move]:
        """Spends the budget on the moves that could still be the best."""
        merits = {move: np.empty(0) for move in moves}
        dropped: list[Move] = []
        cost = CONTINUATIONS * self.horizon * len(self._state.players)
        while len(merits) > 1 and turns_to_simulate > 0:
            luck = self.luck(self.scaled(CONTINUATIONS))
            turns_to_simulate -= cost * len(merits)
            for move, earlier in merits.items():
                scores = self.final_scores(move, luck)
                scores[self._state.seat] += self._liking(move)
                merits[move] = np.append(earlier, self._merit(scores))
            top = max(merits.values(), key=np.mean)
            for move in sorted(merits, key=lambda move: merits[move].sum()):
                if merits[move] is not top and not _may_catch_up(top - merits[move]):
                    dropped.insert(0, move)
                    del merits[move]
        return sorted(merits, key=lambda move: -merits[move].sum()) + dropped

    def scaled(self, effort: int) -> int:
        """With a larger deck each turn takes longer, and so does all before the first."""
        return effort * MIN_DECK**2 // self.outlook.size**2

    def final_scores(self, move: Move | None, luck: Luck, possible: bool = False) -> Array:
        """By seat and continuation. With no move, the position itself is judged.

        A guess can overshoot. For showing, `possible` keeps it within what the tables allow.
        """
        futures = self.after(move, luck)
        painters = futures.painters
        scores = np.zeros((len(painters), futures.count))
        for turns_left in range(self.horizon * len(painters), 0, -1):
            if futures.over:
                break
            if futures.painter.greedy and turns_left > len(painters):
                greed.play_turn(futures)  # Only a seat's last guess is used.
            else:
                seat = futures.seat
                scores[seat] = self._judgement.play_turn(futures)
        for seat, painter in enumerate(painters):
            if not painter.left:
                scores[seat] = painter.points + TIE_BREAK * painter.tokens
            elif possible:
                scores[seat] = np.clip(scores[seat], *self.limits(painter))
        return scores

    def after(self, move: Move | None, luck: Luck) -> Futures:
        futures = self._futures(luck)
        if isinstance(move, Paint):
            futures.paint(*self._painting(futures, move), self._background(futures, move))
        elif move:
            futures.take(np.full(futures.count, move.position))
        return futures

    def limits(self, painter: Painter) -> tuple[Array, Array]:
        """The lowest and the highest final score that the tables allow."""
        extremes = self.outlook.table.extremes[painter.left]
        fewest, most = (painter.points + each[painter.holding] for each in extremes)
        return fewest, most + painter.demand.most_to_come()

    def lead(self, scores: Array) -> Array:
        """The mover's score, less that of the rivals who matter."""
        lead: Array = scores[self._state.seat]
        rivals = np.delete(scores, self._state.seat, axis=0)
        if len(rivals):
            weights = np.exp((rivals - rivals.max(axis=0)) / (RIVALRY * self.outlook.step))
            lead = lead - np.average(rivals, axis=0, weights=weights)
        return lead

    def _merit(self, scores: Array) -> Array:
        lead = self.lead(scores)
        if self._state.setup.solo:
            return lead
        share = lead / (SAFE_LEAD * self.outlook.step)
        # The straight part keeps it playing for points when the game is as good as decided.
        merit: Array = np.tanh(1.5 * share) + 0.1 * share
        return merit

    def _futures(self, luck: Luck) -> Futures:
        return Futures(self._state, self.outlook, luck, self._greedy)

    def _unseen(self, state: State) -> list[int]:
        return sorted(self.outlook.table.index[card.id] for card in state.box)

    def _has_been_greedy(self, game: Game, seat: int) -> bool:
        matches = []
        for step in game.steps:
            if isinstance(step.move, Take) and step.before.seat == seat:
                luck = Luck.drawn(self._unseen(step.before), 1, self.chance)
                expected = greed.positions(Futures(step.before, self.outlook, luck))
                matches.append(bool(expected[0] == step.move.position))
        return len(matches) >= self.takes_to_read and sum(matches) >= GREEDY_SHARE * len(matches)

    def _guess(self, futures: Futures, move: Paint) -> float:
        prospects = after_painting(futures, *self._painting(futures, move))
        return float(self._judgement.final_scores(prospects, futures)[0, 0]) + self._liking(move)

    def _painting(self, futures: Futures, move: Paint) -> tuple[Array, Array]:
        kept = [card.id not in move.cards for card in self._state.player.hand]
        outcomes = np.full(futures.count, self.outlook.table.outcome_of(move))
        return outcomes, futures.painter.hand[kept]

    def _background(self, futures: Futures, move: Paint) -> Array:
        own = commissions.allowed_backgrounds(self._state, self._state.seat)
        return np.full(futures.count, own.index(move.background) if own and move.background else 0)

    def _best_background(self, futures: Futures, cards: Sequence[str]) -> str | None:
        own = commissions.allowed_backgrounds(self._state, self._state.seat)
        demand, index = futures.painter.demand, self.outlook.table.index
        shown = demand.shown(*(np.array([index[card]]) for card in cards))
        return own[demand.best_background(shown)[0]] if own else None


def _may_catch_up(deficits: Array) -> bool:
    return bool(deficits.mean() < CONFIDENCE * deficits.std() / np.sqrt(len(deficits)))


def _fingerprint(state: State, purpose: str) -> int:
    """The search's own chance follows from the open cards, so a position has one answer."""
    market = [(offer.card.id, offer.tokens) for offer in state.market]
    players = [([card.id for card in p.hand], p.tokens, p.ribbons) for p in state.players]
    seen = repr((market, players, state.seat, purpose))
    return int.from_bytes(hashlib.sha256(seen.encode()).digest())
