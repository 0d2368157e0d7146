import errno
import os
import sys

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox

from kunstwerk_qt.storage.game_file import load, save
from kunstwerk_qt.storage.records import profiles
from kunstwerk_qt.storage.saved_game import SavedGame
from kunstwerk_qt.ui.services.records import RecordsService
from kunstwerk_qt.ui.shell.crash_handler import CrashHandler
from kunstwerk_qt.ui.table import layout
from tests.support import best_played, new_game, take
from tests.ui.driver import CTRL, answering, breathe, finish_last_move, pressing, until

Answer = QMessageBox.StandardButton


def take_free_card(ui):
    ui.drag(layout.market_slot(0), layout.HAND)


def autosaves(paths):
    return [load(path) for path in paths.autosaves.glob("*.json")]


def test_every_move_and_every_draft_is_saved_and_continue_brings_it_back(launch, paths):
    ui = launch(take(new_game(), 0, 0, 0))
    take_free_card(ui)
    assert autosaves(paths) == [ui.match.saved()]
    ui.lay(1)
    until(lambda: autosaves(paths)[0].drafts[0].stack)
    ui.lay(0)
    saved = ui.match.saved()
    ui.key(Qt.Key.Key_Q, CTRL)

    later = launch()
    later.click(later.scene.go_on)
    assert later.match.saved() == saved
    later.assert_scene_equals_model()


def test_no_unfinished_game_is_dropped_for_another(launch, tmp_path):
    ui, games = launch(take(new_game(2), 1)), [take(new_game(count), 1) for count in (2, 3, 4)]
    save(tmp_path / "three.json", SavedGame(games[1]))
    ui.drop_file(tmp_path / "three.json")
    take_free_card(ui)
    ui.begin(games[2])
    ui.start_tutorial()
    ui.key(Qt.Key.Key_W, CTRL)
    rows = {row.game.name(): row for row in ui.scene.rows}
    assert rows.keys() == {"Anna and Ben", "Anna, Ben and Cem", "Anna, Ben, Cem and Dora"}
    ui.click(rows["Anna, Ben and Cem"])
    assert ui.match.game == take(games[1], 0)


def test_a_recorded_game_and_an_untouched_one_leave_no_autosave(launch, paths):
    ui = finish_last_move(launch, best_played())
    assert autosaves(paths) == []
    ui.key(Qt.Key.Key_Z, CTRL)
    assert len(autosaves(paths)) == 1
    ui.key(Qt.Key.Key_Y, CTRL)
    ui.begin(new_game(3))
    ui.key(Qt.Key.Key_W, CTRL)
    assert (ui.scene.go_on, list(paths.autosaves.iterdir())) == (None, [])


def test_an_unfinished_game_is_deleted_only_after_a_question(launch, paths):
    ui = launch(take(new_game(), 1))
    ui.key(Qt.Key.Key_W, CTRL)
    for answer, left in ((Answer.Cancel, 1), ("Delete", 0)):
        delete = next(s for s in ui.scene.focus.stops() if s.words == "Delete this unfinished game")
        with answering(ui.window, pressing(answer)):
            ui.click(delete.rect)
        assert len(autosaves(paths)) == len(ui.scene.rows) == left


def test_an_autosave_that_cannot_be_read_says_why_and_stays(launch, paths):
    path, texts = paths.autosaves / "x.y.kunstwerk.json", []
    paths.autosaves.mkdir()
    path.write_text('{"format": "kunstwerk-game", "version": 4}')
    ui = launch()
    with answering(ui.window, pressing(Answer.Ok, texts)):
        ui.click(ui.scene.go_on)
    assert "needs a newer Kunstwerk" in texts[0]
    assert path.exists()


def test_two_windows_keep_apart_and_share_the_records_and_settings(launch, paths):
    first = launch(SavedGame(best_played(2).undo()))
    second = launch()
    assert second.scene.go_on is None
    second.begin(best_played(3).undo())
    assert len(autosaves(paths)) == 2
    first.window.menus.settings.larger_text.trigger()
    second.window.menus.settings.languages["de"].trigger()
    for ui in (first, second):
        ui.window.menus.redo.trigger()
    records = RecordsService(paths.records)
    assert len(records.read(lambda db: profiles.history(db, profiles.find(db, "Anna")))) == 2
    records.close()
    settings = launch(language=None).window.menus.settings
    assert settings.larger_text.isChecked() and settings.languages["de"].isChecked()


def test_a_game_that_another_window_took_meanwhile_is_not_opened_twice(launch):
    launch(take(new_game(), 1)).key(Qt.Key.Key_Q, CTRL)
    first, second, texts = launch(), launch(), []
    first.click(first.scene.go_on)
    with answering(second.window, pressing(Answer.Ok, texts)):
        second.click(second.scene.go_on)
    assert (texts, second.model) == (["This game is open in another window."], None)


@pytest.mark.parametrize(
    ("code", "cause"),
    [(errno.ENOSPC, "The disk is full."), (errno.EROFS, "You do not have permission")],
)
def test_a_failing_disk_is_told_once_keeps_the_earlier_save_and_asks_before_quitting(
    launch, paths, monkeypatch, code, cause
):
    def fail(_):
        raise OSError(code, os.strerror(code))

    ui, texts = launch(take(new_game(), 0, 0)), []
    take_free_card(ui)
    earlier = autosaves(paths)
    with monkeypatch.context() as broken:
        broken.setattr(os, "fsync", fail)
        with answering(ui.window, pressing(Answer.Ok, texts)):
            take_free_card(ui)
        take_free_card(ui)
        with answering(ui.window, pressing(Answer.Cancel)):
            ui.key(Qt.Key.Key_Q, CTRL)
    assert cause in texts[0]
    assert (autosaves(paths), ui.window.isVisible()) == (earlier, True)
    ui.key(Qt.Key.Key_Q, CTRL)
    assert len(autosaves(paths)[0].game.steps) == 5


@pytest.mark.qt_no_exception_capture
def test_an_unexpected_exception_saves_the_game_and_names_the_log_once(launch, paths, monkeypatch):
    ui, texts = launch(take(new_game(), 0, 0)), []
    crash_handler = CrashHandler(paths.error_log, ui.window.document.autosave_now, ui.window)
    monkeypatch.setattr(sys, "excepthook", crash_handler.handle)
    ui.model.draft_changed.connect(lambda: 1 / 0)
    with answering(ui.window, pressing(Answer.Ok, texts)):
        ui.lay(0)
        breathe()
    assert autosaves(paths)[0].drafts[0].stack
    ui.click(layout.layer_slot(0))
    assert "Your game is saved" in texts[0]
    assert texts[0].endswith(str(paths.error_log))
    assert paths.error_log.read_text().count("ZeroDivisionError") == 1


@pytest.mark.parametrize("tutorial", [False, True])
def test_an_unexpected_exception_without_a_game_claims_no_save(launch, paths, tutorial):
    ui, texts = launch(), []
    if tutorial:
        ui.click(ui.scene.tutorial)
    crash_handler = CrashHandler(paths.error_log, ui.window.document.autosave_now, ui.window)
    with answering(ui.window, pressing(Answer.Ok, texts)):
        crash_handler.handle(ValueError, ValueError(), None)
        breathe()
    assert "unexpected error" in texts[0]
    assert "saved" not in texts[0]
