import random
import sys

import pytest
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QMouseEvent, QTouchEvent
from PySide6.QtWidgets import QApplication, QToolTip

from kunstwerk_qt.rules.moves import Take
from kunstwerk_qt.ui.finale.results import HEADING, ResultsScene
from kunstwerk_qt.ui.screens.close_up import CardCloseUp
from kunstwerk_qt.ui.screens.painting_close_up import PaintingCloseUp
from kunstwerk_qt.ui.table import layout
from kunstwerk_qt.ui.table.items.card import CardItem
from kunstwerk_qt.ui.table.items.card_look import LOUPE
from kunstwerk_qt.ui.table.side import places
from tests.support import best_played, new_game, take
from tests.ui.driver import LEFT, NO_MODIFIER, NOWHERE
from tests.ui.finger import Finger, swipe, touch_screen
from tests.ui.studio_driver import enter, record
from tests.ui.whole_game import paint, take_a_card

pytestmark = pytest.mark.skipif(sys.platform == "darwin", reason="a Mac has no touch screen")


@pytest.fixture
def ui(launch):
    return launch(take(new_game(), *[0] * 6))


@pytest.fixture
def finger(ui):
    return Finger(ui)


def header_of(ui, seat):
    return ui.parts.panels[seat].rect.topLeft() + QPointF(60, 10)


@pytest.mark.parametrize("speed", [0, 1], ids=["still", "animated"])
def test_a_whole_game_from_the_title_screen_to_a_painting_viewed_large(launch, speed):
    ui, chance = launch(speed=speed), random.Random(2)
    finger = Finger(ui)
    finger.click(ui.scene.new)
    finger.click(ui.scene.main.start)
    while not ui.state.over:
        (paint if len(ui.state.player.hand) >= 3 else take_a_card)(ui, chance, finger)
        finger.click(NOWHERE)
        ui.assert_scene_equals_model()
    assert isinstance(ui.scene, ResultsScene)
    finger.click(HEADING)
    finger.click(ui.scene.buttons[1])
    finger.long_press(ui.scene.paintings[1, 2])
    assert isinstance(ui.scene, PaintingCloseUp)
    assert ui.scene.exhibit.painting == ui.state.players[1].paintings[2]


def test_a_tap_may_wobble_and_leaves_nothing_hovered(ui, finger):
    finger.click(layout.hand_slot(1), wobble=13)
    assert ui.model.draft.stack == (ui.state.player.hand[1],)
    assert not any(item.hovered for item in ui.table.items() if isinstance(item, CardItem))


def test_a_tap_does_not_hit_the_loupe_that_only_a_mouse_sees(ui, finger):
    card = ui.state.player.hand[0]
    finger.click(ui.own(card).mapToScene(LOUPE.center()))
    assert (ui.scene, ui.model.draft.stack) == (ui.table, (card,))


def test_a_long_press_views_a_card_large_until_the_next_tap(ui, finger):
    finger.long_press(layout.market_slot(2))
    assert isinstance(ui.scene, CardCloseUp)
    assert ui.scene.shown == ui.state.market[2].card
    finger.click(NOWHERE)
    assert (ui.scene, ui.table.snapshot.pointer.selected) == (ui.table, None)


def test_a_long_press_explains_a_button_and_does_not_press_it(ui, finger):
    finger.long_press(layout.ARRANGE)
    assert ui.table.assistant_buttons.arrange.tooltip() in QToolTip.text()
    assert not (ui.engine.busy or ui.model.draft.stack)


def test_a_slow_tap_on_a_button_with_nothing_to_explain_presses_it(ui, finger):
    finger.click(layout.market_slot(0))
    finger.long_press(layout.price_tag(0))
    assert ui.match.game.moves[6:] == (Take(0),)


def test_a_tap_points_at_a_row_until_the_next_one(ui, finger):
    finger.click(ui.parts.preview.row_rect(2))
    assert ui.table.snapshot.pointer.pointed_row == 2
    finger.click(NOWHERE)
    assert ui.table.snapshot.pointer.pointed_row is None


def test_a_tap_shows_a_rivals_hand_and_one_on_that_hand_only_puts_it_away(ui, finger):
    finger.click(header_of(ui, 1))
    assert ui.table.snapshot.pointer.pointed_seat == 1
    finger.click(layout.hand_slot(0))
    assert (ui.table.snapshot.pointer.pointed_seat, ui.model.draft.stack) == (None, ())


def test_a_palm_on_the_table_does_not_disturb_a_drag(ui, finger):
    finger.hold(layout.hand_slot(0), layout.PAINTING)
    for what in ("press", "release"):
        finger.touch(what, layout.hand_slot(2), 1, {0: ui.point(layout.PAINTING)})
    finger.touch("release", layout.PAINTING)
    assert ui.model.draft.stack == (ui.state.player.hand[0],)


def test_a_touch_that_the_system_takes_over_puts_the_card_back(ui, finger):
    finger.hold(layout.market_slot(0), layout.HAND)
    QApplication.sendEvent(ui.viewport, QTouchEvent(QEvent.Type.TouchCancel, touch_screen()))
    finger.touch("release", layout.HAND)
    assert len(ui.match.game.moves) == 6
    ui.assert_scene_equals_model()


def test_the_systems_own_mouse_for_the_finger_is_ignored(ui):
    at = QPointF(ui.point(layout.hand_slot(0)))
    on_screen = ui.viewport.mapToGlobal(at)
    for kind, held in (
        (QEvent.Type.MouseButtonPress, LEFT),
        (QEvent.Type.MouseButtonRelease, Qt.MouseButton.NoButton),
    ):
        event = QMouseEvent(kind, at, on_screen, LEFT, held, NO_MODIFIER, touch_screen())
        QApplication.sendEvent(ui.viewport, event)
    assert not ui.model.draft.stack


def test_the_log_scrolls_under_a_finger(launch):
    ui = launch(best_played().up_to(20))
    log = places.log(ui.state.setup)
    start = ui.point(log)
    swipe(ui.viewport, start, start - QPoint(0, 60))
    assert 40 < ui.table.log_item.view.verticalScrollBar().value() <= 60


def test_the_gallery_scrolls_under_a_finger_and_a_long_press_views_large(launch):
    ui = launch()
    record(ui, best_played(5))
    wall, finger = enter(ui).wall, Finger(ui)
    finger.long_press(wall.tile_rect(1))
    assert ui.scene.exhibit.painting.stack == wall.entry(1).stack
    finger.click(ui.scene.close_button)
    start = ui.point(wall.tile_rect(7))
    swipe(ui.viewport, start, start - QPoint(0, 160))
    assert (wall.scrolling.offset, wall.current) == (pytest.approx(160, abs=4), 1)
