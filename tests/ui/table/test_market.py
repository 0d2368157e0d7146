from functools import partial

import pytest
from PySide6.QtCore import QRect, Qt

from kunstwerk_qt.rules.moves import Take
from kunstwerk_qt.rules.scoring import total_points
from kunstwerk_qt.rules.setup import Mode
from kunstwerk_qt.storage import game_file
from kunstwerk_qt.ui.art.card import CARD, draw_card, swatch_rect
from kunstwerk_qt.ui.scene.item import Drawing
from kunstwerk_qt.ui.scene.stamps import rendered
from kunstwerk_qt.ui.table import layout
from kunstwerk_qt.wording.language import current_titles
from tests.support import card, new_game, take
from tests.ui.driver import CTRL, NOWHERE, RIGHT
from tools.art.pixels import to_array


def test_stray_clicks_never_spend_a_turn(launch):
    ui = launch(new_game())
    for position in range(5):
        ui.click(layout.price_tag(position))
        ui.click(layout.market_slot(position))
        ui.click(layout.market_slot(position))  # Too late for a double click.
        ui.click(layout.HAND)
    assert ui.match.game.moves == ()


def test_a_double_click_on_the_confirmation_takes_one_card(launch):
    ui = launch(new_game())
    ui.click(layout.market_slot(2))
    assert ui.parts.market_buttons.take.label() == "Take for 2"
    ui.double_click(layout.price_tag(2))
    assert ui.match.game.moves == (Take(2),)


def test_an_unaffordable_card_says_why_and_glides_back(launch):
    ui = launch(take(new_game(), 3, 0))
    ui.drag(layout.market_slot(3), layout.HAND)
    assert ui.notice == "Anna has 1 token, but this card costs 3."
    ui.assert_scene_equals_model()
    ui.click(layout.market_slot(2))
    ui.click(layout.price_tag(2))
    assert ui.notice == "Anna has 1 token, but this card costs 2."
    assert len(ui.match.game.moves) == 2


def test_a_full_hand_says_why(launch):
    ui = launch(take(new_game(), *[0] * 10), language="de")
    ui.click(layout.market_slot(0))
    assert ui.notice == "Anna hat schon fünf Karten und muss ein Gemälde werten."
    assert not ui.parts.market_buttons.take.available


@pytest.mark.parametrize(
    ("moves", "locked"), [((3, 0), [2, 3, 4]), ((0,) * 10, [0, 1, 2, 3, 4])], ids=["poor", "full"]
)
def test_a_card_out_of_reach_keeps_its_strength_and_its_price_is_locked(launch, moves, locked):
    ui = launch(take(new_game(), *moves))
    for position, offer in enumerate(ui.state.market):
        item, tag = ui.parts.cards.items[offer.card], layout.price_tag(position)
        drawn = rendered(CARD, 0.5, item.draw).toImage()
        plain = rendered(CARD, 0.5, partial(draw_card, card=offer.card, words=current_titles()))
        foot = QRect(0, 240, 210, 120)
        assert abs(to_array(drawn.copy(foot)) - to_array(plain.toImage().copy(foot))).max() < 0.02
        shown = to_array(
            ui.viewport.grab(ui.window.view.mapFromScene(tag).boundingRect()).toImage()
        )
        red, green = shown[..., 0], shown[..., 1]
        padlock = ((green < 0.25) & (red > 0.45)).sum() > 60
        assert padlock == ("Out of reach" in item.description()) == (position in locked)
        assert ui.table.tip_at(tag.center()).startswith("Anna") == (position in locked)


def test_enter_tries_a_card_that_is_out_of_reach(launch):
    ui = launch(take(new_game(), 3, 0))
    ui.keys("5")
    ui.key(Qt.Key.Key_Return)
    assert (ui.model.draft.stack, len(ui.match.game.moves)) == ((ui.state.market[4].card,), 2)


def test_cards_are_clear_wherever_they_lie(launch):
    def assert_clear(item, card):
        drawn = to_array(rendered(item.rect, 0.5, item.draw).toImage())
        empty = next(position for position, swatch in enumerate(card.face) if not swatch)
        x, y = (swatch_rect(empty).center() / 2).toPoint().toTuple()
        assert 0.03 < drawn[y, x, 3] < 0.3

    ui = launch(take(new_game(), 0, 0, 0, 0))
    ui.lay(0)
    assert len(ui.parts.cards.items) == 7
    for item in ui.parts.cards.items.values():
        assert not item.childItems()
        assert_clear(item, item.card)


