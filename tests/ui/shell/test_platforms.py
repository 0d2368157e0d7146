"""What macOS does its own way, as far as another system can show it."""

import pytest
from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QFileOpenEvent, QKeySequence
from PySide6.QtWidgets import QApplication

from kunstwerk_qt.storage.game_file import save
from kunstwerk_qt.storage.saved_game import SavedGame
from kunstwerk_qt.ui.shell import shortcuts
from tests.support import new_game, take
from tests.ui.driver import CTRL, answering, breathe, until

Key = QKeySequence.StandardKey
GAME = take(new_game(3), 1)


@pytest.fixture
def open_in_finder(qapp, tmp_path):
    save(path := tmp_path / "Jörg.json", SavedGame(GAME))
    return lambda: QApplication.sendEvent(qapp, QFileOpenEvent(QUrl.fromLocalFile(path)))


def test_a_file_from_the_finder_opens(launch, open_in_finder):
    ui = launch(new_game())
    open_in_finder()
    assert ui.match.game == GAME


def test_it_waits_for_an_open_dialog(launch, open_in_finder):
    def meanwhile(dialog):
        open_in_finder()
        breathe()
        assert not ui.model
        dialog.reject()

    ui = launch()
    with answering(ui.window, meanwhile):
        ui.key(Qt.Key.Key_O, CTRL)
    until(lambda: ui.model)
    assert ui.match.game == GAME


@pytest.mark.parametrize(
    ("mac", "redo", "full_screen"),
    [(True, "Ctrl+Shift+Z", "Meta+Ctrl+F"), (False, "Ctrl+Y", "F11")],
)
def test_only_a_mac_shows_its_own_keys_first(launch, monkeypatch, mac, redo, full_screen):
    own = {Key.Redo: [QKeySequence("Ctrl+Shift+Z")], Key.FullScreen: [QKeySequence("Meta+Ctrl+F")]}
    monkeypatch.setattr(QKeySequence, "keyBindings", lambda key: own.get(key, []))
    monkeypatch.setattr(shortcuts, "SYSTEM_FIRST", mac)
    menus = launch().window.menus
    assert menus.redo.shortcut().toString() == redo
    assert menus.settings.full_screen.shortcut().toString() == full_screen
    assert len(menus.settings.full_screen.shortcuts()) == 2
