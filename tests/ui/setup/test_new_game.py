import json
from datetime import date

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit

from kunstwerk_qt.content.deck import components
from kunstwerk_qt.content.scenarios import scenarios
from kunstwerk_qt.progress import daily
from kunstwerk_qt.progress.aids import Aid
from kunstwerk_qt.rules.seats import Assistance, Colour, Level, Seat
from kunstwerk_qt.rules.setup import Kind
from kunstwerk_qt.storage.game_file import from_bytes, to_bytes
from kunstwerk_qt.ui.art import drawing, theme
from kunstwerk_qt.ui.screens.title import TitleScene
from kunstwerk_qt.ui.setup.scenarios import EMBLEMS
from kunstwerk_qt.ui.setup.scoring_cards import NO_CARD
from kunstwerk_qt.ui.table import layout
from kunstwerk_qt.ui.table.side import places
from tests.support import FIRST_GAME, best_played, new_game, with_computers
from tests.ui.driver import CTRL, LEFT, breathe, finish_last_move, until

Key = Qt.Key


@pytest.fixture
def ui(launch):
    ui = launch()
    ui.click(ui.scene.new)
    return ui


def start(ui):
    ui.click(ui.scene.main.start)
    return ui.state.setup


def place(ui, number):
    return ui.scene.main.players.cards[number]


def choose_kind(ui, kind):
    ui.click(ui.scene.main.kinds[kind])


def choose_scenario(ui, name):
    ui.click(ui.scene.main.scenarios)
    ui.click(ui.scene.scenarios.cards[name])


def choose_card(ui, field, card):
    ui.click(ui.scene.main.mat.fields[field])
    ui.click(ui.scene.cards.cards[card])


def with_options(ui, *steps):
    ui.click(ui.scene.main.options)
    for step in steps:
        step(ui.scene.options)
    ui.click(ui.scene.options.back)


def cards_of(setup):
    return tuple(card.id for card in setup.scoring)


def test_the_first_game_is_two_clicks_from_the_title_screen(ui):
    setup = start(ui)
    assert (set(setup.names), cards_of(setup)) == ({"Player 1", "Player 2"}, FIRST_GAME)
    ui.assert_scene_equals_model()


def test_so_is_the_last_set_up_with_a_new_deal(ui, launch):
    ui.click(ui.scene.main.players.add)
    ui.type_into(place(ui, 0).name, "Anna")
    ui.type_into(place(ui, 2).name, " Cem ")
    ui.seat_computer(place(ui, 1), Level.NOVICE)
    ui.click(place(ui, 0).colour)
    ui.click(ui.scene.main.players.invite)
    choose_card(ui, 1, "style")
    choose_card(ui, 3, NO_CARD)
    ui.click(place(ui, 0).help[Assistance.HINT])
    with_options(ui, lambda o: ui.click(o.starters[2]))
    first = start(ui)
    again = launch()
    again.click(again.scene.new)
    for setup in (first, second := start(again)):
        assert setup.seats == (Seat("Cem"), Seat("Anna"), Seat("Frida", Level.NOVICE))
        assert [seat.colour for seat in setup.seats] == ["rose", "mint", "gold"]
        assert cards_of(setup) == ("variety", "style", "emphasis")
        assert setup.vincent
        assert [seat.switched_off for seat in setup.seats] == [set(), {Assistance.HINT}, set()]
    assert first.deck != second.deck


def test_the_way_to_play_is_remembered_but_not_the_daily_puzzle(ui, launch):
    choose_kind(ui, Kind.PUZZLE)
    choose_scenario(ui, "family")
    start(ui)
    for is_daily, expected in ((True, (Kind.DAILY, None)), (False, (Kind.PUZZLE, "family"))):
        ui = launch()
        ui.click(ui.scene.new)
        if is_daily:
            choose_kind(ui, Kind.DAILY)
        setup = start(ui)
        assert (setup.kind, setup.scenario) == expected


def test_a_remembered_set_up_that_is_unknown_here_gives_way(launch, paths):
    stored = {"names": ["Anna"], "scenario": "later", "scoring": ["later", None], "start": 7}
    paths.settings.write_text(json.dumps(stored))
    ui = launch()
    ui.set_up()
    assert (ui.scene.choices.cards, ui.scene.choices.seating.start) == ((None,) * 4, None)
    assert len(start(ui).scoring) == 4


def test_a_colour_stays_with_its_player_in_the_file_and_in_a_rematch(launch):
    ui = launch(best_played(3))
    ui.click(ui.scene.buttons[-1])
    seats = from_bytes(to_bytes(ui.match.saved())).game.setup.seats
    assert [(seat.name, seat.colour) for seat in seats] == [
        ("Ben", Colour.MINT),
        ("Cem", Colour.ROSE),
        ("Anna", Colour.GOLD),
    ]
    header = ui.point(places.player_panel(ui.state.setup, 0).topLeft()) + QPoint(130, 6)
    assert ui.viewport.grab().toImage().pixelColor(header) == theme.SEATS[1]


