import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible

from kunstwerk_qt.rules.moves import Take
from kunstwerk_qt.ui.table import layout
from kunstwerk_qt.wording.verdicts import SIGNS, SYMBOL_MARKS
from tests.support import best_played, card, new_game, take
from tests.ui.driver import finish_last_move
from tests.ui.every_screen import SCREENS, visit

TOP = [card("fox", "hs - - - T"), card("moon", "- x - t -"), card("whale", "- - s s -")]


def children(ui):
    view = QAccessible.queryAccessibleInterface(ui.window.view)
    return [view.child(index) for index in range(view.childCount())]


def name(child):
    return child.text(QAccessible.Text.Name)


def listen(ui):
    heard = []
    ui.window.view.screen_reader.said.connect(heard.append)
    return heard


def test_cards_easel_and_scores_have_names(launch):
    ui = launch(take(new_game(top=TOP), 1))
    names = list(map(name, children(ui)))
    assert names[0] == (
        "Market 1. Wishful (red: hue and shape; purple: bonus for tone). Free."
        " 1 token lies here, for whoever takes this card."
    )
    assert "The easel is empty" in names
    assert any(own.startswith("Variety. One of each element. 1 ribbon: 4 points.") for own in names)
    anna = next(own for own in names if own.startswith("Anna: 0 points."))
    assert anna.endswith(
        "3 inspiration tokens. 0 paintings. In hand: Drowsy (yellow: texture; blue: tone)."
    )


@pytest.mark.parametrize("screen", SCREENS)
def test_every_screen_has_named_children_in_their_places(launch, screen):
    ui = visit(launch, screen)
    window = ui.window.geometry()
    assert children(ui)
    for index, child in enumerate(children(ui)):
        assert any(map(str.isalpha, name(child)))
        assert not set(name(child)) & {*SYMBOL_MARKS.values(), *SIGNS.values()}
        assert window.contains(child.rect().center())
        assert child.parent().indexOfChild(child) == index


def test_the_focus_is_reported_and_an_old_child_stays_harmless(launch):
    ui = launch(new_game())
    ui.keys("3")
    focus = QAccessible.queryAccessibleInterface(ui.window.view).focusChild()
    assert (name(focus), focus.role(), focus.state().focused) == (
        "Take for 2",
        QAccessible.Role.Button,
        True,
    )
    last = children(ui)[-1]
    ui.close_game()
    assert (name(last), last.state().invisible) == ("", True)


def test_moves_previews_and_refusals_are_announced(launch):
    ui = launch(take(new_game(top=TOP), 0))
    heard = listen(ui)
    ui.drag(layout.market_slot(0), layout.HAND)
    ui.lay(0)
    ui.click(layout.FINISH)
    assert heard == [
        "Ben took “Drowsy”. Your turn, Anna.",
        "On the easel: Wishful (red: hue and shape; purple: bonus for tone)."
        " It would earn 1 point. Emphasis: 1 ribbon, 1 point.",
        "A painting needs three cards.",
    ]
    assert ui.match.game.moves == (Take(0), Take(0))


def test_the_result_is_announced(launch):
    ui = finish_last_move(launch, best_played())
    heard = listen(ui)
    ui.key(Qt.Key.Key_Escape)
    ui.click(layout.FINISH)
    assert " wins with " in heard[-1]
