"""The master against that of version 0.1.0, whose own code runs in a process of its own."""

import io
import json
import subprocess
import sys
import tarfile
import tempfile
import time
from collections.abc import Iterator
from functools import cache, partial
from pathlib import Path
from statistics import fmean

from kunstwerk_qt.players import intervals, levels
from kunstwerk_qt.rules import outcome
from kunstwerk_qt.rules.game import Game
from kunstwerk_qt.rules.moves import Move
from kunstwerk_qt.rules.seats import Level
from kunstwerk_qt.rules.setup import Setup
from kunstwerk_qt.storage import game_file, saved_game
from kunstwerk_qt.storage.schema import MoveEntry
from tools.benchmarks.deals import DUEL, Row, played, span, times

COMMIT, DEALS = "04aea64", 400
# It answers each game file with a move. `kunstwerk hint` would make its tables anew each time.
PLAYER = """
import json, sys
from kunstwerk_qt.cli.notation import as_in_file
from kunstwerk_qt.players import levels
from kunstwerk_qt.rules.setup import Level
from kunstwerk_qt.storage import game_file
assert levels.__file__.startswith(sys.argv[1])
for line in sys.stdin.buffer:
    move = levels.choose(game_file.from_bytes(line).game, Level.MASTER)
    print(json.dumps(as_in_file(move)), flush=True)
"""

Result = tuple[float, float, float, list[float]]  # Own points, the other's, wins, and seconds.


def figures() -> Iterator[Row]:
    root = Path(__file__).parents[2]
    archive = subprocess.check_output(["git", "archive", COMMIT], cwd=root)
    with tempfile.TemporaryDirectory() as folder, tarfile.open(fileobj=io.BytesIO(archive)) as tar:
        tar.extractall(folder, filter="data")
        results = played(partial(_from_both_seats, str(Path(folder).resolve())), DUEL, DEALS)
    own, others, wins, seconds = zip(*results, strict=True)
    leads = [one - other for one, other in zip(own, others, strict=True)]
    yield Row(
        [
            *(f"The master of {COMMIT}", str(DEALS), f"{fmean(own):.1f} to {fmean(others):.1f}"),
            *(span(intervals.mean(leads), "+.1f"), span(intervals.share(wins), ".1%")),
            times([each for deal in seconds for each in deal]),
        ]
    )


def _from_both_seats(folder: str, setup: Setup) -> Result:
    ends, seconds = [], []
    for seat in (0, 1):
        game = Game(setup)
        while not game.state.over:
            if game.state.seat == seat:
                start, move = time.perf_counter(), levels.choose(game, Level.MASTER)
                seconds.append(time.perf_counter() - start)
            else:
                move = _former_move(folder, game)
            game = game.play(move)
        state, winners = game.state, outcome.winners(game.state)
        ends.append((state.points(seat), state.points(1 - seat), (seat in winners) / len(winners)))
    own, others, wins = map(fmean, zip(*ends, strict=True))
    return own, others, wins, seconds


def _former_move(folder: str, game: Game) -> Move:
    player = _player(folder)
    assert player.stdin and player.stdout
    text = json.loads(game_file.to_bytes(saved_game.SavedGame(game)))
    print(json.dumps(text), file=player.stdin, flush=True)
    return MoveEntry.model_validate_json(player.stdout.readline()).move()


@cache
def _player(folder: str) -> "subprocess.Popen[str]":
    """It ends with its input, when this worker does."""
    command, pipe = [sys.executable, "-c", PLAYER, folder], subprocess.PIPE
    return subprocess.Popen(command, cwd=folder, stdin=pipe, stdout=pipe, text=True)
