from PySide6.QtWidgets import QDialog

from kunstwerk_qt.progress.aids import Aid
from kunstwerk_qt.rules.moves import Take
from kunstwerk_qt.rules.setup import Mode
from kunstwerk_qt.ui.table import layout
from tests.support import new_game, take
from tests.ui.driver import answering, pressing


def offered(ui):
    buttons, menus = ui.open_game.undo_buttons, ui.window.menus
    found = buttons.undo.available, buttons.redo.available
    assert found == (menus.undo.isEnabled(), menus.redo.isEnabled())
    return found


def test_they_undo_and_redo_whenever_the_menu_does(launch):
    ui = launch(new_game())
    ui.click(layout.UNDO)
    assert (offered(ui), ui.match.status.aids) == ((False, False), frozenset())
    ui.drag(layout.market_slot(1), layout.HAND)
    assert offered(ui) == (True, False)
    for place, moves, after in (
        (layout.UNDO, (), (False, True)),
        (layout.REDO, (Take(1),), (True, False)),
    ):
        ui.click(place)
        assert (ui.match.game.moves, offered(ui)) == (moves, after)
        ui.assert_scene_equals_model()
    assert {"Undo move", "Redo move"} <= set(ui.words())


def test_undo_asks_before_it_marks_the_game(launch):
    ui = launch(take(new_game(1, mode=Mode.PUZZLE), 1), asks=True)
    with answering(ui.window, QDialog.reject):
        ui.click(layout.UNDO)
    assert (ui.match.game.moves, ui.match.status.aids) == ((Take(1),), frozenset())
    with answering(ui.window, pressing("Undo the move")):
        ui.click(layout.UNDO)
    assert (ui.match.game.moves, ui.match.status.aids) == ((), {Aid.UNDO})
