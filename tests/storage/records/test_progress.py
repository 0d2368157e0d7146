import shutil
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta
from functools import partial

import pytest

from kunstwerk_qt.content import stages
from kunstwerk_qt.content.deck import components
from kunstwerk_qt.progress import daily as daily_rules
from kunstwerk_qt.progress.aids import Aid
from kunstwerk_qt.progress.career import Star
from kunstwerk_qt.progress.frames import Frame
from kunstwerk_qt.rules.seats import Rival
from kunstwerk_qt.rules.setup import Kind
from kunstwerk_qt.rules.state import Painting
from kunstwerk_qt.storage import game_file
from kunstwerk_qt.storage.records import dailies, details, gallery, games, profiles, totals
from kunstwerk_qt.storage.saved_game import SavedGame
from tests.played import TODAY, daily, noon, proof
from tests.storage.records_driver import NOW, Records
from tests.support import RECORDS, ROOT, best_played

FREE = Painting(components().cards[:3], "dawn", awards=())


@pytest.fixture
def records(records):
    records.path.parent.mkdir()
    return records


def of_anna(records, query, *arguments):
    return records.read(lambda db: query(db, profiles.find(db, "Anna"), *arguments))


def finish(records, game, moment, **saved):
    return records.write(partial(games.record, saved=SavedGame(game, **saved), now=moment))[0]


def everything(records):
    """Returns all that is worked out from the games."""
    queries = (
        totals.stars,
        totals.painted_cards,
        totals.duels,
        totals.card_averages,
        dailies.streak_days,
    )
    return [records.history("Anna"), *(of_anna(records, query) for query in queries)]


def test_a_result_has_its_place_and_its_opponents(records):
    records.record(game := best_played(3))
    order = sorted(range(3), key=game.state.points, reverse=True)
    (result,) = records.history("Ben")
    assert (result.place, result.opponents) == (order.index(1) + 1, ("Anna", "Cem"))


def test_stars_of_several_attempts_add_up_and_earn_a_frame(records, monkeypatch):
    some = iter([{Star.GOAL, Star.SCORE}, set(), {Star.GOAL, Star.FEAT}])
    monkeypatch.setattr(stages, "stars_of", lambda state, aids: next(some))
    honours = [records.record(proof(1), game_id=f"try-{n}")[0] for n in range(3)]
    assert of_anna(records, totals.stars) == {1: set(Star)}
    assert [own.frames for own in honours] == [(), (), (Frame.DRIFTWOOD,)]
    assert of_anna(records, totals.duels)[Rival.PIPPA] == (3, 0, 0)


def test_a_retry_earns_stars_and_a_hint_none(records):
    records.record(proof(1), aids=frozenset([Aid.HINT]))
    records.record(proof(2), aids=frozenset([Aid.RETRY]))
    assert of_anna(records, totals.stars) == {2: set(Star)}
    assert of_anna(records, totals.stage_bests) == {2: proof(2).state.points(0)}


def test_the_painted_cards_and_the_averages_count_the_profiles_own_games(records):
    played = [best_played(seed=1), best_played(1, 2, vincent=True)]
    for game in played:
        records.record(game)
    records.write(lambda db: gallery.take_down(db, 1))
    records.write(lambda db: gallery.hang_free(db, "Anna", FREE, NOW))
    cards = [c.id for game in played for own in game.state.players[0].paintings for c in own.stack]
    assert of_anna(records, totals.painted_cards) == {card: cards.count(card) for card in cards}
    averages = of_anna(records, totals.card_averages)
    red = sum(game.state.points_by_colour(0)[0] for game in played) / 2
    assert ("variety", 2, red, 13) in averages
    shares = [own.points / own.most for own in averages]
    assert shares == sorted(shares, reverse=True)
    assert {own.games for own in of_anna(records, totals.card_averages, Kind.VINCENT)} == {1}


