"""Whatever happens to the database, what a player has earned reaches it."""

import shutil
import sqlite3
from contextlib import closing, contextmanager

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox

from kunstwerk_qt.rules import turns
from kunstwerk_qt.rules.state import PaintingPlace
from kunstwerk_qt.storage.game_file import SavedGame, load, save
from kunstwerk_qt.storage.records import database, games, profiles
from kunstwerk_qt.ui.services import records as records_service
from tests.storage.records_driver import Records
from tests.support import CASES, best_played, new_game
from tests.ui.driver import CTRL, answering, breathe, pressing, until

OK = QMessageBox.StandardButton.Ok
LAST_MOVE = load(CASES / "last-move.json")


@pytest.fixture
def records(paths, monkeypatch):
    monkeypatch.setattr(database, "LOCK_TIMEOUT_SECONDS", 0.01)
    monkeypatch.setattr(records_service, "RETRY_MILLISECONDS", 10)
    with closing(Records(paths.records)) as records:
        records.read(profiles.names)
        yield records


@contextmanager
def locked(records):
    with closing(sqlite3.connect(records.path, isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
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
    until(lambda: ui.model.recorded)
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
        first = ui.model.game
        with answering(ui.window, pressing(OK)):
            ui.model.give_audience_award(PaintingPlace(0, 1))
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
    records.write(lambda db: games.sit_down(db, LAST_MOVE.game.setup, "earlier"))
    ui = launch()
    with locked(records):
        with answering(ui.window, pressing(OK)):
            ui.begin(LAST_MOVE)
            breathe()
        finish(ui, [])
    until(lambda: ui.model.recorded)
    assert records.history("Frida")[0].aids == ("retry",)


def test_a_deal_is_noted_at_the_first_move_that_the_records_can_take(launch, records):
    ui = launch(new_game())
    with locked(records):
        finish(ui)
    finish(ui)
    assert records.read(lambda db: games.is_known_deal(db, ui.state.setup, "another"))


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
    ui.model.give_audience_award(PaintingPlace(0, 0))
    with answering(ui.window, pressing(QMessageBox.StandardButton.Save)):
        ui.key(Qt.Key.Key_W, CTRL)
    assert load(tmp_path / "over.json").audience_award == (0, 0)
    assert (ui.scene.go_on, records.history("Anna")) == (None, [])


def test_what_was_carried_over_from_damaged_records_is_told(launch, paths):
    shutil.copy(CASES / "damaged-index.sqlite3", paths.records)
    ui, texts = launch(), []
    with answering(ui.window, pressing(OK, texts)):
        ui.begin(best_played().undo())
        ui.model.play(next(turns.legal_moves(ui.state)))
        breathe()
    assert ui.model.recorded
    assert "Everything was carried over: 1 game, 6 paintings and " in texts[0]


def test_a_rematch_after_a_person_took_the_computers_name(launch, records):
    ui = launch(load(CASES / "last-move-with-computer.json"))
    finish(ui)
    records.write(lambda db: profiles.rename(db, "Frida", "Meister"))
    with answering(ui.window):
        ui.click(ui.scene.buttons[-1])
    assert [(s.name, s.computer) for s in ui.state.setup.seats] == [
        ("Meister", None),
        ("Meister 2", "novice"),
    ]
