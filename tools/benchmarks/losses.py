"""Where the master loses points of lead to a far deeper search, by the painting that it is at."""

from collections.abc import Iterator

import numpy as np

from kunstwerk_qt.players import intervals, levels
from kunstwerk_qt.players.formulas import Array
from kunstwerk_qt.players.futures import MOST_ROUNDS
from kunstwerk_qt.players.master import networks
from kunstwerk_qt.players.master.search import MasterSearch
from kunstwerk_qt.players.master.turns import Turn
from kunstwerk_qt.rules.game import Game
from kunstwerk_qt.rules.moves import Move, Take
from kunstwerk_qt.rules.seats import Level
from kunstwerk_qt.rules.setup import PAINTINGS_PER_PLAYER, Setup
from kunstwerk_qt.rules.state import HAND_LIMIT
from tools.benchmarks.deals import DUEL, PUZZLE, VINCENT, Row, played, span

TABLES = {"With Vincent": (VINCENT, 30), "Solo Puzzle": (PUZZLE, 30), "Two masters": (DUEL, 12)}
TURNS, PAINTINGS, EARLY_PAINTINGS = 2_000_000, 16, 4
CONTINUATIONS = 2000  # New ones, for the loss: those that chose a move would flatter it.


class DeepSearch(MasterSearch):
    horizon, farsight = MOST_ROUNDS, 0.95


def figures() -> Iterator[Row]:
    for name, (plan, deals) in TABLES.items():
        losses = np.array(played(_losses, plan, deals))
        for who, own in zip(("networks alone", "master"), losses.transpose(1, 0, 2), strict=True):
            by_painting = (f"{loss:.2f}" for loss in own.mean(axis=0))
            total = span(intervals.mean(own.sum(axis=1).tolist()), ".2f")
            yield Row([f"{name}, {who}", str(deals), *by_painting, total])


def _losses(setup: Setup) -> Array:
    """For a player and a game: by the networks alone and the master, and by painting."""
    game, losses = Game(setup), np.zeros((2, PAINTINGS_PER_PLAYER))
    while not game.state.over:
        move = levels.choose(game, Level.MASTER)
        search = DeepSearch(game, "deep", reads_rivals=False)
        best, luck = search.best(candidates(search), TURNS), search.luck(CONTINUATIONS)
        chosen = _first_choice(search, game) or move, move
        if set(chosen) != {best}:
            leads = {own: search.lead(search.final_scores(own, luck)) for own in {best, *chosen}}
            painting = len(game.state.player.paintings)
            losses[:, painting] += [np.mean(leads[best] - leads[own]) for own in chosen]
        game = game.play(move).after_vincent()
    return losses / len(setup.seats)


def candidates(search: DeepSearch) -> list[Move]:
    takes, paintings = search.takes(), [own for orders in search.paintings() for own in orders]
    paintings.sort(key=lambda option: -option.guess)
    return [option.move for option in takes + paintings[: EARLY_PAINTINGS if takes else PAINTINGS]]


def _first_choice(search: MasterSearch, game: Game) -> Move | None:
    """The networks' take. Where they would paint, the master's move stands in."""
    turn = Turn(search.after(None, search.luck(1)), networks.trained)
    takes = len(game.state.player.hand) < HAND_LIMIT and not turn.early_share
    return Take(int(turn.kinds[0].best[0])) if takes else None
