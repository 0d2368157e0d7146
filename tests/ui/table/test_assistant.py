import sys
from itertools import permutations

import pytest
from PySide6.QtCore import Qt

from kunstwerk_qt.content.titles import titles
from kunstwerk_qt.players import levels
from kunstwerk_qt.players.advice.hints import advise
from kunstwerk_qt.players.baseline import best_stack
from kunstwerk_qt.progress.aids import Aid
from kunstwerk_qt.rules.scoring import total_points
from kunstwerk_qt.rules.seats import Assistance, Level
from kunstwerk_qt.storage import game_file, saved_game
from kunstwerk_qt.ui.table import layout
from tests.support import best_played, new_game, take, with_seat
from tests.ui.driver import CTRL, NOWHERE, until
from tests.ui.finger import Finger


def points_on_easel(ui):
    return sum(award.points for award in ui.table.snapshot.awards)


def test_best_arrangement_lays_the_richest_stack_and_marks_nothing(launch):
    ui = launch(best_played(2).up_to(10))
    ui.lay(4, 3)
    background = ui.model.draft.background
    ui.click(layout.ARRANGE)
    assert ui.model.draft.full
    assert points_on_easel(ui) == best_stack(ui.state, ui.state.player.hand)[0] > 0
    assert (ui.model.draft.background, ui.match.status.aids) == (background, frozenset())
    ui.assert_scene_equals_model()


def test_it_needs_three_cards_and_counts_the_one_on_trial(launch):
    ui = launch(take(new_game(), 0, 0, 0, 0))
    assert not ui.table.assistant_buttons.arrange.available
    ui.drag(layout.market_slot(2), layout.PAINTING)
    ui.key(Qt.Key.Key_B, CTRL)
    cards = (*ui.state.player.hand, ui.state.market[2].card)
    assert set(ui.model.draft.stack) == set(cards)
    assert points_on_easel(ui) == best_stack(ui.state, cards)[0]


def test_it_says_so_when_nothing_is_better(launch):
    ui = launch(best_played(2).up_to(10))
    ui.click(layout.ARRANGE)
    draft = ui.model.draft
    assert ui.notice is None
    ui.click(layout.ARRANGE)
    assert ui.notice == f"No arrangement earns more than this one: +{points_on_easel(ui)}."
    assert ui.model.draft == draft


def by_mouse(ui, position):
    ui.move(layout.market_slot(position))


def by_focus(ui, position):
    for _ in range(position + 1):
        ui.key(Qt.Key.Key_Right)


def by_finger(ui, position):
    if sys.platform == "darwin":
        pytest.skip("a Mac has no touch screen")
    Finger(ui).click(layout.market_slot(position))


@pytest.mark.parametrize("point", [by_mouse, by_focus, by_finger])
def test_pointing_at_a_market_card_shows_the_best_with_it_and_changes_nothing(launch, point):
    ui, said = launch(best_played(2).up_to(8)), []
    ui.window.view.screen_reader.said.connect(said.append)
    before, hand, label = ui.match.saved(), ui.state.player.hand, ui.parts.forecast
    assert not label.isVisible()
    point(ui, 2)
    card = ui.state.market[2].card
    stacks = (stack for stack in permutations((*hand, card), 3) if card in stack)
    best = max(total_points(ui.state.appraise(0, stack)) for stack in stacks)
    lines = f"With this card: up to +{best}", f"without it: +{best_stack(ui.state, hand)[0]}"
    assert (label.isVisible(), label.lines()) == (True, lines)
    until(lambda: f"{lines[0]}, {lines[1]}." in said)
    ui.click(NOWHERE)
    assert (label.isVisible(), ui.match.saved()) == (False, before)


def test_a_hint_selects_the_masters_card_says_why_and_marks_that_player(launch):
    game = best_played(2).up_to(6)
    ui = launch(game, language="de")
    assert ui.table.assistant_buttons.hint.label() == "Tipp"
    ui.click(layout.HINT)
    until(lambda: ui.notice)
    move = levels.choose(game, Level.MASTER)
    title = titles("de").title([game.state.market[move.position].card])
    assert ui.notice.startswith(f"Nimm „{title}“. ")
    other = advise(game, Level.MASTER).reason.values["other"].values["card"]
    assert ui.notice.endswith(f" mit „{titles('de').title([other])}“ fast genauso gut da.")
    assert [*map(ui.match.status.aids_of, (0, 1))] == [{Aid.HINT}, set()]
    assert ui.table.assistant_buttons.hint.available
    ui.click(ui.parts.market_buttons.take)
    assert (ui.match.game.moves[-1], ui.notice) == (move, None)


def test_a_hint_to_paint_lays_the_stack(launch):
    game = best_played(2).up_to(10)
    ui = launch(game)
    ui.key(Qt.Key.Key_T, CTRL)
    until(lambda: ui.notice)
    assert ui.model.draft.as_move().cards == levels.choose(game, Level.MASTER).cards
    assert f"That makes {points_on_easel(ui)}, against " in ui.notice


def test_a_move_cancels_a_hint_that_has_not_come(launch):
    ui = launch(new_game())
    ui.click(layout.HINT)
    ui.drag(layout.market_slot(0), layout.HAND)
    assert not (ui.engine.busy or ui.match.status.aids)
    assert ui.table.assistant_buttons.hint.available


def test_both_can_be_switched_off_for_one_seat_and_stay_so_in_the_file(launch):
    game = with_seat(best_played(2).up_to(8), 0, switched_off=frozenset(Assistance))
    ui = launch(game_file.from_bytes(game_file.to_bytes(saved_game.SavedGame(game))))
    buttons = ui.table.assistant_buttons
    assert not (buttons.hint.isVisible() or buttons.arrange.isVisible())
    ui.move(layout.market_slot(1))
    assert ui.table.snapshot.considered == 1 and not ui.parts.forecast.isVisible()
    for key in (Qt.Key.Key_B, Qt.Key.Key_T):
        ui.key(key, CTRL)
    assert not (ui.model.draft.stack or ui.engine.busy)
    assert ui.parts.easel_buttons.finish.rect.contains(layout.ARRANGE)
    ui.drag(layout.market_slot(0), layout.HAND)
    ui.move(layout.market_slot(1))
    assert buttons.hint.isVisible() and ui.parts.forecast.isVisible()
    ui.click(layout.ARRANGE)
    assert ui.model.draft.full


def test_no_forecast_says_that_a_card_earns_nothing(launch):
    ui, shown = launch(new_game()), []
    for position in range(5):
        ui.move(layout.market_slot(position))
        shown.append(ui.parts.forecast.isVisible() and ui.parts.forecast.lines()[0])
    assert False in shown and "With this card: up to +0" not in shown
