"""Fills the records, and works the studio's lists as a player would."""

from datetime import UTC, datetime
from functools import partial

from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QApplication

from kunstwerk_qt.rules.game import Game
from kunstwerk_qt.storage.records import games
from kunstwerk_qt.storage.saved_game import SavedGame
from kunstwerk_qt.ui.controls.drop_down import DropDownList
from kunstwerk_qt.ui.services.records import RecordsService
from tests.ui.driver import CTRL, NO_MODIFIER, breathe, until


def record(ui, *played):
    """One game a day, from 1 March 2026."""
    for number, game in enumerate(played):
        saved = SavedGame(game, game_id=f"game-{number}") if isinstance(game, Game) else game
        day = datetime(2026, 3, 1 + number, 12, tzinfo=UTC)
        ui.window.findChild(RecordsService).write(partial(games.record, saved=saved, now=day))


def enter(ui, page="gallery"):
    ui.key(Qt.Key.Key_G, CTRL)
    ui.click(ui.scene.tabs[getattr(ui.scene, page)])
    return ui.scene.page


def hung(ui):
    """Waits for the thumbnails in view."""
    ui.viewport.grab()
    until(lambda: ui.scene.gallery.wall.thumbnails.idle)
    breathe()


def unfolded(ui):
    return next(
        (i for i in ui.scene.items() if isinstance(i, DropDownList) and i.isVisible()), None
    )


def choose(ui, choice, label):
    ui.click(choice)
    options = unfolded(ui)
    row = next(row for row in options.rows_in_view() if options.tile_words(row) == label)
    ui.click(options.tile_rect(row))


def turn_wheel(ui, target, notches):
    """Turns the mouse wheel, downwards for a positive number."""
    at, turn = QPointF(ui.point(target)), QPoint(0, -120 * notches)
    rest = Qt.MouseButton.NoButton, NO_MODIFIER, Qt.ScrollPhase.NoScrollPhase, False
    event = QWheelEvent(at, ui.viewport.mapToGlobal(at), QPoint(), turn, *rest)
    QApplication.sendEvent(ui.viewport, event)
    breathe()
