"""A repair holds up against other windows and against a kill."""

import subprocess
import sys
from contextlib import closing

from kunstwerk_qt.storage.records import profiles
from tests.storage.records.repair.damage import earned, start_again, zero_root_of
from tests.storage.records_driver import Records
from tests.support import RECORDS, ROOT

# With a number, it ends as by a kill, just before that change to a file.
OPENING = """
import itertools, os, pathlib, sys
from kunstwerk_qt.storage.records import profiles
from kunstwerk_qt.storage.records.database import Database
numbers = itertools.count(1)
def watch(event, arguments):
    if event in ("os.rename", "sqlite3.connect") and next(numbers) == int(sys.argv[2]):
        os._exit(9)
sys.addaudithook(watch)
database = Database(pathlib.Path(sys.argv[1]), lambda repair: print("mended"))
database.lock_timeout = 60
print("ready", flush=True)
sys.stdin.read()
database.write(lambda db: profiles.find_or_create(db, str(os.getpid())))
database.close()
"""


def opening(records, killed_at=0):
    command = [sys.executable, "-c", OPENING, records.path, str(killed_at)]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    return subprocess.Popen(command, cwd=ROOT, text=True, **pipes)


def test_windows_that_start_together_mend_it_once_and_keep_the_damaged_file(filled):
    start_again(filled, damaged := (RECORDS / "page-of-games.sqlite3").read_bytes())
    windows = [opening(filled) for _ in range(3)]
    for window in windows:
        window.stdout.readline()
    for window in windows:
        window.stdin.close()
    assert "".join(window.stdout.read() for window in windows) == "mended\n"
    assert [window.wait() for window in windows] == [0, 0, 0]
    assert [path.read_bytes() for path in filled.path.parent.glob("*damaged*")] == [damaged]
    assert len(filled.read(profiles.names)) == 2 + len(windows)


def test_a_kill_during_the_repair_loses_nothing_and_leaves_no_litter(filled):
    zero_root_of(filled, "games")
    damaged, littered = filled.path.read_bytes(), 0
    start_again(filled, damaged)
    expected = earned(filled)
    for step in range(6, 200, 3):
        start_again(filled, damaged)
        with opening(filled, step) as window:
            window.communicate()
        littered += any(filled.path.parent.rglob("*.tmp*"))
        assert {k: v for k, v in earned(filled).items() if not k.isdigit()} == expected, step
        filled.close()
        assert not list(filled.path.parent.rglob("*.tmp*")), step
        if not window.returncode:
            break
    assert littered and not window.returncode


def test_a_second_window_finds_the_mended_file(filled):
    with closing(Records(filled.path)) as other:
        before = earned(other)
        other.close()
        zero_root_of(filled, "results")
        assert earned(filled) == earned(other) == before
        assert (len(filled.repairs), other.repairs) == (1, [])
