"""Free painting, the records' details and the scenarios' medals."""

import shutil
from functools import partial

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage

from kunstwerk_qt.players.solver.puzzle import solve
from kunstwerk_qt.progress import medals
from kunstwerk_qt.rules.setup import Kind, Mode
from kunstwerk_qt.ui.models import record_upkeep
from kunstwerk_qt.ui.studio.free_painting.easel import GROUND, PICTURE, SLOTS
from tests.support import RECORDS, best_played
from tests.ui.driver import NOWHERE, answering, choosing, finish_last_move, pressing, until
from tests.ui.finger import Finger
from tests.ui.studio_driver import choose, enter, record


def test_the_cards_show_what_was_painted_with(launch):
    ui = launch()
    record(ui, game := best_played())
    page = enter(ui, "free_painting")
    painted = {card for own in game.state.players[0].paintings for card in own.stack}
    assert {card for card, times in page.model.rows if times} == painted
    assert page.summary() == "9 of 60 cards played"


def test_a_free_painting_is_made_hung_once_and_exported(launch, tmp_path):
    ui = launch()
    page = enter(ui, "free_painting")
    cards = [card for card, _ in page.model.rows]
    for row in (0, 1, 2, 1):
        ui.click(page.cards.tile_rect(row))
    assert (page.easel.painting.stack, page.hang.available) == ((cards[0], cards[2]), False)
    ui.double_click(page.cards.tile_rect(3))
    ui.key(Qt.Key.Key_Right)
    ui.key(Qt.Key.Key_Right)
    ui.key(Qt.Key.Key_Return)
    ui.click(GROUND)
    ui.click(page.backgrounds.thumbnails()["desert"])
    ui.type_into(page.title, "Fata Morgana")
    ui.click(NOWHERE)
    painting = page.easel.painting
    assert (painting.stack, painting.background) == (tuple(cards[2:5]), "desert")
    ui.click(page.hang)
    ui.click(page.hang)
    ui.click(page.export)
    with answering(ui.window, choosing(tmp_path / "free.png")):
        ui.click(ui.scene.save)
    ui.key(Qt.Key.Key_Escape)
    assert QImage(str(tmp_path / "free.png")).text("Title") == "Fata Morgana"
    assert QImage(str(tmp_path / "free.png")).text("Author") == "Player 1"
    gallery = enter(ui)
    assert (gallery.model.rowCount(), gallery.easel.entry.painting) == (1, painting)
    assert not gallery.open_game.available
    ui.click(gallery.view_large)
    assert ui.scene.exhibit.painting == painting
    ui.key(Qt.Key.Key_Escape)
    assert enter(ui, "free_painting").summary() == ""


def test_the_history_names_place_opponents_and_the_share_of_the_optimum(launch):
    ui = launch()
    puzzle, group = best_played(1, mode=Mode.PUZZLE), best_played(3, seed=1)
    record(ui, group, puzzle)
    page = enter(ui, "records")
    ui.click(page.list.tile_rect(1))
    share = medals.percentage(puzzle.state.points(0), solve(puzzle.up_to(0).state).points)
    until(lambda: f"{share}% of the optimum" in page.list.tile_words(0))
    place = 1 + sum(group.state.points(seat) > group.state.points(0) for seat in (1, 2))
    assert f"place {place} of 3" in page.list.tile_words(1)
    assert ("Against Ben and Cem" in page.list.tile_words(1), page.list.current) == (True, 1)
    ui.click(page.by_card)
    choose(ui, page.kind, "Solo Puzzle")
    assert (page.chart.isVisible(), page.card_chart.isVisible()) == (False, True)
    red = puzzle.state.points_by_colour(0)[0]
    assert f"Variety: {red}.0 of 13, in 1 game" in page.card_chart.words()


def test_many_older_games_are_worked_out_while_the_studio_is_open(launch, paths, monkeypatch):
    shutil.copy(RECORDS / "records-v1.sqlite3", paths.records)
    monkeypatch.setattr(record_upkeep, "FIRST_GAMES", 1)
    monkeypatch.setattr(record_upkeep, "GAMES_AT_ONCE", 1)
    ui = launch()
    page = enter(ui, "free_painting")
    until(lambda: sum(times for _, times in page.model.rows) == 27)


