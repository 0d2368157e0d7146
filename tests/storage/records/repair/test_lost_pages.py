"""Records that have lost a page are mended, from their spare copy or from what is left."""

import errno
import shutil
from pathlib import Path

import pytest

from kunstwerk_qt.progress import career
from kunstwerk_qt.progress import daily as daily_rules
from kunstwerk_qt.storage.records import details, gallery, profiles
from kunstwerk_qt.storage.records.repair import columns, pages
from tests.storage.records.repair.damage import (
    PAGE,
    earned,
    root_page,
    rows,
    start_again,
    zero_root_of,
    zeroed,
)
from tests.support import RECORDS, best_played


def test_with_a_spare_copy_zeroing_any_one_page_loses_nothing(filled, career_folder):
    sound, before = filled.path.read_bytes(), rows(filled)
    for page in range(len(sound) // PAGE):
        start_again(filled, damaged := zeroed(sound, page), career_folder)
        assert rows(filled) == before, page
        if damaged != sound:
            (repair,) = filled.repairs
            assert repair.complete and repair.kept_as.read_bytes() == damaged


def test_without_one_zeroing_any_one_page_loses_no_game_star_or_streak(filled):
    sound, before = filled.path.read_bytes(), earned(filled)
    for page in range(len(sound) // PAGE):
        start_again(filled, zeroed(sound, page))
        assert earned(filled) == before, page


@pytest.mark.parametrize("part", ["the header", "paintings", "game_files"])
def test_without_one_the_rows_behind_a_lost_page_are_found(filled, part):
    sound, before = filled.path.read_bytes(), rows(filled)
    start_again(filled, zeroed(sound, 0 if part == "the header" else root_page(filled.path, part)))
    after = rows(filled)
    assert all(set(before[table]) <= set(after[table]) for table in before)
    assert not filled.repairs[0].complete


@pytest.mark.parametrize(
    ("loss", "replayed"),
    [
        ("UPDATE games SET kind = 'graup' WHERE rowid = 3", 1),
        ("UPDATE game_files SET content = x'00' WHERE rowid = 2", 0),
        ("UPDATE standings SET place = 65 WHERE rowid = 1", 1),
    ],
)
def test_a_repair_replays_only_the_games_that_lack_a_row(filled, monkeypatch, loss, replayed):
    before, read_game, read = earned(filled), details.read_game, []
    filled.write(lambda db: db.execute(loss))
    filled.close()
    start_again(filled, filled.path.read_bytes())
    monkeypatch.setattr(details, "read_game", lambda *own: read.append(own) or read_game(*own))
    assert earned(filled) == before and filled.repairs
    assert len(read) == replayed


def test_what_is_newer_than_the_spare_copy_is_kept(filled, career_folder):
    filled.record(best_played(seed=2))
    filled.write(lambda db: (gallery.set_favourite(db, 1, False), gallery.take_down(db, 4)))
    filled.write(lambda db: profiles.rename(db, "Anna", "Anne"))
    before, dates = rows(filled), filled.history("Anne")[:-1]
    filled.close()
    sound = filled.path.read_bytes()
    for table in columns.TABLES.keys() - {"paintings"}:
        start_again(filled, sound)
        start_again(filled, zeroed(sound, root_page(filled.path, table)), career_folder)
        after = rows(filled)
        assert after["paintings"] == before["paintings"], table
        assert filled.history("Anne")[:-1] == dates, table
        for same in columns.TABLES.keys() - {"games", "achievements"}:
            assert after[same] == before[same], (table, same)


@pytest.mark.parametrize(
    "fault", ["page-of-game-files", "page-of-games", "bit-in-a-date", "bit-in-the-schema"]
)
def test_a_career_of_release_3_survives_and_goes_on(records, fault):
    records.path.parent.mkdir()
    shutil.copy(RECORDS / f"{fault}.sqlite3", records.path)
    assert records.record(best_played(seed=77), game_id="next")
    _, achieved, stars, _, _, days = earned(records)["Anna"]
    assert (career.count(stars), daily_rules.longest_streak(days)) == (24, 20)
    assert "crowded" in achieved and len(records.history("Anna")) == 32
    assert records.progress("Anna")["crowded"].earned.isoformat() == "2026-11-29T12:00:00+00:00"
    assert len(records.repairs) == 1


def test_games_whose_dates_are_lost_stay_in_order_with_the_daily_puzzles(records):
    records.path.parent.mkdir()
    shutil.copy(RECORDS / "page-of-games.sqlite3", records.path)
    query = "SELECT finished FROM games ORDER BY rowid"
    dates = records.read(lambda db: db.execute(query).fetchall())
    assert len(dates) == 31 and dates == sorted(dates)


@pytest.mark.parametrize("damage", [lambda _: b"", lambda data: data[: len(data) // 2], None])
def test_a_file_that_is_emptied_cut_off_or_gone_comes_back(filled, damage):
    before = rows(filled)
    filled.close()
    if damage:
        filled.path.write_bytes(damage(filled.path.read_bytes()))
    else:
        filled.path.unlink()
    assert rows(filled) == before


def test_a_page_that_the_disk_cannot_read_is_damage(filled, monkeypatch):
    before, read_bytes, page = rows(filled), Path.read_bytes, pages._page
    bad = filled.path.stat().st_ino

    def fail(path):
        if path.stat().st_ino == bad and not filled.repairs:
            raise OSError(errno.EIO, "Input/output error")
        return read_bytes(path)

    filled.close()
    monkeypatch.setattr(Path, "read_bytes", fail)
    monkeypatch.setattr(pages, "_page", lambda p, at: bytes(PAGE) if at == PAGE else page(p, at))
    assert rows(filled) == before and filled.repairs


@pytest.mark.parametrize("damage", [b"not a database" * 99, b"\xa5" * 9000])
def test_a_damaged_file_is_set_aside_and_never_overwritten(records, damage):
    records.path.parent.mkdir()
    for attempt in (1, 2):
        records.path.write_bytes(damage)
        assert records.record(best_played(seed=attempt))
        records.close()
        assert len(records.history("Anna")) == attempt
        assert len({repair.kept_as for repair in records.repairs}) == attempt
        assert records.repairs[-1].kept_as.read_bytes() == damage
    assert "no game could be read" in records.repairs[0].report()[0].render()


def test_a_damaged_index_of_version_1_loses_nothing(records):
    records.path.parent.mkdir()
    shutil.copy(RECORDS / "damaged-index.sqlite3", records.path)
    records.record(best_played())
    (repair,) = records.repairs
    assert (repair.games, repair.paintings, repair.complete) == (1, 6, True)
    assert len(records.paintings()) == 12


def test_what_was_deleted_stays_deleted(filled, career_folder):
    filled.write(lambda db: profiles.delete(db, "Benno"))
    before = rows(filled)
    zero_root_of(filled, "results")
    start_again(filled, filled.path.read_bytes(), career_folder)
    assert rows(filled) == before and filled.repairs
