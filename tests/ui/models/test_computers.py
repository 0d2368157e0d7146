import sys

import psutil
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from kunstwerk_qt.players import baseline, levels
from kunstwerk_qt.rules.moves import Take
from kunstwerk_qt.rules.seats import Level, Seat
from kunstwerk_qt.ui.finale.results import ResultsScene
from kunstwerk_qt.ui.services import engine
from kunstwerk_qt.ui.table import layout
from kunstwerk_qt.ui.table.items.prompt import instruction
from tests.support import best_played, new_game, with_computers
from tests.ui.driver import CTRL, until

FAST = 40


def against(*computers, moves=0):
    game = best_played(1 + len(computers)).up_to(moves)
    return with_computers(game, None, *computers)


def take_free_card(ui):
    ui.drag(layout.market_slot(0), layout.HAND)


def test_each_level_answers_with_its_own_move_while_the_persons_hand_stays(launch):
    ui = launch(against(Level.MASTER, Level.NOVICE), speed=FAST)
    seats = set()
    ui.table.shown.connect(lambda: seats.add(ui.table.snapshot.seat))
    take_free_card(ui)
    until(lambda: len(ui.match.game.steps) == 3 and ui.table.animator.idle)
    game = ui.match.game
    assert game.moves[1:] == (
        levels.choose(game.up_to(1), Level.MASTER),
        levels.choose(game.up_to(2), Level.NOVICE),
    )
    assert seats == {0}
    ui.assert_scene_equals_model()


def test_computers_alone_play_to_the_results(launch):
    game = with_computers(best_played(2, vincent=True).up_to(30), Level.SKILLED, Level.NOVICE)
    ui = launch(game, speed=FAST)
    assert not ui.window.menus.undo.isEnabled()
    ui.click(layout.hand_slot(0))
    assert not ui.model.draft.stack
    ui.key(Qt.Key.Key_Escape)
    until(lambda: isinstance(ui.scene, ResultsScene))
    assert ui.state.over


def test_a_person_may_arrange_but_not_move_while_the_computer_is_to_act(launch):
    ui = launch(against(Level.MASTER, moves=7))
    assert instruction(ui.table.snapshot) == "is thinking…"
    take_free_card(ui)
    assert ui.notice == "One moment: Ben is to move."
    ui.lay(0, 1, 2)
    ui.click(layout.FINISH)
    assert ui.model.draft.stack == ui.state.players[0].hand[:3]
    assert not any(step.by_person for step in ui.match.game.steps[7:])


def test_the_computer_waits_for_a_drag_and_for_a_close_up(launch):
    ui = launch(against(Level.NOVICE, moves=3), speed=FAST)
    ui.hold(layout.hand_slot(0), layout.PAINTING)
    until(lambda: not ui.engine.busy)
    QTest.qWait(100)
    assert len(ui.match.game.steps) == 3
    ui.release(layout.PAINTING)
    until(lambda: len(ui.match.game.steps) == 4 and ui.table.animator.idle)
    assert len(ui.model.draft.stack) == 1

    ui.model.play(Take(0))
    ui.navigator.show_exhibition()
    until(lambda: not ui.engine.busy)
    QTest.qWait(100)
    assert len(ui.match.game.steps) == 5
    ui.key(Qt.Key.Key_Escape)
    until(lambda: len(ui.match.game.steps) == 6)


def test_undo_takes_back_the_computers_answer_and_redo_repeats_it(launch):
    game = against(Level.MASTER, moves=4)
    ui = launch(game, speed=FAST)
    for _ in range(2):
        ui.key(Qt.Key.Key_Z, CTRL)
    assert ui.match.game.moves == ()
    ui.key(Qt.Key.Key_Y, CTRL)
    until(lambda: len(ui.match.game.steps) == 2)
    assert (ui.match.game.moves, ui.match.game.undone) == (game.moves[:2], game.moves[2:])


@pytest.mark.parametrize("way", ["undo", "load", "quit"])
def test_leaving_the_position_ends_the_search_and_its_answer_never_comes(launch, way):
    ui = launch(against(Level.MASTER), speed=FAST)
    ui.model.play(Take(0))
    process = ui.engine_process_id
    assert psutil.pid_exists(process)
    if way == "undo":
        ui.key(Qt.Key.Key_Z, CTRL)
    elif way == "load":
        ui.begin(new_game(3))
    else:
        ui.window.close()
    moves = ui.match.game.moves
    assert not ui.engine.busy
    until(lambda: not psutil.pid_exists(process))
    QTest.qWait(100)
    assert ui.match.game.moves == moves


def test_a_process_that_dies_is_restarted_and_the_game_goes_on(launch):
    ui = launch(against(Level.MASTER, moves=1), speed=FAST)
    for moves in (2, 4):  # While it thinks, and while it is idle.
        psutil.Process(ui.engine_process_id).kill()
        if moves == 4:
            until(lambda: not ui.engine_process_id)
            take_free_card(ui)
        until(lambda moves=moves: len(ui.match.game.steps) == moves and ui.table.animator.idle)
        assert ui.match.game.moves[-1] == levels.choose(
            ui.match.game.up_to(moves - 1), Level.MASTER
        )


@pytest.mark.parametrize(
    "command",
    [[sys.executable, "-c", "raise SystemExit(1)"], ["/no/python"], [""]],
    ids=["it ends", "it is missing", "it fails within start, as on Windows"],
)
def test_if_it_never_runs_the_baseline_stands_in(launch, monkeypatch, command):
    monkeypatch.setattr(engine, "COMMAND", command)
    ui = launch(against(Level.MASTER, moves=5), speed=FAST)
    until(lambda: len(ui.match.game.steps) == 6 and ui.table.animator.idle)
    assert ui.match.game.moves[-1] == baseline.choose(ui.match.game.steps[-1].before)
    assert ui.notice == "The computer’s search cannot be started on this system."
    ui.click(layout.HINT)
    until(lambda: not ui.engine.busy)
    assert not ui.match.status.aids


def test_a_computer_that_is_seated_in_the_set_up_plays(launch):
    ui = launch()
    page = ui.set_up()
    ui.seat_computer(page.players.cards[1], Level.MASTER)
    ui.click(page.options)
    for control in (ui.scene.options.starters[1], ui.scene.options.back, page.start):
        ui.click(control)
    assert ui.state.setup.seats == (Seat("Frida", Level.MASTER), Seat("Player 1"))
    until(lambda: ui.match.game.steps)  # A scenario's set-up reaches the other process too.
    assert not ui.notice
