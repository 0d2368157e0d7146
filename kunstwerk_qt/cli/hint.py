"""`kunstwerk hint`: prints the computer's move for the player to act, and its reason."""

import argparse
from functools import partial

from kunstwerk_qt.cli import batch, notation
from kunstwerk_qt.players.advice.hints import advise
from kunstwerk_qt.rules.cards import Card
from kunstwerk_qt.rules.errors import IllegalMove
from kunstwerk_qt.rules.game import Game
from kunstwerk_qt.rules.scoring import ScoringCard
from kunstwerk_qt.rules.seats import Level
from kunstwerk_qt.storage import game_fields


def add_arguments(parser: argparse.ArgumentParser) -> None:
    batch.add_arguments(parser)
    levels = [level.value for level in Level]
    parser.add_argument("--level", choices=levels, default=Level.MASTER, help="(default: master)")


def run(options: argparse.Namespace) -> int:
    return batch.run(options, partial(_report, Level(options.level)))


def _report(level: Level, opened: Game) -> batch.Report:
    game = opened.after_vincent()
    if game.state.over:
        raise IllegalMove(IllegalMove.GAME_OVER)
    advice = advise(game, level)
    reason = advice.reason.render(name=_by_id)
    data: dict[str, object] = {"move": game_fields.of_move(advice.move), "reason": reason}
    lines = [
        f"{game.state.player.name} should {notation.in_words(game.state, advice.move)}",
        reason,
    ]
    if opened.state.vincents_turn:
        data["after"] = game_fields.of_move(game.moves[-1])
        lines.append(f"Vincent is first to {notation.in_words(opened.state, game.moves[-1])}.")
    return data, lines


def _by_id(value: object) -> object:
    return value.id if isinstance(value, Card | ScoringCard) else value
