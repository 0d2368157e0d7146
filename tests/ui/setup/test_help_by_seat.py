"""Each person's help and head start, and the order of the scenarios."""

import json

import pytest

from kunstwerk_qt.content.scenarios import DEMANDS, scenarios
from kunstwerk_qt.players import baseline
from kunstwerk_qt.rules.conditions import CONDITIONS
from kunstwerk_qt.rules.seats import Assistance
from kunstwerk_qt.rules.setup import Kind
from kunstwerk_qt.storage.records import profiles
from kunstwerk_qt.ui.services.records import RecordsService
from tests.support import best_played
from tests.ui.driver import NOWHERE
from tests.ui.studio_driver import record

ARRANGEMENT, HINT = Assistance


def seated(ui, *names):
    main = ui.set_up()
    for card, name in zip(main.players.cards, names, strict=False):
        ui.type_into(card.name, name)
        ui.scene.settle()
    return main


def started(ui, main):
    ui.click(main.start)
    return {seat.name: seat for seat in ui.state.setup.seats}


def off(seats):
    return {name: seat.switched_off for name, seat in seats.items()}


def play_to_the_end(ui):
    for move in baseline.play_out(ui.match.game).moves:
        ui.model.play(move)
    ui.click(NOWHERE)


def test_best_arrangement_is_on_only_in_a_profiles_first_game(launch):
    record(ui := launch(), best_played())
    assert off(started(ui, seated(ui, "Anna", "Kim"))) == {"Anna": {ARRANGEMENT}, "Kim": set()}
    play_to_the_end(ui)
    ui.click(ui.scene.buttons[-1])
    assert {seat.switched_off for seat in ui.state.setup.seats} == {frozenset([ARRANGEMENT])}
    assert off(started(ui, ui.set_up())) == {"Anna": {ARRANGEMENT}, "Kim": {ARRANGEMENT}}


def test_a_choice_stays_with_the_person_wherever_they_sit_and_whatever_they_are_called(launch):
    record(ui := launch(), best_played())
    main = seated(ui, "Anna", "Ben")
    ui.click(main.players.cards[0].help[ARRANGEMENT])
    ui.click(main.players.cards[1].help[HINT])
    wanted = {"Anna": set(), "Ben": {ARRANGEMENT, HINT}}
    assert off(started(ui, main)) == wanted
    play_to_the_end(ui)
    ui.click(ui.scene.buttons[-1])
    assert {seat.name: seat.switched_off for seat in ui.state.setup.seats} == wanted
    ui.window.findChild(RecordsService).write(lambda db: profiles.rename(db, "Anna", "Anne"))
    again = launch()
    assert off(started(again, seated(again, "Ben", "Anne"))) == {
        "Anne": set(),
        "Ben": wanted["Ben"],
    }


@pytest.mark.parametrize("stored", [[], ["hint"], ["arrangement"]])
def test_the_help_that_an_earlier_release_stored_stays(launch, paths, stored):
    paths.settings.write_text(json.dumps({"names": ["Anna", "Ben"], "switched_off": stored}))
    record(ui := launch(), best_played())
    for _ in range(2):
        assert off(started(ui, ui.set_up())) == {"Anna": set(stored), "Ben": set(stored)}
        ui = launch()


def test_a_head_start_is_5_or_10_points_and_only_in_company(launch):
    main = seated(ui := launch(), "Kim", "Ben")
    switch, labels = main.players.cards[0].head_start, []
    for _ in range(4):
        ui.click(switch)
        labels.append(switch.label())
    assert labels == ["Head start +5", "Head start +10", "Head start", "Head start +5"]
    assert [
        started(ui, main)["Kim"].head_start,
        ui.state.points(ui.state.setup.names.index("Kim")),
    ] == [5, 5]
    main = ui.set_up()
    assert main.players.cards[0].head_start.label() == "Head start +5"
    ui.click(main.kinds[Kind.PUZZLE])
    assert not main.players.cards[0].head_start.isVisible()
    assert started(ui, main)["Kim"].head_start == 0


def test_whoever_takes_over_a_place_card_gets_their_own_choices(launch):
    main = seated(ui := launch(), "Lena", "Ben")
    ui.click(main.players.cards[0].head_start)
    ui.click(main.players.cards[0].help[HINT])
    started(ui, main)
    main = seated(ui, "Papa", "Lena")
    ui.click(main.players.cards[0].help[ARRANGEMENT])
    ui.type_into(main.players.cards[0].name, "Frida")
    ui.scene.settle()
    seats = started(ui, main)
    assert off(seats) == {"Frida": set(), "Lena": {HINT}}
    assert (seats["Frida"].head_start, seats["Lena"].head_start) == (0, 5)
    assert off(started(ui, seated(ui, "Papa")))["Papa"] == {ARRANGEMENT}


def test_what_is_chosen_on_a_blank_card_goes_to_the_name_that_is_typed_there(launch):
    main = (ui := launch()).set_up()
    ui.click(main.players.cards[0].head_start)
    ui.type_into(main.players.cards[0].name, "Mia")
    ui.scene.settle()
    assert started(ui, main)["Mia"].head_start == 5
    ui.window.findChild(RecordsService).write(lambda db: profiles.find_or_create(db, "Mia"))
    ui.window.findChild(RecordsService).write(lambda db: profiles.rename(db, "Mia", "Mi"))
    seats = started(ui, seated(ui, "Ben", "Mi"))
    assert (seats["Ben"].head_start, seats["Mi"].head_start) == (0, 5)


def test_the_daily_puzzle_has_no_help(launch):
    main = seated(ui := launch(), "Kim")
    ui.click(main.kinds[Kind.DAILY])
    assert off(started(ui, main)) == {"Kim": set(Assistance)}


def test_scenarios_say_how_hard_they_are_and_the_easiest_come_first(launch):
    ui = launch()
    ui.click(ui.set_up().scenarios)
    order = ["Easy", "Medium", "Hard"]
    said = [level for words in ui.words() for level in order if f", {level}." in words]
    assert (len(said), set(said)) == (len(scenarios()), set(order))
    assert said == sorted(said, key=order.index)
    assert DEMANDS.keys() == {None, *CONDITIONS}
