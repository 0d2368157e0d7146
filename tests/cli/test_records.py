import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from kunstwerk_qt.storage import folders
from tests.support import RECORDS, in_own_process
from tools.career.stage_file import proof_file


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("LOCALAPPDATA", str(tmp_path / "home"))
    folders.user_data().mkdir(parents=True)
    assert folders.user_data().is_relative_to(tmp_path)
    return folders.user_data()


def profiles():
    done = in_own_process("records", "--json")
    assert done.returncode == 0
    return {own.pop("name"): own for own in json.loads(done.stdout)["profiles"]}, done.stderr


def test_a_new_user_has_no_profiles(folder):
    assert profiles() == ({}, "")
    assert in_own_process("records").stdout == "There are no profiles yet.\n"


def test_it_mends_tells_so_once_and_keeps_a_spare_copy(folder):
    shutil.copy(RECORDS / "page-of-game-files.sqlite3", records := folder / "records.sqlite3")
    found, notice = profiles()
    assert found["Anna"] == {
        "games": 31,
        "paintings": 94,
        "achievements": 19,
        "stars": 24,
        "longest_streak": 20,
    }
    assert "damaged" in notice and profiles() == (found, "")
    records.write_bytes(bytes(4096) + records.read_bytes()[4096:])
    again, notice = profiles()
    assert again == found and "Nothing was lost" in notice
    assert in_own_process("records").stdout.splitlines()[1].split() == [
        "31",
        "94",
        "19",
        "24",
        "20",
        "Anna",
    ]


@pytest.mark.parametrize("occasion", ["end", "unchecked"])
def test_it_migrates_and_enters_a_waiting_game_without_qt(folder, occasion):
    shutil.copy(RECORDS / "records-v1.sqlite3", folder / "records.sqlite3")
    waiting = folder / "unrecorded" / f"20260301-120000-000000.{occasion}.kunstwerk.json"
    waiting.parent.mkdir()
    shutil.copy(proof_file(1), waiting)
    done = in_own_process("records", "--json", options=["-X", "importtime"])
    assert "PySide6" not in done.stderr and not waiting.exists()
    anna = json.loads(done.stdout)["profiles"][0]
    assert (anna["games"], anna["stars"], anna["longest_streak"]) == (4, 3, 1)


def test_records_that_cannot_be_read_are_an_error(folder):
    profiles()
    with closing(sqlite3.connect(folder / "records.sqlite3")) as db:
        db.execute("PRAGMA user_version = 99")
    done = in_own_process("records", "--json")
    assert done.returncode == 1 and "newer Kunstwerk" in json.loads(done.stdout)["error"]
