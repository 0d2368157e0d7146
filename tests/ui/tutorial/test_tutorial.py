import pytest
from PySide6.QtCore import Qt

from kunstwerk_qt.rules.cards import Bonus, Element
from kunstwerk_qt.ui.play.regular_game import RegularGame
from kunstwerk_qt.ui.screens.title import TitleScene
from kunstwerk_qt.ui.table import layout
from kunstwerk_qt.ui.tutorial import script
from tests.ui.driver import CTRL, until

STEPS = 16


def begin(launch, **options):
    ui = launch(**options)
    ui.click(ui.scene.tutorial)
    return ui, ui.coach


def follow(ui, coach):
    """Does what the note says, with the mouse."""
    task = coach.task
    if task.reading:
        ui.click(coach.next)
    elif task.move and layout.MAT.contains(task.spots[0].center()):
        ui.drag(task.spots[0], layout.HAND)
    elif layout.HAND.united(layout.MAT).contains(task.spots[0]):
        ui.drag(task.spots[0], layout.PAINTING)
    else:
        ui.click(task.spots[0])
    until(lambda: coach.task is not task)


def test_it_is_offered_first_at_the_first_start_only(launch):
    ui = launch()
    assert (ui.scene.tutorial.primary, ui.scene.tutorial.label()) == (True, "Learn to play")
    ui.click(ui.scene.tutorial)
    assert launch().scene.new.primary


@pytest.mark.parametrize("speed", [0, 8])
def test_played_through_it_shows_what_it_says(launch, paths, speed):
    ui, coach = begin(launch, speed=speed)
    seen = {}
    for _ in range(STEPS - 1):
        ui.table.animator.finish()
        assert not any(coach.note.rect.intersects(spot) for spot in coach.task.spots)
        assert not any(coach.leave.rect.intersects(spot) for spot in coach.task.spots)
        seen[coach.task.heading()] = ui.table.snapshot
        follow(ui, coach)
    assert seen["Pay for a card"].player.tokens == 4
    assert seen["Collect tokens"].player.tokens == 2
    assert seen["Collect tokens"].state.market[0].tokens == 3
    assert (seen["Stack"].face[0], seen["Hidden!"].face[0]) == (
        (Element.TEXTURE,),
        (Element.SHAPE,),
    )
    assert [award.points for award in seen["Change the order"].awards] == [0, 1, 0]
    assert [award.points for award in seen["Finish it"].awards] == [4, 1, 0]
    assert seen["Bonus symbols"].face[2] == (Bonus.TONE,)
    assert [seen[step].awards[-1].points for step in ("Bonus symbols", "Grey ribbons")] == [0, 2]
    assert len(ui.model.draft.trials(ui.state)) == 2
    assert ui.model.state == seen["Try a card"].state
    assert (ui.state.points(0), ui.state.setup.scoring[1].points) == (5, (1, 3, 9))

    ui.click(coach.next)
    ui.click(ui.scene.main.start)
    assert isinstance(ui.open_game, RegularGame)
    assert {seat.computer for seat in ui.state.setup.seats} == {None, "novice"}
    assert not ui.recent_games()


def test_the_enter_key_alone_plays_it(launch):
    ui, _ = begin(launch, language="de")
    presses = 0
    while not ui.model.at_end and presses < 30:
        ui.key(Qt.Key.Key_Return)
        presses += 1
    assert (ui.model.at_end, ui.state.points(0)) == (True, 5)


def test_a_card_that_is_to_be_tried_is_not_taken_and_can_be_tried_by_clicks(launch):
    ui, coach = begin(launch)
    while coach.task.heading() != "Try a card":
        follow(ui, coach)
    ui.double_click(coach.task.spots[0])
    assert (ui.notice, ui.state.player.hand) == ("Only try this one: click “Try it out”.", ())
    ui.click(ui.parts.market_buttons.try_out)
    assert coach.task.heading() == "Bonus symbols"


def test_anything_else_is_turned_down_kindly(launch):
    ui, coach = begin(launch)
    for _ in range(STEPS - 1):
        before = ui.model.number, ui.match.saved()
        for source, target in (
            (layout.market_slot(3), layout.HAND),
            (layout.market_slot(1), layout.PAINTING),
        ):
            ui.drag(source, target)
            assert ui.notice.startswith("Not yet")
        for key in (Qt.Key.Key_Z, Qt.Key.Key_B, Qt.Key.Key_T, Qt.Key.Key_S):
            ui.key(key, CTRL)
        ui.click(layout.CLEAR)
        if ui.model.draft.full:
            ui.click(layout.swap_button(1))
        assert (ui.model.number, ui.match.saved()) == before
        ui.assert_scene_equals_model()
        follow(ui, coach)


def test_it_can_be_left_at_any_step(launch, paths):
    ui = launch()
    for steps in range(STEPS):
        if steps:  # Only a newcomer has it on the title screen.
            ui.menu(ui.window.menus.help, ui.window.menus.tutorial)
        else:
            ui.click(ui.scene.tutorial)
        coach = ui.coach
        for _ in range(steps):
            follow(ui, coach)
        ui.click(coach.leave)
        assert isinstance(ui.scene, TitleScene)
    assert len(script.course().tasks) == STEPS
    assert not (paths.records.exists() or ui.scene.rows)


def test_a_newcomer_finds_two_large_buttons_and_four_small_ones(launch):
    buttons = [stop.words for stop in launch().scene.focus.stops() if stop.acts]
    assert buttons == [
        "Learn to play",
        "New game",
        "Join a table",
        "Career",
        "Daily puzzle",
        "Studio",
    ]
