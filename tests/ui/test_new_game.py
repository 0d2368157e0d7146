from datetime import date

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from kunstwerk_qt.rules import dealing
from kunstwerk_qt.rules.aids import Aid
from kunstwerk_qt.rules.setup import Kind, Seat
from kunstwerk_qt.storage.catalogue import components, scenarios
from kunstwerk_qt.ui.dialogs.scenario_list import BEST, GOAL
from kunstwerk_qt.ui.table import layout
from tests.support import FIRST_GAME, best_played, new_game
from tests.ui.driver import CTRL, LEFT, answering, breathe, finish_last_move


def pick_scenario(dialog, name):
    view = dialog.scenarios
    QTest.mouseClick(view.viewport(), LEFT, pos=view.visualItemRect(view.rows[name]).center())


def start(ui, *steps):
    def set_up(dialog):
        for step in steps:
            step(dialog)
        QTest.mouseClick(dialog.start, LEFT)

    with answering(ui.window, set_up):
        ui.key(Qt.Key.Key_N, CTRL)
    return ui.state.setup


def kind(which):
    return lambda dialog: QTest.mouseClick(dialog.kinds[which], LEFT)


def number(digits):
    return lambda dialog: QTest.keyClicks(dialog.number, digits)


def test_the_first_game_offers_its_set_and_the_next_remembers_the_names(launch):
    def set_up(dialog):
        QTest.mouseClick(dialog.seating.counts.button(3), LEFT)
        QTest.keyClicks(dialog.seating.rows[0].field, "Anna")
        QTest.keyClicks(dialog.seating.rows[2].field, " Cem ")
        QTest.keyClicks(dialog.seating.starter, "Cem")
        QTest.mouseClick(dialog.start, LEFT)

    ui = launch()
    with answering(ui.window, set_up):
        ui.click(ui.scene.new)
    assert [player.name for player in ui.state.players] == ["Cem", "Anna", "Player 2"]
    assert tuple(card.id for card in ui.state.setup.scoring) == FIRST_GAME

    def pick_cards(dialog):
        assert dialog.seating.names() == ("Anna", "Player 2", "Cem")
        assert (dialog.scoring.choice(), dialog.seating.start()) == ((None,) * 4, None)
        QTest.keyClicks(dialog.scoring.fields[1], "Sty")
        QTest.keyClicks(dialog.scoring.fields[2], "No")
        QTest.mouseClick(dialog.start, LEFT)

    ui = launch()
    with answering(ui.window, pick_cards):
        ui.key(Qt.Key.Key_N, CTRL)
    assert [card.id for card in ui.state.setup.scoring][1:] == ["style"]
    ui.assert_scene_equals_model()


def test_a_set_up_against_the_rules_cannot_be_started(launch):
    def try_it(dialog):
        QTest.keyClicks(dialog.scoring.fields[1], "Var")
        assert dialog.problem.text() == "The scoring card “Variety” is used twice."
        QTest.mouseClick(dialog.scoring.all_random, LEFT)
        assert dialog.start.isEnabled()
        for field in (row.field for row in dialog.seating.rows[:2]):
            QTest.keyClicks(field, "<b>")
        assert dialog.problem.text() == "Two players are called “<b>”."
        QTest.keyClick(dialog, Qt.Key.Key_Return)
        assert dialog.isVisible()
        QTest.keyClick(dialog, Qt.Key.Key_Escape)

    ui = launch()
    with answering(ui.window, try_it):
        ui.key(Qt.Key.Key_N, CTRL)
    assert ui.model is None


@pytest.mark.parametrize("which", [Kind.VINCENT, Kind.PUZZLE])
def test_a_solo_scenario_is_dealt_with_its_goal(launch, which):
    def look(dialog):
        assert dialog.scenario_line.text() == scenarios()["opposites"].line["en"]
        assert dialog.scoring.choice() == ("uniformity", "variety", "composition")

    setup = start(launch(), kind(which), lambda d: pick_scenario(d, "opposites"), look)
    assert (setup.kind, setup.scenario, setup.goal) == (which, "opposites", 26)


