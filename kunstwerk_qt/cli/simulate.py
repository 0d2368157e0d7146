"""`kunstwerk simulate`: plays computer matches, and prints scores and win rates."""

import argparse
import json
import os
import sys
import time
from collections.abc import Iterator
from contextlib import closing
from functools import partial

from kunstwerk_qt.cli import match_report, variant_flags, workers
from kunstwerk_qt.content.deck import components
from kunstwerk_qt.content.scenarios import scenarios
from kunstwerk_qt.players.tournament.games import STEPS, Showing, play_deal
from kunstwerk_qt.rules.dealing import Plan, deal
from kunstwerk_qt.rules.seats import Level, Rival, Seat
from kunstwerk_qt.rules.setup import Mode

PLAYERS = (*(level.value for level in Level), "baseline", *(rival.value for rival in Rival))
PLAYERS += tuple(STEPS)
SECONDS_BETWEEN_LINES = 10


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "--players",
        type=_players,
        default=["master", "baseline"],
        metavar="A,B",
        help=f"each of {', '.join(PLAYERS)} (default: master,baseline)",
    )
    add("--solo", action="store_true", help="each plays every deal alone, with Vincent")
    modes = [mode.value for mode in Mode]
    add("--mode", choices=modes, default=Mode.STANDARD, help="a puzzle is always played alone")
    add("--vincent", action="store_true", help="Vincent joins the table")
    variant_flags.add(parser)
    add("--scenario", choices=scenarios(), metavar="ID", help="(default: four cards at random)")
    add("--deals", type=_positive, default=100, metavar="N", help="(default: 100)")
    add("--seed", type=int, default=1, metavar="N", help="the first deal's number (default: 1)")
    add("--jobs", type=_positive, metavar="N", help="processes (default: one for each core)")
    add("--balance", action="store_true", help="also report on the scoring cards and the variants")
    add("--json", action="store_true", help="print the figures as one line of JSON")


def run(options: argparse.Namespace) -> int:
    mode = Mode(options.mode)
    alone = options.solo or mode is Mode.PUZZLE or len(options.players) == 1
    seats = tuple(Seat(str(seat)) for seat in range(1 if alone else len(options.players)))
    vincent = options.vincent or (alone and mode is Mode.STANDARD)
    plan = Plan(seats, mode=mode, vincent=vincent, variants=variant_flags.chosen(options))
    if options.scenario:
        plan = scenarios()[options.scenario].applied_to(plan)
    seeds = range(options.seed, options.seed + options.deals)
    ends = [deal(plan, components(), seed) for seed in (seeds[0], seeds[-1])]  # Checks the range.
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    played = workers.results(
        partial(play_deal, players=options.players),
        (deal(plan, components(), seed) for seed in seeds),
        min(options.jobs or cores or 1, options.deals),
    )
    with closing(played):
        deals = list(_with_progress(played, options.deals))
    figures = match_report.figures(options.players, deals, options.balance)
    if options.balance and plan.variants:
        figures["variants"] = match_report.of_variants(deals, ends[0])
    print(json.dumps(figures) if options.json else "\n".join(match_report.lines(figures, ends)))
    return 0


def _with_progress(
    deals: Iterator[list[list[Showing]]], total: int
) -> Iterator[list[list[Showing]]]:
    """Passes the deals on and shows progress: in one line on a terminal, elsewhere now and then."""
    start = told = time.monotonic()
    terminal = sys.stderr.isatty()
    print(f"0 of {total} deals", end="\r" if terminal else "\n", file=sys.stderr, flush=True)
    for done, played in enumerate(deals, 1):
        now, new_tenth = time.monotonic(), done * 10 // total > (done - 1) * 10 // total
        if terminal or new_tenth or done == 1 or now - told > SECONDS_BETWEEN_LINES:
            told, left = now, (now - start) * (total - done) / done
            end = "   \r" if terminal and done < total else "\n"
            print(f"{done} of {total} deals, {left:.0f} s to go", end=end, file=sys.stderr)
        yield played


def _players(text: str) -> list[str]:
    players = [name.strip().lower() for name in text.split(",")]
    if unknown := [name for name in players if name not in PLAYERS]:
        raise argparse.ArgumentTypeError(f"“{unknown[0]}” is not one of {', '.join(PLAYERS)}")
    return players


def _positive(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise argparse.ArgumentTypeError(f"“{text}” is not a whole number above 0")
    return int(text)
