import random
import sqlite3
import subprocess
import sys
import time
from contextlib import closing

import pytest

from kunstwerk_qt.storage.game_file import load
from tests.support import ROOT

KILLS = 5


def killed_while_playing(folder, chance):
    """Kills a playing window, and returns what it resumed and each position it reported."""
    command = [sys.executable, "-m", "tests.ui.files.tireless_player", folder, str(chance.random())]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as player:
        # Counted in moves, so that it plays as far on a busy machine. The sleep picks the moment.
        lines = [player.stdout.readline() for _ in range(chance.randint(3, 14))]
        time.sleep(chance.uniform(0, 0.05))
        assert player.poll() is None
        player.kill()
        return [line.split() for line in (*lines, *player.stdout) if line.endswith("\n")]


def recorded_games(paths):
    if not paths.records.exists():
        return set()
    with closing(sqlite3.connect(paths.records)) as db:
        assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        if not db.execute("SELECT count(*) FROM sqlite_master").fetchone()[0]:
            return set()
        games = {game for (game,) in db.execute("SELECT id FROM games")}
        rows = db.execute("SELECT (SELECT count(*) FROM results), (SELECT count(*) FROM paintings)")
        assert rows.fetchone() == (2 * len(games), 6 * len(games))
        return games


@pytest.mark.endurance(short=1, long=40)
def test_after_a_kill_the_game_resumes_and_the_records_are_whole(paths, seed):
    chance, last, finished, recorded = random.Random(seed), [], set(), set()
    resumptions = 0
    for run in range(10 * KILLS):
        # The last run only shows where the one before it is resumed. A kill that falls between two
        # games leaves nothing to resume, so then it goes on.
        if run > KILLS and resumptions:
            break
        resumed, *later = killed_while_playing(paths.data, chance)
        if last and last[1] != "0" and last[0] not in recorded:
            resumptions += 1
            assert resumed[0] == last[0]
            assert int(resumed[1]) - int(last[1]) in (0, 1)  # The kill may precede the report.
        last = [resumed, *later][-1]
        finished |= {game for game, _, over in later if over == "True"}
        recorded = recorded_games(paths)
        assert finished <= recorded
        for file in (*paths.data.glob("by hand.json"), *paths.autosaves.glob("*.json")):
            assert load(file).game.setup.seats
    assert resumptions