def test_vincent_joins_two_or_three_players_only(launch):
    def invite(count):
        def step(dialog):
            QTest.mouseClick(dialog.seating.counts.button(2), LEFT)
            QTest.keyClick(dialog.seating.vincent, Qt.Key.Key_Space)
            QTest.mouseClick(dialog.seating.counts.button(count), LEFT)

        return step

    assert [start(launch(), invite(count)).vincent for count in (3, 4)] == [True, False]


def test_changing_a_card_leaves_the_scenario(launch):
    setup = start(launch(), lambda dialog: QTest.keyClicks(dialog.scoring.fields[0], "Sty"))
    assert (setup.scenario, setup.goal, setup.scoring[0].id) == (None, None, "style")


def test_a_typed_number_gives_that_deal_and_a_known_one_is_announced_and_marked(launch):
    notes = []
    steps = kind(Kind.PUZZLE), number("47x11"), lambda dialog: notes.append(dialog.note.text())
    first = launch()
    assert start(first, *steps).deck == new_game(seed=4711).setup.deck
    assert first.deal_note.words() == "Deal 4711"
    first.drag(layout.market_slot(0), layout.HAND)
    second = launch()
    assert start(second, *steps).deck == first.state.setup.deck
    assert notes == ["", "You know this deal: it sets no best score or achievement."]
    assert (first.model.aids, second.model.aids) == (set(), {Aid.RETRY})


def test_the_daily_puzzle_follows_from_the_date(launch):
    ui = launch()
    with answering(ui.window, lambda dialog: QTest.mouseClick(dialog.start, LEFT)):
        ui.click(ui.scene.daily)
    setup = ui.state.setup
    assert abs(setup.daily - date.today()).days <= 1
    assert setup == dealing.daily_puzzle(Seat("Player 1"), components(), setup.daily)


def test_profiles_are_offered_again_with_their_best_scores(launch):
    game = best_played(1, vincent=True, scenario="first-game", goal=32)
    ui = finish_last_move(launch, game)

    def look(dialog):
        box, row = dialog.seating.rows[0].box, dialog.scenarios.rows["first-game"]
        assert [box.itemText(n) for n in range(box.count())] == ["Anna"]
        QTest.keyClick(box, Qt.Key.Key_Down)
        assert (row.text(GOAL), row.text(BEST)) == ("32", f"{game.state.points(0)} ✓")
        kind(Kind.PUZZLE)(dialog)
        assert row.text(BEST) == ""

    assert start(ui, look).seats == (Seat("Anna"),)


def test_a_default_name_stays_the_same_profile_in_another_language(launch):
    names = [start(launch(language=code), kind(Kind.PUZZLE)).seats[0].name for code in ("en", "de")]
    assert names == ["Player 1", "Player 1"]


def test_nobody_is_called_vincent_while_he_plays(launch):
    def look(dialog):
        QTest.keyClicks(dialog.seating.rows[0].field, "Vincent")
        kind(Kind.VINCENT)(dialog)
        assert dialog.problem.text() == "Two players are called “Vincent”."
        kind(Kind.PUZZLE)(dialog)

    assert start(launch(), look).seats == (Seat("Vincent"),)


def first_letter_in_view(field):
    field.grab()  # It scrolls its text when it is painted.
    return field.cursorPositionAt(field.rect().topLeft())


def test_a_long_name_shows_its_beginning_once_it_is_typed_and_when_it_is_remembered(launch):
    name, first_shown = "Maximiliane von Hohenzollern", []

    def type_it(dialog):
        row = dialog.seating.rows[1]
        dialog.activateWindow()
        breathe()
        QTest.mouseClick(row.field, LEFT)
        assert row.field.hasFocus()
        QTest.keyClicks(row.field, name)
        assert first_letter_in_view(row.field) > 0
        QTest.keyClick(row.box, Qt.Key.Key_Tab)
        first_shown.append(first_letter_in_view(row.field))

    def look(dialog):
        row = dialog.seating.rows[1]
        first_shown.append(first_letter_in_view(row.field))
        QTest.keyClick(row.player, Qt.Key.Key_Down)  # A computer, and then the person again.
        QTest.keyClick(row.player, Qt.Key.Key_Up)
        assert row.field.text() == name
        first_shown.append(first_letter_in_view(row.field))

    ui = launch()
    start(ui, type_it)
    start(ui, look)
    assert first_shown == [0, 0, 0]