def test_a_day_keeps_its_first_ranked_game_and_only_that_has_a_medal(records):
    game, later = daily(TODAY), TODAY + timedelta(1)
    finish(records, game, noon(TODAY), game_id="first")
    finish(records, game, noon(TODAY), game_id="again", aids=frozenset([Aid.RETRY]))
    assert finish(records, daily(later), noon(later), game_id="helped", aids={Aid.HINT}).streak == 2
    for name in ("first", "helped"):
        records.write(partial(details.set_optimum, game_id=name, points=game.state.points(0)))
    days = of_anna(records, dailies.between, TODAY, later)
    assert [(own.game, own.medal) for own in map(days.get, (TODAY, later))] == [
        ("first", "gold"),
        ("helped", None),
    ]


def test_a_day_that_is_caught_up_on_does_not_mend_the_streak(records):
    missed = TODAY - timedelta(1)
    for day in (TODAY - timedelta(2), TODAY):
        finish(records, daily(day), noon(day))
    assert finish(records, daily(missed, TODAY), noon(TODAY)).streak == 0
    assert daily_rules.streak(of_anna(records, dailies.streak_days), TODAY) == 1
    assert missed in of_anna(records, dailies.between, missed, missed)


@pytest.fixture
def travel_to(monkeypatch):
    def travel(zone):
        monkeypatch.setenv("TZ", zone)
        time.tzset()

    yield travel
    monkeypatch.undo()
    time.tzset()


@pytest.mark.skipif(sys.platform == "win32", reason="A process cannot change its zone there")
def test_a_change_of_time_zone_moves_no_day(records, travel_to):
    travel_to("EAST-13")
    first = datetime(2026, 3, 17, 11, 30, tzinfo=UTC)  # Half past midnight on the 18th.
    assert finish(records, daily(TODAY), first).streak == 1
    travel_to("WEST+10")
    second = datetime(2026, 3, 20, 9, tzinfo=UTC)  # Late on the 19th.
    assert finish(records, daily(date(2026, 3, 19)), second).streak == 2
    assert of_anna(records, dailies.streak_days) == {TODAY, date(2026, 3, 19)}


def test_a_free_painting_hangs_like_any_other_until_its_profile_goes(records):
    records.record(best_played())
    records.write(lambda db: gallery.hang_free(db, "Cem", FREE, NOW))
    records.write(lambda db: gallery.set_frame(db, 7, Frame.IVY))
    records.write(lambda db: profiles.delete(db, "Anna"))
    (entry,) = records.paintings(painter="Cem")
    assert (entry.game, entry.painting, entry.finished, entry.frame) == ("", FREE, NOW, Frame.IVY)
    records.write(lambda db: profiles.delete(db, "Cem"))
    assert {entry.painter for entry in records.paintings()} == {"Ben"}


def test_what_is_lost_is_worked_out_again_and_counted_once(records):
    for game in (proof(1), proof(6), daily(TODAY), best_played()):
        finish(records, game, noon(TODAY))
    before = everything(records)
    for table in ("game_details", "standings", "painted_cards", "scoring_totals", "duels"):
        records.write(lambda db, table=table: db.execute(f"DELETE FROM {table}"))
    records.write(partial(details.catch_up, most=1))
    assert not records.read(details.is_complete)
    for _ in range(2):
        records.write(details.catch_up)
    assert records.read(details.is_complete)
    assert everything(records) == before


def test_an_unreadable_game_holds_up_no_other(records):
    shutil.copy(RECORDS / "records-v1.sqlite3", records.path)
    records.write(lambda db: db.execute("UPDATE game_files SET content = x'00' WHERE rowid = 2"))
    records.write(details.catch_up)
    assert records.read(details.is_complete)
    assert [result.place for result in records.history("Anna")] == [2, None, 1]


