import pytest
from PySide6.QtCore import Qt

from kunstwerk_qt.players import baseline
from kunstwerk_qt.rules.moves import Paint, Take
from kunstwerk_qt.ui.finale.results import ResultsScene
from kunstwerk_qt.ui.screens.close_up import CardCloseUp
from kunstwerk_qt.ui.table import layout
from tests.support import new_game, take
from tests.ui.driver import CTRL, NOWHERE
from tests.ui.every_screen import SCREENS, visit

Key = Qt.Key


def focused(ui):
    return ui.scene.focus.stop.words


def tab_to(ui, found):
    for _ in range(len(ui.words()) + 1):
        ui.key(Key.Key_Tab)
        if found(ui.scene.focus.stop):
            return ui.key(Key.Key_Return)
    raise AssertionError(ui.words())


def by_shortcuts(ui, move):
    if isinstance(move, Take):
        ui.keys(str(move.position + 1))
        ui.key(Key.Key_Return)
    else:
        hand = [card.id for card in ui.state.player.hand]
        ui.keys("ASDFG"[hand.index(card)] for card in move.cards)
        ui.key(Key.Key_Return, CTRL)


def by_tab_and_enter(ui, move):
    if isinstance(move, Take):
        tab_to(ui, lambda stop: stop.words.startswith(f"Market {move.position + 1}"))
        ui.key(Key.Key_Space)
    else:
        for card in ui.state.stack_of(move.cards):
            tab_to(ui, lambda stop, card=card: getattr(stop.item, "card", None) == card)
        tab_to(ui, lambda stop: stop.words.startswith("Finish painting"))


@pytest.mark.parametrize(("play", "speed"), [(by_shortcuts, 1), (by_tab_and_enter, 0)])
def test_a_whole_game_from_the_title_screen_to_its_results(launch, play, speed):
    ui = launch(speed=speed)
    tab_to(ui, lambda stop: stop.words == "New game")
    ui.key(Key.Key_Return)
    while not ui.state.over:
        move = baseline.choose(ui.state)
        play(ui, move)
        played = ui.match.game.moves[-1]
        assert played.cards == move.cards if isinstance(move, Paint) else played == move
        if ui.table.animator.in_sequence:
            ui.key(Key.Key_Escape)
        assert ui.scene.focus.ring.isVisible()
    assert isinstance(ui.scene, ResultsScene)
    if ui.scene.animator.in_sequence:
        ui.key(Key.Key_Escape)
    tab_to(ui, lambda stop: stop.words == "Rematch")
    assert not ui.match.game.steps


@pytest.mark.parametrize("name", SCREENS)
def test_tab_reaches_everything_that_takes_a_click(launch, name):
    ui, visited = visit(launch, name), []
    for _ in ui.words():
        ui.key(Key.Key_Tab)
        visited.append(ui.scene.focus.stop)
        assert ui.scene.focus.ring.rect == visited[-1].rect
    assert sorted(stop.words for stop in visited) == sorted(ui.words())
    if not any(stop.item.modal for stop in visited):
        items = [item for item in ui.scene.items() if item.isVisible() and hasattr(item, "stops")]
        left_out = {
            type(i).__name__ for i in items if i.acceptedMouseButtons() and not list(i.stops())
        }
        # The chart has keys of its own, and an empty layer does nothing until a card waits for it.
        assert left_out <= {"Chart", "LayerRow"}


def test_arrows_go_where_they_point_and_the_mouse_hides_the_focus(launch):
    ui = launch(take(new_game(), 0, 0, 0, 0))
    for key, place in (
        (Key.Key_Right, layout.market_slot(0)),  # The first key only shows the focus.
        (Key.Key_Right, layout.market_slot(1)),
        (Key.Key_Down, layout.hand_slot(1)),
        (Key.Key_Left, layout.hand_slot(0)),
        (Key.Key_Up, layout.market_slot(0)),
        (Key.Key_Up, layout.scoring_field(0)),
    ):
        ui.key(key)
        assert ui.scene.focus.stop.rect == place
    ui.click(NOWHERE)
    assert not ui.scene.focus.ring.isVisible()


def test_layers_are_swapped_replaced_and_cleared(launch):
    ui = launch(take(new_game(), *[0] * 8))
    a, s, d, f = ui.state.player.hand
    for keys, layers in (("ASD", (a, s, d)), ("Q", (s, a, d)), ("W", (s, d, a)), ("F", (s, d, a))):
        ui.keys(keys)
        assert ui.model.draft.layers == layers
    assert focused(ui).startswith("Top layer")
    ui.key(Key.Key_Return)
    ui.keys("S")
    assert ui.model.draft.layers == (None, d, f)
    ui.keys("1")
    ui.key(Key.Key_Up)
    assert focused(ui) == "Try it out"
    ui.key(Key.Key_Return)
    assert ui.state.market[0].card in ui.model.draft.stack
    ui.key(Key.Key_Backspace)
    assert not ui.model.draft.stack


def test_the_focus_does_what_pointing_does(launch):
    ui = launch(take(new_game(), 0, 0))
    tab_to(ui, lambda stop: stop.words.startswith("Ben: 0 points"))
    assert ui.parts.opponents_hand.isVisible()
    tab_to(ui, lambda stop: stop.words == "Choose another background")
    assert not ui.parts.opponents_hand.isVisible()
    tab_to(ui, lambda stop: stop.words == "Background: Reef")
    assert ui.model.draft.background == "reef"
    ui.keys("AV")
    assert isinstance(ui.scene, CardCloseUp)
