"""kunstwerk new"""

import argparse
import sys
from pathlib import Path

from kunstwerk_qt.cli import variant_flags
from kunstwerk_qt.rules.chance import fresh_seed
from kunstwerk_qt.rules.dealing import Plan, deal
from kunstwerk_qt.rules.game import Game
from kunstwerk_qt.rules.setup import Mode, Seat
from kunstwerk_qt.storage.catalogue import components, scenarios
from kunstwerk_qt.storage.errors import FileError
from kunstwerk_qt.storage.game_file import SavedGame, save, to_bytes


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--players", metavar="A,B", help="names in turn order (default: two, or one in a puzzle)"
    )
    parser.add_argument("--mode", choices=[mode.value for mode in Mode], default=Mode.STANDARD)
    parser.add_argument("--vincent", action="store_true", help="Vincent joins 1 to 3 players")
    variant_flags.add(parser)
    parser.add_argument(
        "--scenario",
        choices=scenarios(),
        metavar="ID",
        help=f"{', '.join(scenarios())} (default: four scoring cards at random)",
    )
    parser.add_argument("--seed", type=int, metavar="N", help="the deal's number (default: random)")
    parser.add_argument(
        "--out", type=Path, metavar="FILE", help="write it there, and print nothing"
    )


def run(options: argparse.Namespace) -> int:
    mode = Mode(options.mode)
    if options.players is None:
        names = ["Player 1"] if mode is Mode.PUZZLE else ["Player 1", "Player 2"]
    else:
        names = [_as_typed(name).strip() for name in options.players.split(",")]
    variants = variant_flags.chosen(options)
    plan = Plan(tuple(map(Seat, names)), mode=mode, vincent=options.vincent, variants=variants)
    if options.scenario:
        plan = scenarios()[options.scenario].applied_to(plan)
    seed = fresh_seed() if options.seed is None else options.seed
    saved = SavedGame(Game(deal(plan, components(), seed)))
    if not options.out:
        sys.stdout.write(to_bytes(saved).decode())
        return 0
    try:
        save(options.out, saved)
    except FileError as error:
        print(f"{options.out}: {error}", file=sys.stderr)
        return 1
    return 0


def _as_typed(argument: str) -> str:
    """In an ASCII locale, UTF-8 arguments arrive as escaped bytes."""
    try:
        return argument.encode("utf-8", "surrogateescape").decode()
    except UnicodeError:
        return argument
