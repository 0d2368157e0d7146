"""How often players of a fixed strength win their even matches, as the computer settles on them."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from statistics import fmean

from kunstwerk_qt.content.deck import components
from kunstwerk_qt.players import strengths
from kunstwerk_qt.players.tournament import intervals
from kunstwerk_qt.players.tournament.games import move_of
from kunstwerk_qt.progress import even_match
from kunstwerk_qt.rules import dealing
from kunstwerk_qt.rules.game import Game
from kunstwerk_qt.rules.setup import Setup
from tools.benchmarks.deals import DUEL, Row, played, span

SETTLING, COUNTED = 10, 10  # The games before the count begins, and those in it.
CAREERS = {"pippa": 30, "novice": 30, "baseline": 30, "skilled": 30, "master": 10}


def figures() -> Iterator[Row]:
    for player, count in CAREERS.items():
        careers = played(partial(_career, player), DUEL, count)
        wins = (
            intervals.share([bout.margin > 0 for own in careers for bout in own[part]])
            for part in (slice(SETTLING // 2, SETTLING), slice(SETTLING, None))
        )
        step = fmean(own[SETTLING].strength for own in careers)
        yield Row([player, str(count), f"{step:.1f}", *(span(own, ".0%") for own in wins)])


def _career(player: str, first: Setup) -> list[even_match.Bout]:
    """Plays one even match after another, as rematches, with the first seat as the person."""
    bouts: list[even_match.Bout] = []
    person, computer = first.seats
    for number in range(SETTLING + COUNTED):
        strength = even_match.strength_for([even_match.form(bouts)])
        seats = person, even_match.at_strength(computer, strength)
        plan = replace(DUEL, seats=seats, start=(own := number % 2))
        game = Game(dealing.deal(plan, components(), first.seed * 1000 + number))
        while not game.state.over:
            ours = game.state.seat == own
            game = game.play(move_of(player, game) if ours else strengths.choose(game, strength))
        bouts += filter(None, [even_match.bout_of(game.state, own)])
    return bouts
