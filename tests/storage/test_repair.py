"""Damaged records are mended, from their spare copy or from whatever can still be read."""

import errno
import os
import random
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import timedelta
from functools import partial
from pathlib import Path

import pytest

from kunstwerk_qt.rules import career
from kunstwerk_qt.rules import daily as daily_rules
from kunstwerk_qt.rules.frames import Frame
from kunstwerk_qt.rules.message import KunstwerkError
from kunstwerk_qt.rules.state import Painting
from kunstwerk_qt.storage.catalogue import components
from kunstwerk_qt.storage.game_file import SavedGame
from kunstwerk_qt.storage.records import dailies, details, gallery, games, profiles, totals
from kunstwerk_qt.storage.records.repair import columns, pages
from tests.progress import TODAY, daily, noon, proof
from tests.storage.records_driver import NOW, Records
from tests.support import CASES, ROOT, best_played

PAGE = pages.SIZE
FREE = Painting(components().cards[:3], "dawn", awards=())


@pytest.fixture(scope="module")
def career_folder(tmp_path_factory):
    """Records with something of everything, and their spare copies."""
    with closing(Records(tmp_path_factory.mktemp("career") / "records.sqlite3")) as records:
        played = [proof(1), proof(2), best_played(), *(daily(TODAY + timedelta(n)) for n in (3, 4))]
        for number, game in enumerate(played):
            moment = noon(TODAY + timedelta(number))
            records.write(partial(games.record, saved=SavedGame(game), now=moment))
        records.write(lambda db: gallery.hang_free(db, "Anna", FREE, NOW))
        records.write(lambda db: [gallery.set_favourite(db, n, True) for n in (1, 18)])
        records.write(lambda db: gallery.set_frame(db, 2, Frame.DRIFTWOOD))
        records.write(lambda db: gallery.take_down(db, 3))
        records.write(lambda db: profiles.rename(db, "Ben", "Benno"))
    return records.path.parent


@pytest.fixture
def filled(records, career_folder):
    shutil.copytree(career_folder, records.path.parent)
    return records


def rows(records):
    def read(db):
        return {t: sorted(db.execute(f"SELECT * FROM {t}"), key=repr) for t in columns.TABLES}

    return records.read(read)


def earned(records):
    """What can be worked out again without a spare copy."""

    def of(db, name):
        profile = profiles.find(db, name)
        return (
            [(own.game, own.points, own.won, own.place) for own in profiles.history(db, profile)],
            profiles.earned(db, profile),
            *(query(db, profile) for query in (totals.stars, totals.album, totals.duels)),
            dailies.streak_days(db, profile),
        )

    return records.read(lambda db: {name: of(db, name) for name in profiles.names(db)})


def start_again(records, content, folder=None):
    """With this content, and with the spare copies of that folder or none."""
    records.close()
    shutil.rmtree(records.path.parent)
    records.path.parent.mkdir()
    if folder:
        shutil.copytree(folder / "spares", records.path.parent / "spares")
    records.path.write_bytes(content)
    records.repairs.clear()


def zeroed(content, page):
    return content[: page * PAGE] + bytes(PAGE) + content[(page + 1) * PAGE :]


