import shutil
from datetime import date
from functools import partial

import pytest

from kunstwerk_qt.progress.practice import Mark, MissedStack, PracticeEntry
from kunstwerk_qt.storage.records import games, profiles, study_log, totals
from kunstwerk_qt.storage.saved_game import SavedGame
from tests.played import lost, proof
from tests.support import RECORDS, best_played

DAY = date(2027, 1, 1)
LOG = [
    PracticeEntry(2, Mark.SOLVED, DAY, 608),
    PracticeEntry(3, Mark.FAILED, DAY, 969),
    PracticeEntry(MissedStack("even", 10), Mark.MISSED, DAY),
]


@pytest.fixture
def records(records):
    records.path.parent.mkdir()
    shutil.copy(RECORDS / "records-v6.sqlite3", records.path)
    return records


def of(records, query, name="Anna"):
    return records.read(lambda db: query(db, profiles.find(db, name)))


def test_version_6_records_open_whole(records):
    assert of(records, study_log.read) == LOG
    assert (of(records, totals.bouts), of(records, totals.strength)) == ([(2, 4)], 4)
    assert ([own.accuracy for own in records.history("Anna")], records.repairs) == ([71], [])


def test_a_game_is_searched_for_missed_stacks_once_and_only_among_the_last_ten(records):
    records.write(partial(study_log.note_search, game="even", seat=0, missed=[10, 18], day=DAY))
    assert of(records, study_log.read) == LOG
    for number in range(11):
        records.record(best_played(), game_id=f"game-{number}")
    assert of(records, study_log.unsearched, "Ben") == [(f"game-{n}", 1) for n in range(1, 11)]


def test_the_log_follows_a_renamed_profile_and_goes_with_a_deleted_one(records):
    records.write(partial(profiles.rename, old="Anna", new="Änne"))
    assert of(records, study_log.read, "Änne") == LOG
    records.write(partial(profiles.delete, name="Änne"))
    assert records.read(lambda db: db.execute("SELECT * FROM study_log").fetchall()) == []


def test_the_accuracy_of_another_ending_is_not_kept(records):
    other = SavedGame(best_played(seed=2), game_id="even")
    records.write(partial(games.keep_accuracy, saved=other, shares={0: 0.2}))
    assert [own.accuracy for own in records.history("Anna")] == [71]


def test_three_lost_attempts_pass_a_stage_and_a_later_star_still_counts(records):
    for attempt, passed in enumerate([{}, {}, {1: frozenset()}]):
        records.record(lost(1), game_id=f"attempt-{attempt}")
        assert of(records, totals.stars) == passed
    records.record(proof(1), game_id="won")
    assert (len(of(records, totals.stars)[1]), of(records, totals.lost_attempts)) == (3, {})
