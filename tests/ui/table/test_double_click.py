"""A double click takes the market card that was seen, in the turn that was seen, and no more."""

import sys

import pytest
from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QApplication

from kunstwerk_qt.rules.moves import Take
from kunstwerk_qt.rules.seats import Level
from kunstwerk_qt.ui.table import layout
from tests.support import new_game, take, with_computers
from tests.ui.driver import LEFT, NO_MODIFIER, RIGHT, breathe
from tests.ui.finger import Finger

FROZEN = 0.001
CARD = layout.market_slot(2)
UNDER_THE_TRY_BUTTON = QPointF(CARD.center().x(), CARD.top() + 120)


def double_click_at(ui, place, time):
    """Sends a double click without the pause that QTest leaves after each click."""
    ui.move(place)
    at = QPointF(ui.point(place))
    for press in (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick):
        for kind, held in (
            (press, LEFT),
            (QEvent.Type.MouseButtonRelease, Qt.MouseButton.NoButton),
        ):
            event = QMouseEvent(kind, at, ui.viewport.mapToGlobal(at), LEFT, held, NO_MODIFIER)
            event.setTimestamp(time := time + 40)
            QApplication.sendEvent(ui.viewport, event)
            breathe()


@pytest.mark.parametrize("speed", [0, FROZEN])
@pytest.mark.parametrize("place", [CARD, UNDER_THE_TRY_BUTTON], ids=["picture", "button"])
def test_it_takes_one_card_however_long_the_clicking_goes_on(launch, place, speed):
    ui = launch(new_game(), speed=speed)
    for number in range(3):
        double_click_at(ui, place, time=1000 + 200 * number)
        assert ui.match.game.moves == (Take(2),)
    assert not ui.model.drafts[0].stack


def test_the_next_player_can_double_click_the_same_place_after_a_moment(launch, qapp):
    ui = launch(new_game())
    double_click_at(ui, CARD, time=1000)
    double_click_at(ui, CARD, time=1200 + qapp.doubleClickInterval())
    assert ui.match.game.moves == (Take(2), Take(2))


@pytest.mark.skipif(sys.platform == "darwin", reason="a Mac has no touch screen")
@pytest.mark.parametrize("place", [CARD, UNDER_THE_TRY_BUTTON], ids=["picture", "button"])
def test_a_double_tap_does_the_same(launch, qapp, place):
    ui, interval = launch(new_game()), qapp.doubleClickInterval()
    finger = Finger(ui)
    qapp.setDoubleClickInterval(10**7)  # A busy machine makes no tap late.
    try:
        for _ in range(4):
            finger.click(place)
    finally:
        qapp.setDoubleClickInterval(interval)
    assert ui.match.game.moves == (Take(2),)


def test_one_that_skips_an_animation_does_not_spend_the_next_players_turn(launch):
    ui = launch(new_game(), speed=FROZEN)
    ui.drag(layout.market_slot(3), layout.HAND)
    ui.double_click(CARD)
    assert ui.table.snapshot.pointer.selected == ui.state.market[2].card
    assert ui.match.game.moves == (Take(3),)


@pytest.mark.parametrize("taken", [0, 4], ids=["slides", "stays"])
def test_a_move_between_the_two_clicks_voids_it(launch, taken):
    ui = launch(with_computers(take(new_game(), 0), None, Level.NOVICE), speed=FROZEN)
    ui.click(CARD)
    ui.match.play(ui.state.seat, Take(taken))
    ui.table.animator.finish()
    ui.press_again(CARD)
    ui.release(CARD)
    assert len(ui.match.game.moves) == 2


def test_the_second_press_may_begin_a_drag(launch):
    ui = launch(new_game())
    for target, stack in ((CARD, ()), (layout.PAINTING, (ui.state.market[2].card,))):
        ui.click(CARD)
        ui.press_again(CARD)
        ui.move(layout.PAINTING)
        ui.move(target)
        ui.release(target)
        assert (ui.match.game.moves, ui.model.draft.stack) == ((), stack)


def test_one_that_closes_the_large_view_takes_nothing(launch):
    ui = launch(new_game())
    ui.click(CARD)
    ui.click(CARD, RIGHT)
    ui.double_click(CARD)
    assert (ui.scene, ui.match.game.moves) == (ui.table, ())


def test_a_card_out_of_reach_says_why(launch):
    ui = launch(take(new_game(), 3, 0))
    ui.double_click(CARD)
    assert (ui.notice, len(ui.match.game.moves)) == ("Anna has 1 token, but this card costs 2.", 2)