def flipped(content, bit):
    data = bytearray(content)
    data[bit // 8] ^= 1 << bit % 8
    return bytes(data)


def root_page(path, name):
    with closing(sqlite3.connect(path)) as db:
        return dict(db.execute("SELECT name, rootpage FROM sqlite_master"))[name] - 1


def zero_root_of(records, name):
    records.close()
    records.path.write_bytes(zeroed(records.path.read_bytes(), root_page(records.path, name)))


def spares(records):
    return sorted(records.path.parent.glob("spares/*.sqlite3"))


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
    shutil.copy(CASES / f"{fault}.sqlite3", records.path)
    assert records.record(best_played(seed=77), game_id="next")
    _, achieved, stars, _, _, days = earned(records)["Anna"]
    assert (career.count(stars), daily_rules.longest_streak(days)) == (24, 20)
    assert "crowded" in achieved and len(records.history("Anna")) == 32
    assert records.progress("Anna")["crowded"].earned.isoformat() == "2026-11-29T12:00:00+00:00"
    assert len(records.repairs) == 1


def test_games_whose_dates_are_lost_stay_in_order_with_the_daily_puzzles(records):
    records.path.parent.mkdir()
    shutil.copy(CASES / "page-of-games.sqlite3", records.path)
    query = "SELECT finished FROM games ORDER BY rowid"
    dates = records.read(lambda db: db.execute(query).fetchall())
    assert len(dates) == 31 and dates == sorted(dates)


def use_every_page(records):
    records.write(details.catch_up)
    earned(records)
    records.paintings(order=gallery.Order.TITLE)
    records.read(lambda db: [totals.card_averages(db, own) for own in profiles.names_by_id(db)])


@pytest.mark.endurance(short=2, long=100)
def test_no_flipped_bit_stops_the_recording(filled, career_folder, seed):
    """Each of the first 100 seeds also takes one byte of the header."""
    sound, before, chance = filled.path.read_bytes(), rows(filled), random.Random(seed)
    used = [place for place, byte in enumerate(sound) if byte]
    bits = [8 * chance.choice(used) + chance.randrange(8) for _ in range(25)]
    for bit in (*bits, *range(8 * seed, 8 * seed + 8)):
        start_again(filled, flipped(sound, bit), career_folder)
        assert rows(filled) == before, bit
        if bit in (8 * 63, 8 * 63 + 1):  # Without a copy, versions 5 and 6 have to be believed.
            continue
        start_again(filled, flipped(sound, bit))
        assert filled.record(best_played(seed=2)), bit
        use_every_page(filled)
        assert len(filled.repairs) <= 1, bit


@pytest.mark.parametrize("bit", [8 * 18 + 2, 8 * 47 + 3, 8 * 63 + 2, 8 * 63 + 5, 8 * 68])
def test_a_flipped_bit_in_the_header_is_neither_read_only_nor_a_newer_release(filled, bit):
    sound, before = filled.path.read_bytes(), earned(filled)
    start_again(filled, flipped(sound, bit))
    assert earned(filled) == before
    assert filled.record(best_played(seed=2))


def test_a_garbled_painting_is_made_anew_and_stays_a_favourite(filled):
    sound = filled.path.read_bytes()
    (liked,) = filled.paintings(favourites_only=True, order=gallery.Order.OLDEST)[:1]
    stored = next(row[10] for row in rows(filled)["paintings"] if row[0] == liked.id)
    start_again(filled, flipped(sound, 8 * sound.index(stored.encode())))
    assert liked.stack in [own.stack for own in filled.paintings(favourites_only=True)]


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
    shutil.copy(CASES / "damaged-index.sqlite3", records.path)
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
    start_again(filled, damaged := (CASES / "page-of-games.sqlite3").read_bytes())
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


def test_random_damage_gives_sound_records(filled):
    sound, chance = filled.path.read_bytes(), random.Random(1)
    for attempt in range(25):
        data = bytearray(sound)
        for _ in range(chance.choice([1, 3, 10])):
            start, length = chance.randrange(100, len(data) - 600), chance.choice([1, 40, 600])
            data[start : start + length] = chance.randbytes(length)
        start_again(filled, bytes(data))
        assert filled.record(best_played(seed=2)), attempt
        use_every_page(filled)
        filled.close()
        filled.read(profiles.names)
        assert len(filled.repairs) <= 1, attempt


def test_a_file_of_a_newer_release_is_not_mended_from_an_older_copy(filled):
    with closing(sqlite3.connect(filled.path)) as db:
        db.execute("PRAGMA user_version = 5")
    with pytest.raises(KunstwerkError, match="newer Kunstwerk"):
        filled.read(profiles.names)
    assert not filled.repairs
