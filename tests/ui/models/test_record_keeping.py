"""Whatever happens to the database, what a player has earned reaches it."""

import shutil
import sqlite3
from contextlib import closing, contextmanager
from functools import reduce

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox

from kunstwerk_qt.players.solver.puzzle import solve
from kunstwerk_qt.progress.aids import Aid
from kunstwerk_qt.rules import turns
from kunstwerk_qt.rules.game import Game
from kunstwerk_qt.rules.seats import Rival
from kunstwerk_qt.rules.state import PaintingPlace
from kunstwerk_qt.storage.game_file import load, save
from kunstwerk_qt.storage.records import (
    connections,
    database,
    games,
    history,
    profiles,
    sittings,
    totals,
)
from kunstwerk_qt.storage.saved_game import SavedGame
from kunstwerk_qt.ui.services import records as records_service
from kunstwerk_qt.ui.services import today
from tests.played import daily, proof
from tests.storage.records_driver import Records
from tests.support import GAMES, RECORDS, best_played, new_game
from tests.ui.driver import CTRL, answering, breathe, pressing, until
from tests.ui.progress_driver import (
    enter_games,
    open_calendar,
    open_career,
    play_dailies,
    win_stages,
)

OK = QMessageBox.StandardButton.Ok
LAST_MOVE = load(GAMES / "last-move.json")


@pytest.fixture
def records(paths, monkeypatch):
    monkeypatch.setattr(database, "LOCK_TIMEOUT_SECONDS", 0.01)
    monkeypatch.setattr(records_service, "RETRY_MILLISECONDS", 10)
    with closing(Records(paths.records)) as records:
        records.read(profiles.names)
        yield records


@contextmanager
def locked(records, how="EXCLUSIVE"):
    with closing(sqlite3.connect(records.path, isolation_level=None)) as other:
        other.execute(f"BEGIN {how}")
        yield


def finish(ui, texts=None):
    with answering(ui.window, *[pressing(OK, texts)] * (texts is not None)):
        ui.model.play(next(turns.legal_moves(ui.state)))
        breathe()


def test_a_game_that_ends_under_a_lock_is_recorded_when_the_lock_goes(launch, records, paths):
    ui, texts = launch(LAST_MOVE), []
    with locked(records):
        finish(ui, texts)
        assert "as soon as the records can be reached" in ui.scene.heading()[1]
    until(lambda: ui.match.status.recorded)
    assert texts == [
        "This game is kept, and will be recorded as soon as possible.\n\n"
        "Another program has locked the records."
    ]
    assert ui.scene.honours.isVisible() and "first-painting" in ui.scene.honours.earned()
    assert records.progress("Frida")["first-painting"].earned
    assert not list(paths.data.rglob("*.kunstwerk.json"))


def test_after_a_restart_too_with_its_first_ending_and_its_award(launch, records):
    ui = launch(LAST_MOVE)
    with locked(records):
        finish(ui, [])
        first = ui.match.game
        with answering(ui.window, pressing(OK)):
            ui.match.audience.give_award(PaintingPlace(0, 1))
            breathe()
        ui.key(Qt.Key.Key_Z, CTRL)
        ui.model.play(list(turns.legal_moves(ui.state))[-1])
        ui.key(Qt.Key.Key_Q, CTRL)
        later = launch()
        assert later.scene.go_on is None
        later.key(Qt.Key.Key_Q, CTRL)
    launch()
    (result,) = records.history("Frida")
    stored = records.read(lambda db: games.load(db, result.game))
    assert (stored.game, stored.audience_award) == (first, (0, 1))


def test_a_known_deal_is_marked_even_if_the_lock_hid_that(launch, records):
    records.write(lambda db: sittings.sit_down(db, LAST_MOVE.game.setup, "earlier"))
    ui = launch()
    with locked(records):
        with answering(ui.window, pressing(OK)):
            ui.begin(LAST_MOVE)
            breathe()
        finish(ui, [])
    until(lambda: ui.match.status.recorded)
    assert records.history("Frida")[0].aids == ("retry",)


def test_a_deal_that_is_begun_under_a_lock_is_noted_even_after_a_restart(launch, records):
    ui = launch(new_game())
    with locked(records):
        finish(ui)
        ui.key(Qt.Key.Key_Q, CTRL)
    launch()
    assert records.read(lambda db: sittings.is_known_deal(db, new_game().setup, "another"))


def test_a_game_that_release_1_left_finished_under_continue_is_recorded(launch, records, paths):
    paths.autosaves.mkdir()
    save(paths.autosaves / "old.1.kunstwerk.json", SavedGame(best_played(), game_id="old"))
    ui = launch()
    ui.click(ui.scene.go_on)
    assert len(records.history("Anna")) == 1
    assert not list(paths.autosaves.glob("*.json"))


