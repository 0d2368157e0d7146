from PySide6.QtCore import QObject
from shiboken6 import isValid

from kunstwerk_qt.rules.seats import Level
from tests.support import new_game, with_computers
from tests.ui.driver import breathe


def test_closing_a_game_or_the_tutorial_puts_all_its_parts_away(launch):
    def kinds():
        return sorted(type(child).__name__ for child in ui.window.findChildren(QObject))

    def play_and_close(begin):
        begin()
        breathe()
        parts = [ui.model, ui.table, ui.navigator, *ui.open_game.children()]
        ui.close_game()
        assert not ui.engine.busy
        ui.engine.stop()
        breathe()
        assert not any(map(isValid, parts))

    ui = launch()
    play_and_close(lambda: ui.begin(new_game()))
    ui.viewport.grab()
    before = kinds()
    play_and_close(lambda: ui.begin(with_computers(new_game(), Level.NOVICE, None)))
    play_and_close(ui.start_tutorial)
    assert kinds() == before


def test_the_tutorial_offers_no_command_and_no_saving(launch):
    ui = launch(new_game())
    ui.start_tutorial()
    menus = ui.window.menus
    enabled = [
        action for action in (*menus.game.actions(), *menus.edit.actions()) if action.isEnabled()
    ]
    assert menus.close in enabled
    assert not {menus.save, menus.save_as, menus.undo, menus.hint, menus.review} & set(enabled)