def test_a_scenario_earns_a_medal_and_leads_on_to_the_next(launch):
    game = best_played(
        1, 2, vincent=True, scoring=("variety", "composition"), scenario="family", goal=18
    )
    medal = medals.scenario_medal(game.state.points(0), 18)
    ui = finish_last_move(launch, game)
    assert f"Scenario medal: {medal.capitalize()}" in ui.scene.heading()[1]
    ui.click(ui.scene.buttons[-1])
    setup = ui.match.game.setup
    assert (setup.scenario, setup.goal, setup.kind) == ("first-game", 32, Kind.VINCENT)
    main = ui.set_up()
    ui.type_into(main.players.cards[0].name, "Anna")
    ui.click(main.scenarios)
    cards = ui.scene.scenarios.cards
    assert {name: card.medal() for name, card in cards.items() if card.medal()} == {"family": medal}


def test_naming_a_free_painting_that_hangs_renames_it(launch):
    page = enter(ui := launch(), "free_painting")
    ui.click(page.surprise)
    ui.click(page.hang)
    ui.type_into(page.title, "Monday")
    ui.click(NOWHERE)
    assert not page.hang.available
    gallery = enter(ui)
    assert (gallery.model.rowCount(), gallery.easel.entry.title) == (1, "Monday")


def test_a_free_painting_that_is_deleted_can_be_hung_again(launch):
    page = enter(ui := launch(), "free_painting")
    ui.click(page.surprise)
    ui.click(page.hang)
    assert (page.hang.label(), page.hang.available) == ("It is in the gallery", False)
    ui.click(ui.scene.tabs[ui.scene.gallery])
    with answering(ui.window, pressing("Delete")):
        ui.click(ui.scene.gallery.delete)
    ui.click(ui.scene.tabs[page])
    assert (page.hang.label(), page.hang.available) == ("Hang in the gallery", True)


@pytest.mark.parametrize("by_finger", [False, True])
def test_cards_are_dragged_onto_the_easel_between_its_layers_and_off(launch, by_finger):
    def drag(source, target):
        aside = source.translated(40, 0)
        for act, place in zip(acts, (source, aside, target, target), strict=True):
            act(place)

    page = enter(ui := launch(), "free_painting")
    a, b, c = (card for card, _ in page.model.rows[:3])
    acts = ui.press, ui.move, ui.move, ui.release
    if by_finger:
        finger = Finger(ui)
        acts = [partial(finger.touch, what) for what in ("press", "move", "move", "release")]
    for source, target, layers in [
        (page.cards.tile_rect(0), PICTURE, (a, None, None)),
        (page.cards.tile_rect(1), PICTURE, (a, b, None)),
        (page.cards.tile_rect(2), SLOTS[0], (c, a, b)),
        (SLOTS[0], SLOTS[2], (a, b, c)),
        (page.cards.tile_rect(4), page.cards.tile_rect(20), (a, b, c)),
        (SLOTS[1], page.cards.tile_rect(20), (a, None, c)),
    ]:
        drag(source, target)
        assert page.easel.draft.layers == layers
    assert page.cards.scrolling.offset == 0


def test_a_finger_scrolls_the_cards_up_and_down(launch):
    page = enter(ui := launch(), "free_painting")
    finger = Finger(ui)
    finger.touch("press", page.cards.tile_rect(17))
    for row in (9, 1):
        finger.touch("move", page.cards.tile_rect(row).translated(0, page.cards.scrolling.offset))
    assert page.cards.scrolling.offset > 200
    finger.touch("release", page.cards.tile_rect(17))
    assert not page.easel.draft.stack


def test_a_profile_is_deleted_in_one_place(launch):
    record(ui := launch(), best_played())
    enter(ui)
    offered = []
    for page, tab in ui.scene.tabs.items():
        ui.click(tab)
        offered += [page] * ui.words().count("Delete profile…")
    assert offered == [ui.scene.records]
