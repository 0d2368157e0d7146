"""Computer players against each other, on deals that each of them plays from every seat."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, replace

from kunstwerk_qt.players import baseline, strengths
from kunstwerk_qt.players.rivals import styles
from kunstwerk_qt.progress import rivals
from kunstwerk_qt.rules import outcome
from kunstwerk_qt.rules.game import Game
from kunstwerk_qt.rules.moves import Move
from kunstwerk_qt.rules.seats import STRENGTHS, Level, Rival
from kunstwerk_qt.rules.setup import Setup

BASELINE = "baseline"
STEPS = {f"step{strength}": strength for strength in STRENGTHS}


@dataclass(frozen=True)
class Showing:
    """How one player did in one game."""

    points: int
    win: float  # A shared win is split.
    ribbons: dict[str, int]  # By scoring card.
    seconds: tuple[float, ...]  # For each move.
    seat: int
    commissions: tuple[str, ...]  # The ids of those won.
    turned: int  # Paintings with a turned card.


def play_deal(setup: Setup, players: Sequence[str]) -> list[list[Showing]]:
    """Plays a deal with each player in every seat, and returns the showings by player and game.

    In a solo game they take turns at the deal, and whoever scores most has won it.
    """
    if setup.solo:
        alone = [_play(setup, [player])[0] for player in players]
        best = [showing.points == max(s.points for s in alone) for showing in alone]
        return [[replace(s, win=won / sum(best))] for s, won in zip(alone, best, strict=True)]
    count = len(players)
    games = [_play(setup, [*players[start:], *players[:start]]) for start in range(count)]
    return [
        [game[(own - start) % count] for start, game in enumerate(games)] for own in range(count)
    ]


def move_of(player: str, game: Game) -> Move:
    """Returns the move of a player, who is named by a level, a rival, a step or BASELINE."""
    if player in STEPS:
        return strengths.choose(game, STEPS[player])
    if player == BASELINE:
        return baseline.choose(game.state)
    if player in tuple(Rival):
        return styles.choose(game, rivals.LEVELS[Rival(player)], Rival(player))
    return styles.choose(game, Level(player))


def _play(setup: Setup, players: Sequence[str]) -> list[Showing]:
    game = Game(setup)
    seconds: list[list[float]] = [[] for _ in players]
    while not game.state.over:
        seat, start = game.state.seat, time.perf_counter()
        move = move_of(players[seat], game)
        seconds[seat].append(time.perf_counter() - start)
        game = game.play(move).after_vincent()
    state, winners = game.state, outcome.winners(game.state)
    return [
        Showing(
            state.points(seat),
            (seat in winners) / len(winners),
            dict(zip((card.id for card in setup.scoring), own.ribbons, strict=False)),
            tuple(seconds[seat]),
            seat,
            tuple(commission.id for commission in own.commissions),
            sum(painting.mirrored is not None for painting in own.paintings),
        )
        for seat, own in enumerate(state.players)
    ]