def test_whoever_leaves_takes_name_colour_and_start_along(ui):
    for _ in range(2):
        ui.click(ui.scene.main.players.add)
    for number, name in enumerate(("Anna", "Ben", "Cem", "Dora")):
        ui.type_into(place(ui, number).name, name)
    with_options(ui, lambda options: ui.click(options.starters[2]))
    ui.double_click(place(ui, 1).remove)
    assert [place(ui, n).name.text for n in range(3)] == ["Anna", "Cem", "Dora"]
    assert [(s.name, s.colour) for s in start(ui).seats] == [
        ("Cem", "rose"),
        ("Dora", "sky"),
        ("Anna", "gold"),
    ]


def test_a_set_up_against_the_rules_cannot_be_started(ui):
    said = []
    ui.scene.spoken.connect(said.append)
    for number in range(2):
        ui.type_into(place(ui, number).name, "<b>")
    assert said == [ui.scene.main.note()] == ["Two players are called “<b>”."]
    ui.click(ui.scene.main.start)
    assert ui.model is None
    ui.key(Key.Key_Escape)
    assert isinstance(ui.scene, TitleScene)


def test_a_default_name_gives_way_to_a_typed_one(ui):
    ui.type_into(place(ui, 0).name, "Frida")
    ui.seat_computer(place(ui, 1), Level.MASTER)
    assert set(start(ui).names) == {"Frida", "Henri"}


def test_a_card_cannot_lie_twice_and_two_must_stay(ui):
    choose_card(ui, 1, "variety")
    assert ui.scene.choices.cards == ("repetition", "variety", "emphasis", "composition")
    for _ in range(2):
        choose_card(ui, 0, NO_CARD)
    ui.click(ui.scene.main.mat.fields[0])
    assert not ui.scene.cards.cards[NO_CARD].isVisible()
    ui.key(Key.Key_Escape)
    choose_card(ui, 3, None)
    assert ui.scene.choices.cards == ("emphasis", "composition", None)
    ui.click(ui.scene.main.all_random)
    assert ui.scene.choices.cards == (None,) * 4


@pytest.mark.parametrize("kind", [Kind.VINCENT, Kind.PUZZLE])
def test_a_solo_scenario_is_dealt_with_its_goal(ui, kind):
    choose_kind(ui, kind)
    choose_scenario(ui, "opposites")
    assert ui.scene.main.scenario.lines() == (
        "Opposites",
        scenarios()["opposites"].line["en"],
        "Goal: 26",
    )
    setup = start(ui)
    assert (setup.kind, setup.scenario, setup.goal) == (kind, "opposites", 26)
    assert cards_of(setup) == ("uniformity", "variety", "composition")


def test_only_what_applies_is_shown(ui):
    ui.click(ui.scene.main.scenarios)
    assert not any("Goal" in words for words in ui.words())
    ui.key(Key.Key_Escape)
    ui.seat_computer(place(ui, 0), Level.MASTER)
    choose_kind(ui, Kind.DAILY)
    ui.click(ui.scene.main.mat.fields[0])
    assert ui.scene.page is ui.scene.main
    assert not any(w.startswith(("Scenarios", "Master", "Another", "Vincent")) for w in ui.words())
    assert not any(w.startswith(("More options", "Hints", "Best arr", "Head")) for w in ui.words())
    assert start(ui).seats == (Seat("Player 1"),)


@pytest.mark.parametrize(("added", "joins"), [(1, True), (2, False)])
def test_vincent_joins_two_or_three_players_only(ui, added, joins):
    ui.click(ui.scene.main.players.invite)
    for _ in range(added):
        ui.click(ui.scene.main.players.add)
    assert (ui.scene.main.players.vincent.isVisible(), start(ui).vincent) == (joins, joins)


def test_changing_a_card_leaves_the_scenario(ui):
    choose_card(ui, 0, "style")
    setup = start(ui)
    assert (setup.scenario, setup.goal, setup.scoring[0].id) == (None, None, "style")


def test_a_daily_puzzle_under_way_is_announced_as_continued_and_stays_unmarked(launch):
    ui = launch()
    ui.set_up()
    choose_kind(ui, Kind.DAILY)
    start(ui)
    ui.drag(layout.market_slot(0), layout.HAND)
    ui.set_up()
    choose_kind(ui, Kind.DAILY)
    assert ui.scene.main.note() == "You have begun this puzzle, so it will be continued."
    start(ui)
    assert (len(ui.match.game.moves), ui.match.status.aids) == (1, set())


def test_a_typed_number_gives_that_deal_and_a_known_one_is_announced_and_marked(launch):
    notes, windows = [], []
    for _ in range(2):
        windows.append(ui := launch())
        ui.set_up()
        choose_kind(ui, Kind.PUZZLE)
        with_options(ui, lambda options, ui=ui: ui.type_into(options.number, "47x11"))
        notes.append(ui.scene.main.note())
        assert start(ui).deck == new_game(seed=4711).setup.deck
        ui.drag(layout.market_slot(0), layout.HAND)
    assert notes == [
        "Deal 4711",
        "You know this deal. This game then earns no medal and no best score.",
    ]
    assert [ui.match.status.aids for ui in windows] == [set(), {Aid.RETRY}]