@pytest.mark.parametrize("version", [1, 2])
def test_the_games_of_older_records_count_for_the_cards_and_the_calendar(records, version):
    shutil.copy(fixture := RECORDS / f"records-v{version}.sqlite3", records.path)
    with closing(sqlite3.connect(f"{fixture.as_uri()}?immutable=1", uri=True)) as old:
        paintings = old.execute("SELECT * FROM paintings").fetchall()
    records.write(details.catch_up)
    rows = records.read(lambda db: db.execute("SELECT * FROM paintings").fetchall())
    assert rows == [(*own, "gilt", None, None) for own in paintings]
    history = records.history("Anna")
    assert sum(of_anna(records, totals.painted_cards).values()) == 9 * len(history)
    days = of_anna(records, dailies.between, date.min, date.max)
    assert [own.points for own in days.values()] == [r.points for r in history if r.kind == "daily"]
    if version == 1:
        assert (len(days), of_anna(records, totals.scenario_bests)) == (1, {"first-game": 29})


def test_version_3_records_open_whole(records):
    shutil.copy(RECORDS / "records-v3.sqlite3", records.path)
    assert records.read(details.is_complete)
    assert of_anna(records, totals.stars) == {1: set(Star)}
    assert of_anna(records, totals.duels)[Rival.PIPPA] == (1, 0, 0)
    assert of_anna(records, dailies.streak_days) == {TODAY}
    assert of_anna(records, dailies.between, TODAY, TODAY)[TODAY].optimum == 34
    assert (records.paintings()[0].game, records.paintings()[0].frame) == ("", Frame.DRIFTWOOD)
    assert (len(records.paintings()), records.repairs) == (7, [])


def test_version_4_records_open_whole(records):
    shutil.copy(RECORDS / "records-v4.sqlite3", records.path)
    assert of_anna(records, totals.stars) == {1: set(Star)}
    assert [own.opponents for own in records.history("Anna")] == [("Pippa",), ("Ben", "")]
    assert (len(records.paintings()), records.repairs) == (9, [])


def test_replays_and_deleted_names_in_version_3_records_are_corrected(records):
    shutil.copy(RECORDS / "records-v3-replays.sqlite3", records.path)
    assert of_anna(records, totals.duels)[Rival.PIPPA] == (1, 0, 0)
    assert [own.opponents for own in records.history("Anna")] == [("Pippa",)] * 4 + [("Ben", "")]
    assert records.repairs == []


# Ends the process, as a kill would, just before the statement with that number.
DYING = """
import itertools, os, pathlib, sqlite3, sys
from kunstwerk_qt.storage.records import details
from kunstwerk_qt.storage.records.database import Database
numbers, connect = itertools.count(), sqlite3.connect
def dying(*arguments, **options):
    db = connect(*arguments, **options)
    db.execute("PRAGMA cache_size = 1")  # So that unfinished work reaches the file.
    db.set_trace_callback(lambda sql: next(numbers) == int(sys.argv[2]) and os._exit(9))
    return db
sqlite3.connect = dying
Database(pathlib.Path(sys.argv[1]), print).write(details.catch_up)
"""


@pytest.mark.parametrize("statement", [14, 17, 22, 29, 60])
def test_a_kill_during_the_migration_loses_nothing(records, tmp_path, statement):
    with closing(Records(tmp_path / "unharmed.sqlite3")) as unharmed:
        for each in (records, unharmed):
            shutil.copy(RECORDS / "records-v1.sqlite3", each.path)
        command = [sys.executable, "-c", DYING, records.path, str(statement)]
        assert subprocess.run(command, cwd=ROOT).returncode == 9
        for each in (records, unharmed):
            each.write(details.catch_up)
        assert everything(records) == everything(unharmed)
        assert (records.paintings(), records.repairs) == (unharmed.paintings(), [])


def test_a_file_keeps_its_stage_its_rivals_and_whether_it_was_caught_up_on():
    for game in (proof(6), daily(TODAY, TODAY + timedelta(3))):
        assert game_file.from_bytes(game_file.to_bytes(SavedGame(game))).game == game
    text = game_file.to_bytes(SavedGame(proof(1))).decode()
    unknown = game_file.from_text(text.replace('"rival": "pippa"', '"rival": "my brother"'))
    assert unknown.game.setup.seats[1] == replace(proof(1).setup.seats[1], rival=None)