def test_a_finished_file_that_is_only_looked_at_is_neither_recorded_nor_continued(
    launch, records, paths, tmp_path
):
    save(tmp_path / "over.json", SavedGame(best_played()))
    ui = launch()
    for _ in range(2):
        ui.drop_file(tmp_path / "over.json")
    ui.match.audience.give_award(PaintingPlace(0, 0))
    with answering(ui.window, pressing(QMessageBox.StandardButton.Save)):
        ui.key(Qt.Key.Key_W, CTRL)
    assert load(tmp_path / "over.json").audience_award == (0, 0)
    assert (ui.scene.go_on, records.history("Anna")) == (None, [])


def test_what_was_carried_over_from_damaged_records_is_told(launch, paths):
    shutil.copy(RECORDS / "damaged-index.sqlite3", paths.records)
    ui, texts = launch(), []
    with answering(ui.window, pressing(OK, texts)):
        ui.begin(best_played().undo())
        ui.model.play(next(turns.legal_moves(ui.state)))
        breathe()
    assert ui.match.status.recorded
    assert "Nothing was lost.\n\nGames: 1 · Paintings: 6 · Achievements: " in texts[0]


def test_a_rematch_after_a_person_took_the_computers_name(launch, records):
    ui = launch(load(GAMES / "last-move-with-computer.json"))
    finish(ui)
    records.write(lambda db: profiles.rename(db, "Frida", "Meister"))
    with answering(ui.window):
        ui.click(ui.scene.buttons[-1])
    assert [(s.name, s.computer) for s in ui.state.setup.seats] == [
        ("Meister", None),
        ("Meister 2", "novice"),
    ]


def test_a_daily_puzzle_that_is_played_twice_under_a_write_lock_counts_once(launch, records):
    ui, game = launch(), daily(today.current())
    with locked(records, "IMMEDIATE"):
        for attempt in ("first", "second"):
            ui.begin(SavedGame(game.undo(), game_id=attempt))
            assert bool(ui.match.status.aids) == (attempt == "second")
            finish(ui, [])
    until(lambda: ui.match.status.recorded)
    assert [own.aids for own in records.history("Anna")] == [(), (Aid.RETRY,)]


def test_the_career_and_the_calendar_say_when_they_cannot_be_read_and_then_fill_in(launch, records):
    ui = launch()
    win_stages(ui, 2)
    play_dailies(ui, 0, 1)
    for visit, filled, dialogs in ((open_career, "6 of 72", 1), (open_calendar, "2 days in", 0)):
        with locked(records), answering(ui.window, *[pressing(OK)] * dialogs):
            visit(ui)
            words = " ".join(ui.words())
            assert "cannot be read just now" in words
            assert "0 of 72" not in words and "No streak" not in words
        until(lambda filled=filled: filled in " ".join(ui.words()))
        assert "cannot be read" not in " ".join(ui.words())


@pytest.fixture
def read_only(monkeypatch):
    """Makes the records' file read-only from its call on, also for the administrator."""

    def connect(path, seconds):
        return connections.connect(f"{path.as_uri()}?mode=ro", seconds)

    return lambda: monkeypatch.setattr(database, "connect", connect)


def solution_of(game):
    return reduce(Game.play, solve(Game(game.setup).state).moves, Game(game.setup))


def test_with_read_only_records_a_day_gets_its_medal_and_a_stage_its_stars(
    launch, records, read_only
):
    ui = launch()
    enter_games(ui, [(solved := solution_of(daily(today.current())), today.current())])
    read_only()
    result = open_calendar(ui).result
    assert (result.optimum, result.medal) == (solved.state.points(0), "gold")
    ui.begin(proof(1).undo())
    with answering(ui.window, pressing(OK)):
        ui.key(Qt.Key.Key_Y, CTRL)
    assert len(open_career(ui).stars[1]) == 3
    assert [own.optimum for own in records.history("Anna")] == [None]


def test_read_only_records_of_an_earlier_release_are_shown(launch, paths, read_only):
    shutil.copy(RECORDS / "records-v3.sqlite3", paths.records)
    paths.settings.write_text('{"last_painter": "Anna"}')
    read_only()
    assert len(open_career(launch()).stars[1]) == 3
    assert paths.records.read_bytes() == (RECORDS / "records-v3.sqlite3").read_bytes()


def test_playing_on_from_a_win_is_no_further_win(launch, records):
    ui, game = launch(), proof(1)
    ui.begin(game.undo())
    ui.key(Qt.Key.Key_Y, CTRL)
    for _ in range(3):
        ui.open_game.play_on_wanted.emit(len(game.undo().steps))
        for move in game.moves[len(game.undo().steps) :]:
            ui.match.play(ui.state.seat, move)
    anna = records.read(lambda db: profiles.find(db, "Anna"))
    summary = records.read(lambda db: history.summary(db, anna))
    assert (len(summary.games), summary.contests, summary.wins) == (4, 1, 1)
    assert records.read(lambda db: totals.duels(db, anna))[Rival.PIPPA] == (1, 0, 0)
