"""`kunstwerk new`: deals a game, and prints or writes its file."""

import argparse
import sys
from pathlib import Path

from kunstwerk_qt.cli import variant_flags
from kunstwerk_qt.content import stages
from kunstwerk_qt.content.deck import components
from kunstwerk_qt.content.scenarios import scenarios
from kunstwerk_qt.progress import career
from kunstwerk_qt.progress.career import STAGES
from kunstwerk_qt.rules.chance import fresh_seed
from kunstwerk_qt.rules.dealing import Plan, deal
from kunstwerk_qt.rules.game import Game
from kunstwerk_qt.rules.seats import Seat
from kunstwerk_qt.rules.setup import Mode, Setup, Variant
from kunstwerk_qt.storage.errors import FileError
from kunstwerk_qt.storage.game_file import save, to_bytes
from kunstwerk_qt.storage.saved_game import SavedGame


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--players", metavar="A,B", help="names in turn order (default: two, or one in a puzzle)"
    )
    parser.add_argument("--mode", choices=[mode.value for mode in Mode])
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
        "--stage",
        type=int,
        choices=range(1, STAGES + 1),
        metavar="N",
        help=f"a stage of the career, 1 to {STAGES}; it leaves only the player's name to choose",
    )
    parser.add_argument(
        "--out", type=Path, metavar="FILE", help="write it there, and print nothing"
    )
    parser.set_defaults(refuse=parser.error)


def run(options: argparse.Namespace) -> int:
    saved = SavedGame(Game(_stage(options) if options.stage else _free_game(options)))
    if not options.out:
        sys.stdout.write(to_bytes(saved).decode())
        return 0
    try:
        save(options.out, saved)
    except FileError as error:
        print(f"{options.out}: {error}", file=sys.stderr)
        return 1
    return 0


def _free_game(options: argparse.Namespace) -> Setup:
    mode, variants = Mode(options.mode or Mode.STANDARD), variant_flags.chosen(options)
    seats = _seats(options, 1 if mode is Mode.PUZZLE else 2)
    plan = Plan(seats, mode=mode, vincent=options.vincent, variants=variants)
    if options.scenario:
        plan = scenarios()[options.scenario].applied_to(plan)
    return deal(plan, components(), fresh_seed() if options.seed is None else options.seed)


def _stage(options: argparse.Namespace) -> Setup:
    player, *others = _seats(options, 1)
    for name in ("mode", "vincent", *Variant, "scenario", "seed"):
        if getattr(options, name) is not None and getattr(options, name) is not False:
            options.refuse(f"a stage is a fixed deal, so --stage cannot go with --{name}")
    if others:
        options.refuse("a stage brings its own rivals, so --players takes one name")
    return career.setup_of(stages.installed()[options.stage].stage, player, components())


def _seats(options: argparse.Namespace, usual_count: int) -> tuple[Seat, ...]:
    if options.players is None:
        return tuple(Seat(f"Player {number + 1}") for number in range(usual_count))
    return tuple(Seat(_as_typed(name).strip()) for name in options.players.split(","))


def _as_typed(argument: str) -> str:
    """Returns an argument as it was typed. In an ASCII locale, UTF-8 arrives as escaped bytes."""
    try:
        return argument.encode("utf-8", "surrogateescape").decode()
    except UnicodeError:
        return argument
