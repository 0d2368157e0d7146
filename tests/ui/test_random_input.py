"""Random input on the real window, with animations on. Any exception or Qt warning fails."""

import random

import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest

from kunstwerk_qt.ui.table import layout
from tests.support import new_game, play_randomly
from tests.ui.driver import CTRL, LEFT, RIGHT

PLACES = [
    *map(layout.market_slot, range(5)),
    *map(layout.price_tag, range(2)),
    *map(layout.hand_slot, range(5)),
    *map(layout.layer_slot, range(3)),
    *(layout.PAINTING, layout.FINISH, layout.FINISH, layout.BACKGROUNDS, layout.scoring_field(0)),
]


@pytest.mark.parametrize("seed", range(3))
def test_the_scene_equals_the_model_after_any_input(launch, seed):
    chance = random.Random(seed)
    game = play_randomly(new_game(2 + seed, seed, vincent=seed == 1), seed, moves=6)
    ui = launch(game, speed=3)

    def anywhere():
        if chance.random() < 0.8:
            return chance.choice(PLACES)
        return QPointF(chance.uniform(-50, 1330), chance.uniform(-50, 700))

    def interrupt():
        chance.choice(
            [
                lambda: ui.key(Qt.Key.Key_Escape),
                lambda: ui.key(Qt.Key.Key_Z, CTRL),
                lambda: ui.key(Qt.Key.Key_Y, CTRL),
                lambda: ui.window.resize(chance.randint(900, 1500), chance.randint(500, 900)),
                lambda: ui.window.menus.languages[chance.choice(["de", "en"])].trigger(),
                lambda: ui.click(anywhere(), RIGHT),
                lambda: QTest.qWait(chance.randint(1, 60)),
            ]
        )()

    for _ in range(40):
        for _ in range(8):
            kind, target = chance.random(), anywhere()
            if kind < 0.35:
                ui.click(target, LEFT)
            elif kind < 0.42:
                ui.double_click(target)
            elif kind < 0.5:
                interrupt()
            else:
                ui.hold(anywhere(), target)
                if chance.random() < 0.2:
                    interrupt()
                ui.release(target)
            if ui.scene is not ui.table:  # Its buttons would open dialogs.
                ui.window.navigator.show_table()
        ui.table.animator.finish()
        ui.assert_scene_equals_model()
    assert ui.model.game.moves != game.moves
