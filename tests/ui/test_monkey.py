"""With animations on. Any exception or Qt warning fails."""

import random

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication, QMessageBox

from kunstwerk_qt.rules.seats import Level
from kunstwerk_qt.rules.setup import Mode, Variant
from kunstwerk_qt.storage.game_file import save
from kunstwerk_qt.storage.saved_game import SavedGame
from tests.support import COMBINATIONS, best_played, new_game, play_randomly, with_computers
from tests.ui.driver import breathe, until
from tests.ui.monkey import Monkey

EVENTS = 1000  # A whole drag or click counts as one.


@pytest.fixture
def answered_dialogs(qapp, seed):
    """A question gets any of its answers, and any other dialog is closed."""
    chance = random.Random(seed)

    def answer():
        dialog = QApplication.activeModalWidget()
        if isinstance(dialog, QMessageBox):
            chance.choice(dialog.buttons()).click()
        elif dialog:
            dialog.reject()

    timer = QTimer(interval=5)
    timer.timeout.connect(answer)
    timer.start()
    yield
    timer.stop()


def tables(seed):
    """Gives games with each combination of variants."""
    first, second, third, fourth = (COMBINATIONS[(n + seed // 5) % 4] for n in range(4))
    three = play_randomly(new_game(3, seed, variants=second), seed, moves=12)
    return [
        play_randomly(new_game(2, seed, vincent=True, variants=first), seed, moves=6),
        with_computers(three, None, Level.MASTER, None),
        best_played(1, mode=Mode.PUZZLE, variants=third).up_to(12),
        play_randomly(new_game(5, seed, variants=fourth), seed, moves=20),
        best_played(2, variants=COMBINATIONS[seed % 4]).undo(),
    ]


@pytest.mark.endurance(short=4, long=100)
def test_the_table_survives_a_monkey(launch, answered_dialogs, tmp_path, seed):
    games, files = tables(seed), []
    for number, game in enumerate(games):
        files.append(tmp_path / f"{number}.json")
        save(files[-1], SavedGame(game))
    ui = launch(games[seed % len(games)], speed=3, asks=True)
    if seed % 10 == 9:
        ui.start_tutorial()
    elif seed % 10 == 8:
        ui.window.menus.lessons[list(Variant)[seed // 10 % 2]].trigger()
    monkey, positions = Monkey(ui, seed, files), set()
    while monkey.done.total() < EVENTS:
        ui.window.activateWindow()
        monkey.burst()
        if not ui.model:  # The tutorial was left.
            ui.drop_file(files[0])
        if ui.scene is not ui.table and monkey.chance.random() < 0.7:
            continue
        breathe()  # A switch of language arrives as a posted event.
        patient = monkey.chance.random() < 0.1  # Nothing may depend on skipping the animations.
        if patient:
            until(lambda: ui.table.animator.idle)
        if not patient or ui.scene is not ui.table:  # Out of view, it keeps its language.
            ui.navigator.show_table()
        ui.assert_scene_equals_model(wait=False)
        positions.add(ui.match.game.moves)
    assert len(positions) > 5
    assert monkey.press_log.hasty_presses

    ui.begin(with_computers(new_game(), Level.MASTER, None))
    assert ui.engine.busy
    ui.window.activateWindow()
    breathe()
    ui.key(Qt.Key.Key_Q, Qt.KeyboardModifier.ControlModifier)
    assert not (ui.window.isVisible() or ui.engine_process_id)
