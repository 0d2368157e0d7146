"""Which spare copies are made, kept and used."""

import os
import sqlite3
from contextlib import closing
from datetime import timedelta
from functools import partial

import pytest

from kunstwerk_qt.message import KunstwerkError
from kunstwerk_qt.progress.frames import Frame
from kunstwerk_qt.storage.records import profiles
from tests.played import TODAY, noon
from tests.storage.records.repair.damage import earned, spares, zero_root_of, zeroed
from tests.support import best_played


def test_a_damaged_spare_copy_gives_way_to_an_older_one_and_is_renewed(filled):
    filled.read(profiles.names)
    filled.close()
    filled.record(best_played(seed=2))
    before = earned(filled)
    filled.close()
    newest = spares(filled)[-1]
    newest.write_bytes(zeroed(newest.read_bytes(), 5))
    zero_root_of(filled, "games")
    assert earned(filled) == before and filled.repairs[0].from_spare
    filled.close()
    assert spares(filled)[-1].read_bytes() == filled.path.read_bytes()


def test_damage_never_reaches_a_spare_copy(filled):
    filled.read(profiles.names)
    filled.close()
    before = {path: path.read_bytes() for path in spares(filled)}
    filled.write(lambda db: db.execute("UPDATE paintings SET frame = 'gilu' WHERE id = 1"))
    filled.close()
    assert {path: path.read_bytes() for path in spares(filled)} == before
    assert filled.paintings()[-1].frame is Frame.GILT and filled.repairs


def test_the_two_newest_copies_stay_and_the_last_of_two_earlier_days(records):
    for day in range(5):
        for change in range(3):
            records.write(partial(profiles.find_or_create, name=f"{day} {change}"))
            records.close()
            moment = (noon(TODAY) + timedelta(day)).timestamp()
            if day < 4:
                os.utime(spares(records)[-1], (moment, moment))

    def last_name(path):
        with closing(sqlite3.connect(path)) as db:
            return profiles.names(db)[-1]

    assert list(map(last_name, spares(records))) == ["2 2", "3 2", "4 1", "4 2"]


def test_a_file_of_a_newer_release_is_not_mended_from_an_older_copy(filled):
    with closing(sqlite3.connect(filled.path)) as db:
        db.execute("PRAGMA user_version = 99")
    with pytest.raises(KunstwerkError, match="newer Kunstwerk"):
        filled.read(profiles.names)
    assert not filled.repairs
