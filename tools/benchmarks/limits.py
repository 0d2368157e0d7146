"""The computer's time and memory in the largest games that a file can hold."""

import os
import random
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations, product
from pathlib import Path

from kunstwerk_qt.content.deck import components
from kunstwerk_qt.players import baseline
from kunstwerk_qt.rules.cards import Bonus, Card, Element, Position, Subject
from kunstwerk_qt.rules.dealing import Plan, deal
from kunstwerk_qt.rules.game import Game
from kunstwerk_qt.rules.scoring import ScoringCard
from kunstwerk_qt.rules.seats import Seat
from kunstwerk_qt.rules.setup import MAX_DECK, MIN_DECK, Commission, Mode, Setup, Variant
from kunstwerk_qt.storage import game_file
from kunstwerk_qt.storage.saved_game import SavedGame
from kunstwerk_qt.storage.schema import MAX_COMMISSIONS
from tests.support import GAMES
from tools.benchmarks.figures import Figure, milliseconds
from tools.benchmarks.samples import NAMES

# The cards that can give the most ribbons, with the longest tables: the most holdings.
CARDS, POINTS = ("proximity", "repetition", "space", "symmetry"), (100, 250, 400, 600, 800, 999)
TABLES = (
    Plan(tuple(map(Seat, NAMES)), CARDS),
    Plan(tuple(map(Seat, NAMES[:2])), CARDS, vincent=True),
    Plan((Seat(NAMES[0]),), CARDS, mode=Mode.PUZZLE),
)
POSITIONS = 4  # Of each game.


def figures() -> Iterator[Figure]:
    standard = [deal(plan, components(), 1) for plan in TABLES]
    largest = [_enlarged(setup, size) for setup in standard for size in (MIN_DECK, 75, MAX_DECK)]
    largest.append(game_file.load(GAMES / "large-game.json").game.setup)
    varied = [deal(replace(plan, variants=frozenset(Variant)), components(), 1) for plan in TABLES]
    largest += [_enlarged(setup, size) for setup in varied for size in (MIN_DECK, MAX_DECK)]
    with tempfile.TemporaryDirectory() as folder:
        usual, worst = (_measured(each, Path(folder, "game.json")) for each in (standard, largest))
    for (what, unit), base, own in zip(
        (
            ("Slowest `hint` or `solve`, with its start", "ms"),
            ("Their peak memory", "MB"),
            ("Slowest answer in a game of masters and its review", "ms"),
            ("Peak memory of that process", "MB"),
        ),
        usual,
        worst,
        strict=True,
    ):
        yield Figure(what, base, own, unit)


def _enlarged(setup: Setup, size: int) -> Setup:
    """Returns the set-up with random cards that show as many symbols as they may."""
    chance = random.Random(size)
    swatches = [*product(Element, repeat=2), *((bonus,) for bonus in Bonus)]
    places = chance.choices(list(combinations(Position, 2)), k=size)
    deck = tuple(
        Card(f"card-{n}", tuple(chance.choice(swatches) if at in own else () for at in Position))
        for n, own in enumerate(places)
    )
    scoring = tuple(ScoringCard(card, POINTS) for card in CARDS)
    if not setup.commissions:
        return replace(setup, deck=deck, scoring=scoring)

    def subjects(count: int) -> tuple[Subject, ...]:
        return tuple(chance.sample(list(Subject), count))

    return replace(
        setup,
        deck=tuple(replace(card, subjects=subjects(2)) for card in deck),
        scoring=scoring,
        commissions=tuple(Commission(f"c{n}", subjects(4), 15 * n) for n in range(MAX_COMMISSIONS)),
    )


def _measured(setups: list[Setup], path: Path) -> list[float]:
    commands, sittings = [], []
    for setup in setups:
        game = baseline.play_out(Game(setup))
        for share in range(POSITIONS):
            game_file.save(path, SavedGame(game.up_to(len(game.steps) * share // POSITIONS)))
            for command in ("hint", "solve") if setup.mode is Mode.PUZZLE else ("hint",):
                commands.append(_run("-m", "kunstwerk_qt", command, path)[:2])
        game_file.save(path, SavedGame(Game(setup)))
        _, megabytes, output = _run("-m", f"{__package__}.long_sitting", path)
        sittings.append((float(output) * 1000, megabytes))
    return [max(column) for runs in (commands, sittings) for column in zip(*runs, strict=True)]


def _run(*arguments: str | Path) -> tuple[float, float, bytes]:
    """Runs Python, and returns its milliseconds, its peak in megabytes and what it printed."""
    results = []

    def run() -> None:
        with subprocess.Popen([sys.executable, *arguments], stdout=subprocess.PIPE) as process:
            assert process.stdout
            output = process.stdout.read()
            _, status, usage = os.wait4(process.pid, 0)
        if status:
            raise SystemExit(f"{arguments} failed.")
        results.append((usage.ru_maxrss / 1024, output))

    return milliseconds(run), *results[0]