def test_tokens_fly_before_the_row_slides_and_the_next_player_is_shown(launch, qtbot):
    ui = launch(new_game(), speed=3)
    behind = ui.state.market[3].card
    ui.hold(layout.market_slot(2), layout.HAND)
    ui.release(layout.HAND)
    flying = [
        i for i in ui.table.items() if isinstance(i, Drawing) and i.zValue() == layout.Z.PIECE
    ]
    assert len(flying) == 2
    assert ui.parts.cards.items[behind].destination == layout.market_slot(3)
    assert ui.table.snapshot.seat == 0
    qtbot.waitUntil(lambda: ui.table.animator.idle, timeout=30_000)
    ui.assert_scene_equals_model()


def test_a_drag_ends_harmlessly_on_escape_undo_or_the_other_button(launch):
    ui = launch(take(new_game(), 0, 0))
    for interrupt in (
        lambda: ui.key(Qt.Key.Key_Escape),
        lambda: ui.click(layout.HAND, RIGHT),
        lambda: ui.key(Qt.Key.Key_Z, CTRL),
    ):
        ui.hold(layout.market_slot(0), layout.HAND)
        interrupt()
        ui.release(layout.HAND)
        assert ui.scene is ui.table
        ui.assert_scene_equals_model()
    assert ui.match.game.moves == (Take(0),)


def test_a_market_card_is_tried_on_the_easel_and_stays_there_when_bought(launch):
    ui = launch(new_game())
    card = ui.state.market[1].card
    ui.drag(layout.market_slot(1), layout.PAINTING)
    assert (ui.model.draft.stack, ui.match.game.moves) == ((card,), ())
    ui.assert_scene_equals_model()
    assert ui.parts.easel_buttons.finish.label().endswith("for 1")
    ui.click(layout.FINISH)
    assert ui.match.game.moves == (Take(1),)
    assert ui.model.drafts[0].stack == (card,)


def test_two_cards_are_on_trial_with_their_total_and_the_cheaper_is_taken_first(launch):
    ui = launch(take(new_game(1, top=[card("shapes", "ss - - - ss")], mode=Mode.PUZZLE), 0))
    cheap, dear, third = (ui.state.market[position].card for position in (1, 3, 4))
    ui.lay(0)
    for position in (4, 3, 1):
        ui.drag(layout.market_slot(position), layout.layer_slot(2 if position == 3 else 1))
    stack = ui.model.draft.stack
    assert (set(stack) - set(ui.state.player.hand), third in stack) == ({cheap, dear}, False)
    assert [ui.own(card).look.on_trial for card in stack] == [False, True, True]
    points = total_points(ui.state.appraise(0, stack))
    assert points and ui.parts.total.isVisible() and ui.parts.total.figure.label() == f"+{points}"
    assert game_file.from_bytes(game_file.to_bytes(ui.match.saved())).drafts[0].stack == stack
    ui.click(layout.FINISH)
    assert (ui.match.game.moves[-1], ui.model.draft.stack) == (Take(1), stack)
    assert ui.model.draft.trials(ui.state) == (dear,)
    ui.assert_scene_equals_model()


def test_a_trial_ends_when_another_card_is_taken_or_it_is_put_back(launch):
    ui = launch(new_game())
    for end_trial in (
        lambda: ui.drag(layout.layer_slot(0), layout.MAT),
        lambda: ui.drag(layout.market_slot(0), layout.HAND),
    ):
        ui.click(layout.market_slot(3))
        ui.click(ui.parts.market_buttons.try_out)
        assert ui.model.draft.stack == (ui.state.market[3].card,)
        end_trial()
        assert ui.model.drafts[0].stack == ()
        ui.assert_scene_equals_model()


def test_pointing_at_a_player_shows_their_hand(launch):
    ui = launch(take(new_game(5), *[0] * 10))
    ui.move(ui.parts.panels[3])
    assert ui.parts.opponents_hand.isVisible()
    assert ui.table.snapshot.pointer.pointed_seat == 3
    ui.move(NOWHERE)
    assert not ui.parts.opponents_hand.isVisible()


def test_a_scoring_card_turns_over_and_back(launch):
    ui = launch(new_game())
    card = ui.parts.scoring[1]
    for turn_back in (lambda: ui.click(card.back), lambda: ui.click(layout.HAND)):
        ui.click(card)
        assert (card.isVisible(), card.back.isVisible()) == (False, True)
        assert ui.table.snapshot.pointer.pointed_row is None
        turn_back()
        assert (card.isVisible(), card.back.isVisible()) == (True, False)


def test_cards_can_leave_together_from_under_the_mouse(launch):
    ui = launch(new_game(1, mode=Mode.PUZZLE), speed=0.01)
    ui.model.play(Take(3))
    ui.move(layout.market_slot(0))
    ui.key(Qt.Key.Key_Escape)
    ui.assert_scene_equals_model()
