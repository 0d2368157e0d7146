import random
from dataclasses import replace

import pytest
from PySide6.QtCore import Qt

from kunstwerk_qt.rules import outcome
from kunstwerk_qt.rules.setup import Mode
from kunstwerk_qt.storage.saved_game import SavedGame
from kunstwerk_qt.ui.finale.results import ResultsScene
from kunstwerk_qt.ui.table import layout
from kunstwerk_qt.wording import play
from tests.support import new_game, play_randomly, take
from tests.ui.driver import CTRL, NOWHERE
from tests.ui.whole_game import paint, take_a_card


@pytest.mark.parametrize("speed", [0, 1], ids=["still", "animated"])
@pytest.mark.parametrize(
    "table",
    [
        {"players": 2},
        {"players": 5},
        {"players": 2, "vincent": True},
        {"players": 1, "mode": Mode.PUZZLE},
    ],
    ids=str,
)
def test_a_whole_game_by_mouse_awards_what_each_preview_showed(launch, table, speed):
    ui, chance = (
        launch(new_game(seed=5, scoring=(None,) * 4, **table), speed=speed),
        random.Random(2),
    )
    while not ui.state.over:
        cards = len(ui.state.player.hand)
        turn = paint if cards == 5 or (cards >= 3 and chance.random() < 0.4) else take_a_card
        turn(ui, chance, ui)
        ui.click(NOWHERE)
        ui.table.settle()
        ui.assert_scene_equals_model()

    assert isinstance(ui.scene, ResultsScene)
    ui.click(NOWHERE)
    seats = range(len(ui.state.players))
    if pad := ui.scene.pad:
        assert [*map(pad.points, seats)] == [*map(ui.state.points, seats)]
        assert tuple(own.seat for own in pad.columns if own.place == 1) == outcome.winners(ui.state)
    else:
        assert ui.scene.rating.points == ui.state.points(0)


@pytest.mark.parametrize(
    ("tokens", "headline", "note"),
    [
        (
            (3, 5),
            "Ben wins with 2 points",
            "Level on points, so inspiration tokens decide: Ben 5, Anna 3.",
        ),
        (
            (4, 4),
            "Anna and Ben share the win with 2 points",
            "Level on points and on inspiration tokens.",
        ),
    ],
)
def test_a_tie_is_explained(launch, tokens, headline, note):
    state = launch(play_randomly(new_game())).state
    tied = zip(state.players, tokens, strict=True)
    state = replace(
        state, players=tuple(replace(p, ribbons=(0, 0, 0, 0, 1), tokens=n) for p, n in tied)
    )
    assert (play.headline(state), play.tie_break(state)) == (headline, note)


def test_a_rematch_keeps_the_table(launch):
    ui = launch(play_randomly(new_game(3)))
    before = ui.state.setup
    ui.click(ui.scene.buttons[-1])
    assert ui.scene is ui.table
    assert [player.name for player in ui.state.players] == ["Ben", "Cem", "Anna"]
    assert (ui.state.setup.scoring, ui.match.game.steps) == (before.scoring, ())


def test_the_last_move_can_be_undone_and_redone_from_the_results(launch):
    game = play_randomly(new_game())
    ui = launch(game)
    ui.key(Qt.Key.Key_Z, CTRL)
    assert ui.scene is ui.table
    assert ui.model.draft.stack == game.steps[-1].event.painting.stack
    ui.assert_scene_equals_model()
    ui.key(Qt.Key.Key_Y, CTRL)
    assert isinstance(ui.scene, ResultsScene)
    assert ui.state == game.state
    ui.click(ui.scene.buttons[0])
    ui.click(layout.FINISH)
    assert isinstance(ui.scene, ResultsScene)


def test_vincent_makes_his_move_when_the_game_is_opened(launch):
    ui = launch(SavedGame(take(new_game(1, vincent=True), 0)))
    log = ui.table.log
    assert log.data(log.index(0)) == "Vincent took “Weightless” for 2 tokens."
    ui.assert_scene_equals_model()
