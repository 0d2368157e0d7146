import random
import shutil
import sqlite3
import sys
from contextlib import closing, suppress

import pytest

from kunstwerk_qt.rules.message import KunstwerkError
from kunstwerk_qt.storage.records import gallery, profiles, salvage
from kunstwerk_qt.storage.records.salvage import Salvage
from tests.storage.records_driver import Records
from tests.support import CASES, best_played

PAGE = 4096


def garbled(data):
    return data[:4096] + b"\xa5" * (len(data) - 4096)


@pytest.mark.parametrize("damage", [lambda _: b"not a database" * 99, lambda d: d[:9000], garbled])
def test_a_damaged_database_is_set_aside_and_never_overwritten(records, damage):
    for attempt in (1, 2):
        records.record(best_played())
        records.close()
        broken = damage(records.path.read_bytes())
        records.path.write_bytes(broken)
        assert records.record(best_played(seed=2))
        assert len(records.history("Anna")) == 1
        assert len(set(records.set_aside)) == attempt
        assert records.set_aside[-1].read_bytes() == broken


def everything(records):
    """What a player would miss, apart from dates."""
    return {
        name: (
            sorted((result.game, result.points, result.won) for result in records.history(name)),
            sorted((entry.game, entry.place) for entry in records.paintings(painter=name)),
            {key for key, own in records.progress(name).items() if own.earned},
        )
        for name in records.read(profiles.names)
    }


def overwrite_page(path, page):
    with path.open("r+b") as file:
        file.seek((page - 1) * PAGE)
        file.write(b"\xa5" * PAGE)


def first_pages(path):
    with closing(sqlite3.connect(path)) as db:
        return dict(db.execute("SELECT name, rootpage FROM sqlite_master"))


def meet_the_damage(records):
    """As any statement might, sooner or later."""

    def once(db):
        if not records.set_aside:
            error = sqlite3.DatabaseError("database disk image is malformed")
            error.sqlite_errorcode = sqlite3.SQLITE_CORRUPT
            raise error

    records.read(once)


def test_a_damaged_index_loses_nothing(records):
    records.path.parent.mkdir()
    shutil.copy(CASES / "damaged-index.sqlite3", records.path)
    records.record(best_played())
    assert records.salvage == Salvage(
        games=1, paintings=6, achievements=records.salvage.achievements, complete=True
    )
    assert records.salvage.achievements
    assert len(records.paintings()) == 12
    assert records.set_aside[0].read_bytes() == (CASES / "damaged-index.sqlite3").read_bytes()
    assert sorted(records.path.parent.iterdir()) == [records.set_aside[0], records.path]


@pytest.mark.parametrize("table", salvage.TABLES)
def test_any_one_table_is_made_anew_from_the_others(records, table):
    for seed in range(3):
        records.record(best_played(seed=seed))
    before = everything(records)
    records.close()
    overwrite_page(records.path, first_pages(records.path)[table])
    meet_the_damage(records)
    assert everything(records) == before
    assert (records.salvage.games, records.salvage.complete) == (3, False)


def test_the_rows_behind_a_damaged_page_are_kept_with_their_favourites(records):
    for seed in range(6):
        records.record(best_played(seed=seed))
    records.write(lambda db: [gallery.set_favourite(db, n, True) for n in (1, 36)])
    records.close()
    middle = records.path.read_bytes().index(
        records.read(
            lambda db: db.execute("SELECT picture FROM paintings WHERE id = 18").fetchone()
        )[0].encode()
    )
    records.close()
    overwrite_page(records.path, middle // PAGE + 1)
    assert len(records.paintings(order=gallery.Order.POINTS)) == 36
    assert [entry.id for entry in records.paintings(favourites_only=True)] == [36, 1]


def test_what_was_deleted_stays_deleted(records):
    records.record(best_played())
    records.write(lambda db: (profiles.delete(db, "Ben"), gallery.take_down(db, 1)))
    before = everything(records)
    records.close()
    overwrite_page(records.path, first_pages(records.path)["results"])
    assert everything(records) == before
    assert records.set_aside


def test_a_file_that_is_cut_off_keeps_what_is_left(records):
    for seed in range(6):
        records.record(best_played(seed=seed))
    records.close()
    records.path.write_bytes(records.path.read_bytes()[:-PAGE])
    assert len(records.history("Anna")) == 6


def test_a_second_window_finds_the_new_file_and_leaves_it_there(records):
    records.record(best_played())
    records.close()
    overwrite_page(records.path, first_pages(records.path)["results_by_profile"])
    with closing(Records(records.path)) as other:
        other.read(profiles.names)
        first, second = records, other
        if sys.platform == "win32":  # No file moves while it is open, so it falls to the other.
            with pytest.raises(KunstwerkError, match="Another program"):
                records.history("Anna")
            first, second = other, records
        assert len(first.history("Anna")) == len(second.history("Anna")) == 1
        assert (len(first.set_aside), second.set_aside) == (1, [])


def test_random_damage_gives_sound_records_or_our_own_error(records):
    for seed in range(2):
        records.record(best_played(seed=seed))
    records.close()
    sound, chance = records.path.read_bytes(), random.Random(1)
    for _ in range(25):
        data = bytearray(sound)
        for _ in range(chance.choice([1, 3, 10])):
            start, length = chance.randrange(100, len(data) - 600), chance.choice([1, 40, 600])
            data[start : start + length] = chance.randbytes(length)
        records.path.write_bytes(data)
        records.set_aside.clear()
        meet_the_damage(records)
        assert records.read(lambda db: db.execute("PRAGMA integrity_check").fetchall()) == [("ok",)]
        with suppress(KunstwerkError):
            everything(records)
        records.close()
