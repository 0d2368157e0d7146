"""A gesture acts on what the player saw when it began, or on nothing."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from kunstwerk_qt.rules.moves import Take
from kunstwerk_qt.rules.seats import Level
from kunstwerk_qt.rules.setup import Mode
from kunstwerk_qt.ui.screens.close_up import CloseUp
from kunstwerk_qt.ui.table import layout
from kunstwerk_qt.ui.table.items.card import CardItem
from tests.support import best_played, new_game, take, with_computers
from tests.ui.driver import LEFT, NOWHERE, breathe, until

FROZEN = 0.001  # A speed at which an animation stays at its first frame.


def card_seen_at(ui, rect):
    items = ui.table.items(ui.window.view.mapToScene(ui.point(rect)))
    return next((item.card for item in items if isinstance(item, CardItem)), None)


def after_own_take(ui):
    ui.model.play(Take(1))


def after_the_computers_take(ui):
    ui.model.play(Take(0))
    ui.table.settle()
    ui.match.play(ui.state.seat, Take(1))


def after_undo(ui):
    ui.model.play(Take(1))
    ui.table.settle()
    ui.match.undo()


ANIMATIONS = {
    "vincent": (new_game(1, vincent=True), after_own_take),
    "two people": (new_game(2), after_own_take),
    "puzzle": (new_game(1, mode=Mode.PUZZLE), after_own_take),
    "computer": (with_computers(new_game(2), None, Level.NOVICE), after_the_computers_take),
    "undo": (new_game(2), after_undo),
}


@pytest.mark.parametrize("name", ANIMATIONS)
def test_a_drag_during_an_animation_takes_the_card_under_the_pointer_or_none(launch, name):
    game, set_off = ANIMATIONS[name]
    ui = launch(speed=FROZEN)
    for position in range(4):
        ui.begin(game)
        breathe()
        ui.table.settle()
        set_off(ui)
        assert not ui.table.animator.idle
        seen, before = card_seen_at(ui, layout.market_slot(position)), ui.match.game
        ui.drag(layout.market_slot(position), layout.HAND)
        taken = [step.event.card for step in ui.match.game.steps[len(before.steps) :][:1]]
        stays = before.state.position_of(seen) == position <= before.state.player.tokens
        assert taken == [seen] * stays


def test_a_click_skips_the_animation_and_counts_if_its_card_stays(launch):
    ui = launch(new_game(), speed=FROZEN)
    ui.drag(layout.market_slot(2), layout.HAND)
    ui.click(layout.market_slot(1))
    assert (ui.table.snapshot.seat, ui.table.snapshot.pointer.selected) == (
        1,
        ui.state.market[1].card,
    )


@pytest.mark.parametrize("gesture", ["click", "double_click"])
def test_a_click_on_a_card_that_slides_away_only_skips(launch, gesture):
    ui = launch(new_game(), speed=FROZEN)
    ui.drag(layout.market_slot(0), layout.HAND)
    getattr(ui, gesture)(layout.market_slot(2))
    assert ui.table.snapshot.pointer.selected is None
    ui.assert_scene_equals_model()


def test_a_card_on_its_way_to_the_easel_does_not_swallow_the_click_on_the_next(launch):
    ui = launch(take(new_game(), *[0] * 6), speed=FROZEN)
    first, second, _ = ui.state.player.hand
    ui.lay(0)
    ui.move(layout.hand_slot(1))
    row = ui.own(first)
    row.setPos(ui.window.view.mapToScene(ui.point(layout.hand_slot(1))) - row.rect.center())
    QTest.mouseClick(ui.viewport, LEFT, pos=ui.point(layout.hand_slot(1)))
    assert ui.model.draft.stack == (first, second)


def test_a_card_that_has_not_reached_a_panel_is_not_opened_there(launch):
    ui = launch(new_game(), speed=FROZEN)
    ui.drag(layout.market_slot(0), layout.HAND)
    ui.click(ui.parts.panels[0].hand_slot(0))
    assert ui.scene is ui.table
    ui.click(ui.parts.panels[0].hand_slot(0))
    assert isinstance(ui.scene, CloseUp)


def test_the_second_half_of_a_double_click_does_nothing_on_the_next_screen(launch):
    ui = launch(best_played(2))
    back = ui.scene.buttons[0].rect
    assert back.intersects(layout.HAND)
    ui.double_click(back.intersected(layout.hand_slot(0)))
    assert ui.scene is ui.table


def test_the_computer_waits_while_a_card_is_pressed(launch):
    ui = launch(with_computers(new_game(), None, Level.NOVICE), speed=40)
    ui.move(layout.market_slot(1))
    ui.model.play(Take(4))
    QTest.mousePress(ui.viewport, LEFT, pos=ui.point(layout.market_slot(1)))
    until(lambda: not ui.engine.busy)
    QTest.qWait(100)
    assert len(ui.match.game.steps) == 1
    ui.release(NOWHERE)
    until(lambda: len(ui.match.game.steps) == 2)


def test_enter_does_not_follow_a_card_that_slides_away(launch):
    ui = launch(with_computers(take(new_game(), 0), None, Level.NOVICE), speed=FROZEN)
    ui.table.focus.go_to(layout.market_slot(3).center())
    ui.match.play(ui.state.seat, Take(0))
    ui.key(Qt.Key.Key_Return)
    assert ui.table.snapshot.pointer.selected is None
