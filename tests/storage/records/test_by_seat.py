"""Aids, head starts and titles, which belong to one player of a game."""

import shutil

from kunstwerk_qt.content.titles import titles
from kunstwerk_qt.progress.aids import Aid
from kunstwerk_qt.rules.state import PaintingPlace
from kunstwerk_qt.storage.records import games, history, profiles
from kunstwerk_qt.storage.records.backlog import Backlog, BacklogEntry, Occasion
from kunstwerk_qt.storage.records.gallery import SortOrder
from kunstwerk_qt.storage.saved_game import SavedGame
from tests.storage.records_driver import NOW
from tests.support import RECORDS, best_played, with_seat

GAME, FIRST = best_played(), PaintingPlace(0, 0)


def best(records, name):
    summary = records.read(lambda db: history.summary(db, profiles.find(db, name)))
    ids = records.read(lambda db: history.best_games(db, profiles.find(db, name)))
    bests = profiles.bests(records.history(name))
    assert bool(summary.best) == bool(ids) == bool(bests)
    return summary.best and summary.best.points


def test_an_aid_costs_only_its_user_the_best_score_and_the_achievements(records):
    honours = records.record(GAME, own_aids=frozenset([(0, Aid.HINT)]))
    assert (best(records, "Anna"), best(records, "Ben")) == (None, GAME.state.points(1))
    assert [bool(honours[seat].achievements) for seat in (0, 1)] == [False, True]
    assert [records.history(name)[0].aids for name in ("Anna", "Ben")] == [(Aid.HINT,), ()]


def test_a_head_start_wins_games_and_achievements_but_sets_no_best_score(records):
    records.record(GAME, game_id="level")
    honours = records.record(with_seat(GAME, 0, head_start=10), game_id="ahead")
    assert (honours[0].new_best, honours[0].achievements) == (False, ("winner",))
    assert best(records, "Anna") == GAME.state.points(0)
    assert [own.head_start for own in records.history("Anna")] == [0, 10]


def test_a_title_is_found_and_sorted_in_place_of_the_cards(records):
    records.record(GAME.with_title(FIRST, "100% Ärger'); --"))
    (found,) = records.paintings(words="% aerger")
    assert (found.place, found.painting.title) == (FIRST, "100% Ärger'); --")
    assert records.paintings(order=SortOrder.TITLE)[0] == found
    assert found not in records.paintings(words=titles("en").title(found.stack))


def test_a_later_title_waits_in_the_backlog_and_changes_only_its_painting(records, tmp_path):
    records.record(GAME.with_title(other := PaintingPlace(1, 2), "Ben’s"), game_id="a")
    backlog, saved = Backlog(tmp_path / "waiting"), SavedGame(GAME, game_id="a")
    backlog.add(BacklogEntry(Occasion.TITLE, saved.with_title(FIRST, "Anna’s"), NOW, FIRST))
    (entry,) = backlog.entries()
    records.write(entry.apply)
    wanted, stored = {FIRST: "Anna’s", other: "Ben’s"}, records.read(lambda db: games.load(db, "a"))
    assert {own.place: own.title for own in records.paintings() if own.title} == wanted
    assert {
        place: own.title for place, own in stored.game.state.exhibition.items() if own.title
    } == wanted


def test_version_5_records_open_whole(records):
    records.path.parent.mkdir()
    shutil.copy(RECORDS / "records-v5.sqlite3", records.path)
    (anna,), (ben,) = map(records.history, ("Anna", "Ben"))
    assert (anna.head_start, anna.aids, ben.head_start, ben.aids) == (10, (), 0, (Aid.HINT,))
    assert [own.title for own in records.paintings() if own.title] == ["Frei", "Größenwahn"]
    assert (len(records.paintings()), records.repairs) == (7, [])
