import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from kunstwerk_qt.content.titles import titles
from kunstwerk_qt.message import KunstwerkError
from kunstwerk_qt.players import baseline
from kunstwerk_qt.progress.achievements import ACHIEVEMENTS, Achievement
from kunstwerk_qt.progress.aids import Aid
from kunstwerk_qt.rules.seats import Level
from kunstwerk_qt.rules.setup import Kind, Mode
from kunstwerk_qt.rules.state import PaintingPlace
from kunstwerk_qt.storage import game_file
from kunstwerk_qt.storage.records import folding, gallery, games, migrations, profiles, sittings
from kunstwerk_qt.storage.records.backlog import Backlog
from kunstwerk_qt.storage.records.gallery import SortOrder
from kunstwerk_qt.storage.saved_game import SavedGame
from tests.storage.records_driver import NOW, Records
from tests.support import (
    GAMES,
    RECORDS,
    best_played,
    new_game,
    play_randomly,
    with_computers,
)


def test_a_game_gives_each_player_a_result_paintings_and_achievements(records):
    game = best_played()
    honours = records.record(game)
    for seat, name in enumerate(["Anna", "Ben"]):
        (result,) = records.history(name)
        won = game.state.points(seat) > game.state.points(1 - seat)
        assert (result.points, result.won, result.finished) == (game.state.points(seat), won, NOW)
        hung = records.paintings(painter=name, order=SortOrder.OLDEST)
        assert [e.stack for e in hung] == [p.stack for p in game.state.players[seat].paintings]
        assert "first-painting" in honours[seat].achievements
        assert records.progress(name)["first-painting"].earned == NOW
        assert records.read(lambda db, r=result: games.load(db, r.game)).game == game


def test_a_game_counts_once_whatever_its_ending(records):
    game = best_played()
    records.record(game, game_id="one")
    assert records.record(game, game_id="one") is None
    assert records.record(play_randomly(game.undo()), game_id="one") is None
    assert (len(records.history("Anna")), len(records.paintings())) == (1, 6)


def test_bests_are_kept_per_mode_and_scenario_and_aided_games_set_none(records):
    def puzzle(play, seed):
        return play(new_game(1, seed, mode=Mode.PUZZLE))

    weak, strong = puzzle(play_randomly, 1), best_played(1, 2, mode=Mode.PUZZLE)
    assert records.record(strong, aids=frozenset([Aid.UNDO]), game_id="aided")[0] == games.Honours()
    assert (profiles.bests(records.history("Anna")), records.progress("Anna")) == ({}, {})
    attempts = enumerate([weak, strong, strong])
    assert [records.record(g, game_id=f"n{n}")[0].new_best for n, g in attempts] == [
        True,
        True,
        False,
    ]
    other = best_played(1, 3, vincent=True, scenario="first-game")
    records.record(other)
    assert profiles.bests(records.history("Anna")) == {
        (Kind.PUZZLE, None): strong.state.points(0),
        (Kind.VINCENT, "first-game"): other.state.points(0),
    }
    assert records.history("Anna")[0].aids == (Aid.UNDO,)


def test_an_earned_achievement_outlasts_a_higher_goal(records, monkeypatch):
    records.record(best_played())
    harder = Achievement(2, lambda play: [play.game_id])
    monkeypatch.setitem(ACHIEVEMENTS, "first-painting", replace(harder, goal=99))
    records.record(best_played(seed=2))
    monkeypatch.setitem(ACHIEVEMENTS, "first-painting", harder)
    assert "first-painting" not in records.record(best_played(seed=3))[0].achievements
    assert records.progress("Anna")["first-painting"].earned == NOW


def test_a_deal_is_known_only_to_those_who_sat_at_it(records):
    setup = new_game(1, vincent=True).setup
    records.write(lambda db: sittings.sit_down(db, setup, "first"))
    assert not records.read(lambda db: sittings.is_known_deal(db, setup, "first"))
    assert records.read(lambda db: sittings.is_known_deal(db, new_game(3).setup, "second"))
    assert not records.read(lambda db: sittings.is_known_deal(db, new_game(seed=2).setup, "second"))
    records.write(lambda db: profiles.delete(db, "Anna"))
    assert not records.read(lambda db: sittings.is_known_deal(db, setup, "second"))


def test_a_renamed_profile_keeps_everything_even_a_running_game(records):
    records.record(best_played())
    running = best_played(seed=2)
    records.write(lambda db: sittings.sit_down(db, running.setup, "running"))
    records.write(lambda db: profiles.rename(db, "Anna", " Änne "))
    records.record(running, game_id="running")
    assert records.read(profiles.names) == ["Änne", "Ben"]
    assert (len(records.history("Änne")), len(records.paintings(painter="Änne"))) == (2, 6)
    for name, reason in (
        ("Ben", "already is a profile"),
        ("x" * 31, "1 to 30"),
        ("\u200b", "seen"),
    ):
        with pytest.raises(KunstwerkError, match=reason):
            records.write(lambda db, name=name: profiles.rename(db, "Änne", name))


def test_deleting_a_profile_spares_the_others(records):
    records.record(best_played())
    records.write(lambda db: profiles.delete(db, "Anna"))
    assert {entry.painter for entry in records.paintings()} == {"Ben"}
    assert len(records.history("Ben")) == 1
    records.write(lambda db: profiles.delete(db, "Ben"))
    assert records.read(lambda db: db.execute("SELECT * FROM game_files").fetchall()) == []


