"""A server that is killed, or whose disk is full, loses no confirmed move."""

import os
import random
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from http.client import HTTPException

import pytest

from kunstwerk_qt.network.refusals import Refusal
from tests.server.serving import (
    ANNA,
    BEN,
    PATIENCE,
    eventually,
    game_in,
    in_a_process,
    random_move,
)

KILLS, TABLES = 5, 3


class Player:
    """Plays for all seats of a table as fast as it can, and notes each confirmed move."""

    def __init__(self, server, seed):
        self.chance, self.played = random.Random(seed), {}
        self.confirmation = threading.Event()
        self._open(server)

    def _open(self, server):
        self.table = server.open(ANNA, BEN, vincent=True, commissions=True, mirror=True)
        self.played[self.table], self.unanswered = [], None

    def check(self, server):
        """Checks that no move is lost, and that one without an answer can be sent again."""
        for table, confirmed in self.played.items():
            table.server = server
            assert table.report()["game"]["moves"][: len(confirmed)] == confirmed
        if self.unanswered:
            self._send(*self.unanswered)

    def play(self):
        with suppress(OSError, HTTPException):
            game = self.table.game()
            for _ in range(2000):
                if game.state.over:
                    self._open(self.table.server)
                    game = self.table.game()
                game = self._send(
                    game.state.seat, len(game.steps) + 1, random_move(game, self.chance)
                )
                self.confirmation.set()

    def _send(self, seat, number, move):
        self.unanswered = seat, number, move
        answer = self.table.move(seat, number, move)
        moves = answer.json["game"]["moves"]
        assert moves[number - 1] == move
        assert len(moves) <= number + 1
        self.played[self.table], self.unanswered = moves, None
        return game_in(answer.json)


@pytest.mark.endurance(short=1, long=20)
def test_a_killed_server_has_every_confirmed_move(tmp_path, seed):
    chance, players = random.Random(seed), []
    for _ in range(KILLS):
        with in_a_process(tmp_path) as server, ThreadPoolExecutor(TABLES) as pool:
            players = players or [Player(server, f"{seed}/{n}") for n in range(TABLES)]
            for player in players:
                player.check(server)
                player.confirmation.clear()
            playing = [pool.submit(player.play) for player in players]
            assert all(player.confirmation.wait(PATIENCE) for player in players)
            time.sleep(chance.uniform(0, 0.2))
            server.process.kill()
            server.process.wait()
            for own in playing:
                own.result()
    with in_a_process(tmp_path) as server:
        for player in players:
            player.check(server)


@pytest.fixture
def small_disk(tmp_path):
    (folder := tmp_path / "disk").mkdir()
    mount = ["mount", "-t", "tmpfs", "-o", "size=1m", "tmpfs", folder]
    if sys.platform != "linux" or os.geteuid() or subprocess.run(mount).returncode:
        pytest.skip("Only root on Linux can make a disk of its own")
    yield folder
    subprocess.run(["umount", "--lazy", folder], check=True)


def fill(file):
    with pytest.raises(OSError, match="No space"), file.open("wb", buffering=0) as stream:
        for _ in range(10_000):
            stream.write(bytes(512))


def test_a_full_disk_refuses_the_move_and_keeps_the_table_also_over_a_restart(small_disk):
    with in_a_process(small_disk / "data") as server:
        table = server.open().play(4)
        before = table.report()["game"]
        fill(small_disk / "filler")
        refusals = table.move(0, 5, {"take": 0}), table.hand_over(1), server.post_table(ANNA, BEN)
        assert {answer.error for answer in refusals} == {(507, Refusal.NOT_STORED)}
        report = table.ask("GET", key=table.keys[1]).json
        assert (report["game"], report["disk_full"]) == (before, True)
    with in_a_process(small_disk / "data") as table.server:
        assert table.report()["game"] == before
        assert table.move(0, 5, {"take": 0}).status == 507
        (small_disk / "filler").unlink()
        assert table.move(0, 5, {"take": 0}).json["disk_full"] is False


def test_a_computer_moves_once_the_disk_has_room_again(small_disk):
    with in_a_process(small_disk / "data") as server:
        table = server.open({"computer": "novice"}, {"computer": "novice"})
        fill(small_disk / "filler")
        eventually(
            lambda: (
                table.ask("GET", f"?after={table.report()['stamp']}")
                and table.report()["disk_full"]
            )
        )
        made = len(table.game().steps)
        (small_disk / "filler").unlink()
        table.ask("GET", f"?after={table.report()['stamp']}")
        eventually(lambda: len(table.game().steps) > made)
