"""`kunstwerk solve`: prints the best possible finish of a Solo Puzzle."""

import argparse

from kunstwerk_qt.cli import batch, notation
from kunstwerk_qt.players.solver.puzzle import solve
from kunstwerk_qt.rules.game import Game
from kunstwerk_qt.storage import game_fields

add_arguments = batch.add_arguments


def run(options: argparse.Namespace) -> int:
    return batch.run(options, _report)


def _report(game: Game) -> batch.Report:
    solution = solve(game.state)
    lines = [f"the best possible score is {solution.points}"]
    for move in solution.moves:
        lines.append(f"  {len(game.steps) + 1}. {notation.in_words(game.state, move)}")
        game = game.play(move)
    moves = [game_fields.of_move(move) for move in solution.moves]
    return {"points": solution.points, "moves": moves}, lines
