import json

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QPushButton

from kunstwerk_qt.rules.seats import Level
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.table import layout
from tests.support import best_played, new_game, with_computers
from tests.ui.driver import CTRL, answering, breathe, until
from tools.benchmarks.activity import repaints_and_timers


def test_each_setting_acts_at_once_and_is_remembered(launch):
    ui = launch(new_game(), speed=None)
    settings, pictures = ui.window.menus.settings, [ui.viewport.grab().toImage()]
    assert ui.table.animator.speed == 1
    ui.menu(settings.menu, settings.animation.menuAction(), settings.speeds["none"])
    for action in (settings.larger_text, settings.plain_titles):
        ui.menu(settings.menu, action)
        assert ui.viewport.grab().toImage() not in pictures
        pictures.append(ui.viewport.grab().toImage())
    ui.drag(layout.market_slot(1), layout.HAND)
    assert ui.table.animator.idle

    theme.set_lettering(theme.Lettering())
    later = launch(new_game(), speed=None)
    assert later.table.animator.speed == 0
    assert (theme.sans(15).font().pixelSize(), theme.serif(40).font().italic()) == (18, False)


def test_size_and_full_screen_are_remembered(launch):
    def started_again():
        ui = launch()
        ui.window.hide()
        ui.window.show_as_remembered()
        ui.window.activateWindow()
        breathe()
        return ui

    launch(size=(860, 500)).key(Qt.Key.Key_Q, CTRL)
    ui = started_again()
    assert ui.window.height() == 500
    ui.key(Qt.Key.Key_F11)
    ui.key(Qt.Key.Key_Q, CTRL)
    ui = started_again()
    assert ui.window.isFullScreen() and ui.window.menus.settings.full_screen.isChecked()
    ui.key(Qt.Key.Key_F11)
    assert not ui.window.isFullScreen()

    ui.window.showMaximized()
    ui.key(Qt.Key.Key_F11)
    ui.window.setWindowState(Qt.WindowState.WindowFullScreen)  # As a window manager reports it.
    ui.key(Qt.Key.Key_Q, CTRL)
    ui = started_again()
    ui.window.setWindowState(Qt.WindowState.WindowFullScreen)
    ui.key(Qt.Key.Key_F11)
    assert ui.window.windowState() == Qt.WindowState.WindowMaximized


@pytest.mark.parametrize(
    "broken",
    [
        {"geometry": "zz", "animation": "warp", "larger_text": [], "language": 3},
        {"geometry": "01d9d0cb0003" + "ff" * 60, "recent_files": ["\0", "", "/", "\ud800"]},
        {"games_folder": "\0", "names": ["", "\n"], "computers": ["god"]},
    ],
)
def test_broken_settings_fall_back_to_defaults(launch, paths, broken):
    paths.settings.write_text(json.dumps(broken))
    ui = launch(speed=None)
    ui.window.show_as_remembered()
    assert not ui.window.grab().isNull()
    assert (ui.scene.animator.speed, theme.lettering()) == (1, theme.Lettering())
    assert ui.window.width() >= 854


def test_an_idle_table_neither_repaints_nor_fires_a_timer(launch):
    ui = launch(with_computers(best_played(2).up_to(4), None, Level.NOVICE), speed=20)
    ui.drag(layout.market_slot(0), layout.HAND)
    until(lambda: len(ui.match.game.steps) == 6 and ui.table.animator.idle)
    ui.drag(layout.hand_slot(0), layout.PAINTING)
    ui.key(Qt.Key.Key_Tab)
    QTest.qWait(1000)  # The draft's autosave, and Qt's wait for a tooltip.
    assert repaints_and_timers(1500) == []
    ui.drag(layout.layer_slot(0), layout.HAND)
    assert repaints_and_timers(300)


@pytest.mark.parametrize("action", ["rules", "about"])
def test_dialogs_and_menus_grow_with_the_window_and_fit_into_it(launch, action):
    def measure(dialog):
        button = next(b for b in dialog.findChildren(QPushButton) if b.isVisible())
        heights.append((button.fontMetrics().height(), ui.window.menuBar().fontMetrics().height()))
        assert dialog.size().boundedTo(ui.window.size()) == dialog.size()
        dialog.reject()

    ui, heights = launch(language="de"), []
    for size in ((1280, 680), (2560, 1440), (1280, 680)):
        ui.window.resize(*size)
        breathe()
        with answering(ui.window, measure):
            getattr(ui.window.menus, action).trigger()
    small, large, small_again = heights
    assert all(1.35 < grown / plain < 1.9 for plain, grown in zip(small, large, strict=True))
    assert small_again == small
