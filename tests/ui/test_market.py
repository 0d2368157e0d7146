from PySide6.QtCore import Qt

from kunstwerk_qt.rules.moves import Take
from kunstwerk_qt.rules.setup import Mode
from kunstwerk_qt.ui.scene.item import Drawing
from kunstwerk_qt.ui.table import layout
from tests.support import new_game, take
from tests.ui.driver import CTRL, NOWHERE, RIGHT


def test_stray_clicks_never_spend_a_turn(launch):
    ui = launch(new_game())
    for position in range(5):
        ui.click(layout.price_tag(position))
        ui.double_click(layout.market_slot(position))
        ui.click(layout.HAND)
    assert ui.model.game.moves == ()


def test_a_double_click_on_the_confirmation_takes_one_card(launch):
    ui = launch(new_game())
    ui.click(layout.market_slot(2))
    assert ui.parts.market_buttons.take.label() == "Take for 2"
    ui.double_click(layout.price_tag(2))
    assert ui.model.game.moves == (Take(2),)


def test_an_unaffordable_card_says_why_and_glides_back(launch):
    ui = launch(take(new_game(), 3, 0))
    ui.drag(layout.market_slot(3), layout.HAND)
    assert ui.notice == "Anna has 1 token, but this card costs 3."
    ui.assert_scene_equals_model()
    ui.click(layout.market_slot(2))
    ui.click(layout.price_tag(2))
    assert ui.notice == "Anna has 1 token, but this card costs 2."
    assert len(ui.model.game.moves) == 2


def test_a_full_hand_says_why(launch):
    ui = launch(take(new_game(), *[0] * 10), language="de")
    ui.click(layout.market_slot(0))
    assert ui.notice == "Anna hat schon fünf Karten und muss ein Gemälde werten."
    assert not ui.parts.market_buttons.take.available


def test_tokens_fly_before_the_row_slides_and_the_next_player_is_shown(launch, qtbot):
    ui = launch(new_game(), speed=3)
    behind = ui.state.market[3].card
    ui.hold(layout.market_slot(2), layout.HAND)
    ui.release(layout.HAND)
    flying = [
        i for i in ui.table.items() if isinstance(i, Drawing) and i.zValue() == layout.Z.PIECE
    ]
    assert len(flying) == 2
    assert ui.parts.cards.items[behind, True].destination == layout.market_slot(3)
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
    assert ui.model.game.moves == (Take(0),)


def test_a_market_card_is_tried_on_the_easel_and_stays_there_when_bought(launch):
    ui = launch(new_game())
    card = ui.state.market[1].card
    ui.drag(layout.market_slot(1), layout.PAINTING)
    assert (ui.model.draft.stack, ui.model.game.moves) == ((card,), ())
    ui.assert_scene_equals_model()
    assert ui.parts.easel_buttons.finish.label().endswith("for 1")
    ui.click(layout.FINISH)
    assert ui.model.game.moves == (Take(1),)
    assert ui.model.draft_of(0).stack == (card,)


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
        assert ui.model.draft_of(0).stack == ()
        ui.assert_scene_equals_model()


def test_pointing_at_a_player_shows_their_hand(launch):
    ui = launch(take(new_game(5), *[0] * 10))
    ui.move(ui.parts.panels[3])
    assert ui.parts.rivals_hand.isVisible()
    assert ui.table.snapshot.pointer.pointed_seat == 3
    ui.move(NOWHERE)
    assert not ui.parts.rivals_hand.isVisible()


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