def test_the_gallery_filters_and_sorts(records):
    for seed in range(3):
        records.record(best_played(seed=seed))
    everything = records.paintings()
    by_points = [entry.points for entry in records.paintings(order=SortOrder.POINTS)]
    assert by_points == sorted((entry.points for entry in everything), reverse=True)
    by_ribbons = [sum(entry.ribbons) for entry in records.paintings(order=SortOrder.RIBBONS)]
    assert by_ribbons == sorted(by_ribbons, reverse=True)
    by_title = [
        titles("en").title(entry.stack) for entry in records.paintings(order=SortOrder.TITLE)
    ]
    assert by_title == sorted(by_title, key=str.lower)

    german = [entry for entry in everything if "ä" in titles("de").title(entry.stack)]
    word = titles("de").title(german[0].stack).upper().replace("Ä", "A")
    spelt_out = titles("de").title(german[0].stack).replace("ä", "ae")
    assert german[0] in records.paintings(words=word, language="de")
    assert german[0] in records.paintings(words=spelt_out, language="de")
    assert records.paintings(words="%") == []
    records.write(lambda db: gallery.set_favourite(db, everything[4].id, True))
    assert [entry.id for entry in records.paintings(favourites_only=True)] == [everything[4].id]


def test_the_audience_award_is_kept_with_the_painting(records):
    records.record(best_played())
    for place in (PaintingPlace(0, 1), PaintingPlace(1, 2), None):
        saved = SavedGame(best_played(), audience_award=place)
        records.write(lambda db, saved=saved: games.keep_audience_award(db, saved))
        assert [e.place for e in records.paintings() if e.audience_award] == [place] * bool(place)
        assert records.read(lambda db, s=saved: games.load(db, s.identity)).audience_award == place


def test_a_failure_half_way_writes_nothing(records, monkeypatch):
    def fail(*_):
        raise sqlite3.OperationalError("database or disk is full")

    monkeypatch.setattr(gallery, "hang", fail)
    with pytest.raises(KunstwerkError, match="disk is full"):
        records.record(best_played())
    assert records.read(profiles.names) == []
    monkeypatch.undo()
    assert records.record(best_played())


def test_a_computer_gives_way_to_a_profile_that_took_its_name(records):
    game = with_computers(best_played(3), Level.NOVICE, None, None)
    records.record(game, game_id="one")
    records.write(lambda db: profiles.delete(db, "Cem"))
    for old, new, names in (
        ("Ben", "Anna", ["Anna 2", "Anna", "Guest"]),
        ("Anna", "Guest", ["Anna", "Guest", "Guest 2"]),
    ):
        records.write(lambda db, old=old, new=new: profiles.rename(db, old, new))
        setup = records.read(lambda db: sittings.with_current_names(db, game.setup, "one", "Guest"))
        assert [seat.name for seat in setup.seats] == names


def test_names_sort_without_regard_to_case_and_accents(records):
    records.record(baseline.play_out(game_file.load(GAMES / "accented-names.json").game))
    assert records.read(profiles.names) == ["anna", "Éva", "Ömer", "Strauß", "Zoe"]


@pytest.mark.parametrize(
    ("words", "found"),
    [
        ("raetsel", True),
        ("RATSEL", True),
        ("ra\u0308tsel", True),
        ("suesses", True),
        ("roet", False),
    ],
)
def test_umlauts_are_found_however_they_are_typed(words, found):
    assert folding.contains("Süßes Rätsel", words) == found


def test_a_database_from_a_newer_release_is_left_alone(records):
    records.write(lambda db: db.execute("PRAGMA user_version = 99"))
    records.close()
    before = records.path.read_bytes()
    with pytest.raises(KunstwerkError, match="newer Kunstwerk"):
        records.record(best_played())
    assert (records.path.read_bytes(), records.repairs) == (before, [])


def test_a_later_step_migrates_all_or_nothing(records, monkeypatch):
    records.record(best_played())
    records.close()
    step = "ALTER TABLE profiles ADD COLUMN colour TEXT"
    monkeypatch.setattr(migrations, "STEPS", [*migrations.STEPS, (step, "nonsense")])
    with pytest.raises(KunstwerkError):
        records.history("Anna")
    migrations.STEPS[-1] = (step,)
    assert len(records.history("Anna")) == 1


def test_version_1_records_open_whole(tmp_path):
    with closing(Records(tmp_path / "records.sqlite3")) as records:
        shutil.copy(RECORDS / "records-v1.sqlite3", records.path)
        history = records.history("Anna")
        assert [(r.kind, r.scenario, r.aids, r.points) for r in history] == [
            ("group", None, (), 35),
            ("vincent", "first-game", (), 29),
            ("daily", None, ("undo",), 35),
        ]
        paintings = records.paintings()
        assert [sum(e.favourite for e in paintings), sum(e.audience_award for e in paintings)] == [
            1,
            1,
        ]
        assert len(paintings) == 12
        assert records.progress("Anna")["first-painting"].earned == NOW
        for result in history:
            stored = records.read(lambda db, r=result: games.load(db, r.game))
            assert stored.game.state.points(0) == result.points
        assert records.repairs == []


def test_a_version_1_game_with_every_optional_field_opens_whole():
    file = GAMES / "versions/all-fields-v1.json"
    assert game_file.to_bytes(game_file.load(file)) == file.read_bytes()


def test_a_game_that_was_left_waiting_is_recorded_at_its_own_time(records, tmp_path):
    shutil.copy(GAMES / "solo-puzzle.json", tmp_path / "20260301-120000-000000.end.kunstwerk.json")
    (tmp_path / "stray.kunstwerk.json").write_text("{}")
    backlog = Backlog(tmp_path)
    (entry,) = backlog.entries()
    records.write(entry.apply)
    backlog.remove(entry)
    assert [result.finished for result in records.history(entry.saved.game.setup.names[0])] == [NOW]
    assert [path.name for path in tmp_path.glob("*.json")] == ["stray.kunstwerk.json"]
