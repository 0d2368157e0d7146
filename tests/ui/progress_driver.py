"""Gives Anna a career and a calendar."""

from datetime import timedelta
from functools import partial

from PySide6.QtCore import Qt

from kunstwerk_qt.storage.records import games
from kunstwerk_qt.storage.saved_game import SavedGame
from kunstwerk_qt.ui.services import today
from kunstwerk_qt.ui.services.preferences import Preferences
from kunstwerk_qt.ui.services.records import RecordsService
from tests.played import daily, noon, proof
from tests.ui.driver import CTRL, breathe, until


def enter_games(ui, played):
    """Records games. `played` has each with the day on which it ended."""
    for game, day in played:
        saved = SavedGame(game)
        ui.window.findChild(RecordsService).write(partial(games.record, saved=saved, now=noon(day)))
    ui.window.findChild(Preferences).remember(last_painter="Anna")


def win_stages(ui, count):
    enter_games(ui, [(proof(stage), today.current()) for stage in range(1, count + 1)])


def play_dailies(ui, *days_ago):
    days = (today.current() - timedelta(own) for own in days_ago)
    enter_games(ui, [(daily(day), day) for day in days])


def open_career(ui):
    ui.key(Qt.Key.Key_K, CTRL)
    return ui.scene


def open_calendar(ui):
    """Opens the calendar, and waits until its medals are worked out."""
    ui.key(Qt.Key.Key_D, CTRL)
    until(lambda: not ui.engine.busy)
    return ui.scene


def return_to_title(ui):
    open_career(ui)
    ui.key(Qt.Key.Key_Escape)
    until(lambda: ui.scene.next_step)
    breathe()
    return ui.scene
