"""Where the master loses points of lead to a far deeper search, by the painting that it is at."""

from collections.abc import Iterator

import numpy as np

from kunstwerk_qt.players import levels
from kunstwerk_qt.players.master import networks
from kunstwerk_qt.players.master.search import Search
from kunstwerk_qt.players.master.turns import Turn
from kunstwerk_qt.players.shortlist.candidates import Shortlist, best_first
from kunstwerk_qt.players.simulation.continuations import MOST_ROUNDS
from kunstwerk_qt.players.simulation.viewpoint import Viewpoint
from kunstwerk_qt.players.tables.arrays import Array
from kunstwerk_qt.players.tournament import intervals
from kunstwerk_qt.rules.game import Game
from kunstwerk_qt.rules.moves import Move, Take
from kunstwerk_qt.rules.seats import Level
from kunstwerk_qt.rules.setup import PAINTINGS_PER_PLAYER, Setup
from kunstwerk_qt.rules.state import HAND_LIMIT
from tools.benchmarks.deals import DUEL, PUZZLE, VINCENT, Row, played, span

TABLES = {"With Vincent": (VINCENT, 30), "Solo Puzzle": (PUZZLE, 30), "Two masters": (DUEL, 12)}
TURNS, PAINTINGS, EARLY_PAINTINGS = 2_000_000, 16, 4
CONTINUATIONS = 2000  # New ones, for the loss: those that chose a move would flatter it.


def figures() -> Iterator[Row]:
    for name, (plan, deals) in TABLES.items():
        losses = np.array(played(_losses, plan, deals))
        for who, own in zip(("networks alone", "master"), losses.transpose(1, 0, 2), strict=True):
            by_painting = (f"{loss:.2f}" for loss in own.mean(axis=0))
            total = span(intervals.mean(own.sum(axis=1).tolist()), ".2f")
            yield Row([f"{name}, {who}", str(deals), *by_painting, total])


def _losses(setup: Setup) -> Array:
    """Returns a player's loss in one game by painting, for the networks alone and the master."""
    game, losses = Game(setup), np.zeros((2, PAINTINGS_PER_PLAYER))
    while not game.state.over:
        move = levels.choose(game, Level.MASTER)
        viewpoint = Viewpoint(game, Level.MASTER, "deep", reads_opponents=False)
        search = Search(viewpoint, horizon=MOST_ROUNDS, farsight=0.95)
        best = search.ranking(_candidates(viewpoint), TURNS, levels.indifferent)[0]
        luck = viewpoint.luck(CONTINUATIONS)
        chosen = _first_choice(viewpoint) or move, move
        if set(chosen) != {best}:
            leads = {own: search.lead(search.final_scores(own, luck)) for own in {best, *chosen}}
            painting = len(game.state.player.paintings)
            losses[:, painting] += [np.mean(leads[best] - leads[own]) for own in chosen]
        game = game.play(move).after_vincent()
    return losses / len(setup.seats)


def _candidates(viewpoint: Viewpoint) -> list[Move]:
    shortlist = Shortlist(viewpoint, levels.indifferent)
    takes = shortlist.takes()
    paintings = best_first(own for orders in shortlist.paintings() for own in orders)
    return [own.move for own in takes + paintings[: EARLY_PAINTINGS if takes else PAINTINGS]]


def _first_choice(viewpoint: Viewpoint) -> Move | None:
    """The networks' take. Where they would paint, the master's move stands in."""
    turn = Turn(viewpoint.after(None, viewpoint.luck(1)), networks.trained)
    takes = len(viewpoint.state.player.hand) < HAND_LIMIT and not turn.early_share
    return Take(int(turn.kinds[0].best[0])) if takes else None