def test_the_daily_puzzle_follows_from_the_date(launch):
    ui = launch()
    ui.click(ui.set_up().kinds[Kind.DAILY])
    shown, setup = ui.scene.choices.cards, start(ui)
    assert abs(setup.daily - date.today()).days <= 1
    assert setup == daily.daily_puzzle(Seat("Player 1"), components(), setup.daily)
    assert shown == cards_of(setup)


def test_profiles_are_offered_again_with_their_best_scores(launch):
    game = best_played(1, vincent=True, scenario="first-game", goal=32)
    ui = finish_last_move(launch, game)
    ui.set_up()
    ui.click(field := place(ui, 0).name)
    offered = field.editor.completer().popup()
    assert (offered.isVisible(), field.suggestions) == (True, ["Anna"])
    QTest.mouseClick(
        offered.viewport(), LEFT, pos=offered.visualRect(offered.model().index(0, 0)).center()
    )
    card = ui.scene.scenarios.cards["first-game"]
    assert card.scores() == f"Goal: 32 · Best: {game.state.points(0)} ✓"
    choose_kind(ui, Kind.PUZZLE)
    assert card.scores() == "Goal: 32"
    assert start(ui).seats == (Seat("Anna"),)


def test_the_list_of_names_closes_once_the_only_one_is_typed_in_full(ui, qtbot):
    field = place(ui, 0).name
    field.suggestions = ["Anna", "Ben"]
    ui.click(field)
    offered = field.editor.completer().popup()
    QTest.keyClicks(field.editor, "Ann")
    qtbot.wait(1)
    assert offered.isVisible()
    QTest.keyClicks(field.editor, "a")
    qtbot.waitUntil(offered.isHidden)
    assert field.text == "Anna"


def test_a_default_name_stays_the_same_profile_in_another_language(launch):
    for code in ("en", "de"):
        ui = launch(language=code)
        ui.set_up()
        choose_kind(ui, Kind.PUZZLE)
        assert start(ui).names == ("Player 1",)


def test_nobody_is_called_vincent_while_he_plays(ui):
    ui.type_into(place(ui, 0).name, "Vincent")
    choose_kind(ui, Kind.VINCENT)
    assert ui.scene.main.note() == "Two players are called “Vincent”."
    choose_kind(ui, Kind.PUZZLE)
    assert start(ui).seats == (Seat("Vincent"),)


def test_a_long_name_is_shown_whole_and_outlasts_trying_a_computer(ui, monkeypatch):
    def spy(*line):
        drawn.append(fitted(*line))
        return drawn[-1]

    drawn, fitted = [], drawing.fitted
    monkeypatch.setattr(drawing, "fitted", spy)
    drawing.set_line.cache_clear()
    name, card = "Maximiliane von Hohenzollern", place(ui, 1)
    ui.type_into(card.name, name)
    ui.seat_computer(card, Level.SKILLED)
    assert (card.name.text, card.name.placeholder(), card.name.editor) == ("", "Frida", None)
    ui.click(card.person)
    assert card.name.text == name
    ui.viewport.grab()
    assert name in [words for words, _ in drawn]


def test_a_name_is_typed_from_the_keyboard_alone(ui):
    ui.scene.focus.go_to(place(ui, 0).name.rect.center())
    ui.stroke(Key.Key_V, place="V", text="V")
    QTest.keyClicks(QApplication.focusWidget(), "era")
    ui.stroke(Key.Key_Tab)
    assert (place(ui, 0).name.editor, ui.scene.focus.stop.item) == (None, place(ui, 0).person)
    ui.stroke(Key.Key_Right)
    assert "Vera" in start(ui).names


def test_the_game_beneath_waits_and_goes_on_afterwards(launch):
    ui = launch(with_computers(new_game(), Level.NOVICE, None), speed=40)
    ui.set_up()
    until(lambda: not ui.engine.busy)
    ui.key(Key.Key_B, CTRL)
    assert (ui.match.game.moves, ui.window.menus.close.isEnabled()) == ((), True)
    ui.click(ui.scene.main.back)
    assert ui.scene is ui.table
    until(lambda: ui.match.game.moves)


def test_an_open_editor_goes_with_its_screen(ui):
    ui.type_into(place(ui, 0).name, "Anna")
    ui.start_tutorial()
    breathe()
    assert not ui.window.findChildren(QLineEdit)


def test_an_editor_grows_with_the_window_and_leaves_the_screens_type_alone(launch):
    ui = launch(size=(2560, 1360))
    ui.click(name := ui.set_up().players.cards[0].name)
    assert (name.editor.font().pixelSize(), theme.serif(20).font().pixelSize()) == (40, 20)


def test_each_scenario_has_a_picture_of_its_own():
    assert EMBLEMS.keys() == {None, *scenarios()}
    assert len({motif for _, motif in EMBLEMS.values()}) == len(EMBLEMS)
