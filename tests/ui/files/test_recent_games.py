import json
import os

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from kunstwerk_qt.storage import game_file
from kunstwerk_qt.storage.game_file import load, save, to_bytes
from kunstwerk_qt.storage.saved_game import SavedGame
from kunstwerk_qt.ui.table import layout
from tests.support import best_played, new_game, take
from tests.ui.driver import CTRL, LEFT, answering, choosing, pressing

Key = Qt.Key


def save_as(ui, path):
    with answering(ui.window, choosing(path)):
        ui.key(Key.Key_S, CTRL)


@pytest.fixture
def played_on(launch, tmp_path):
    """Goes to the title screen, one move after a save."""
    ui = launch(take(new_game(), 0))
    save_as(ui, tmp_path / "game.json")
    ui.drag(layout.market_slot(0), layout.HAND)
    ui.key(Key.Key_W, CTRL)
    return ui


def test_a_saved_game_is_listed_once_and_goes_on_with_its_file(played_on, tmp_path):
    ui = played_on
    (row,) = ui.scene.rows
    ui.click(row)
    assert (len(ui.match.game.steps), ui.window.isWindowModified()) == (2, True)
    ui.key(Key.Key_S, CTRL)
    assert load(tmp_path / "game.json").game == ui.match.game


def test_so_is_one_that_release_1_has_listed(played_on, launch, paths):
    settings = json.loads(paths.settings.read_text())
    del settings["recent_ids"]
    paths.settings.write_text(json.dumps(settings))
    assert len(launch().scene.rows) == 1


def test_a_file_that_was_played_on_elsewhere_wins_over_the_autosave(played_on, tmp_path):
    save(tmp_path / "game.json", further := SavedGame(take(new_game(), 0, 0, 1, 1)))
    played_on.click(played_on.scene.go_on)
    assert played_on.match.game == further.game


def test_a_file_that_took_another_course_is_not_saved_over(played_on, tmp_path):
    save(tmp_path / "game.json", SavedGame(take(new_game(), 2)))
    played_on.click(played_on.scene.go_on)
    assert (len(played_on.match.game.steps), played_on.window.document.path) == (2, None)


def test_after_the_end_its_file_leaves_the_list_and_stays_on_disk(launch, tmp_path):
    ui = launch(best_played().undo())
    save_as(ui, tmp_path / "game.json")
    ui.key(Key.Key_Y, CTRL)
    ui.key(Key.Key_W, CTRL)
    assert ui.scene.rows == []
    assert not load(tmp_path / "game.json").game.state.over


def test_of_2000_autosaves_only_those_in_view_are_read_and_all_can_be_reached(
    launch, paths, monkeypatch
):
    def delete_the_last_and_go_on(dialog):
        QTest.keyClick(dialog.view, Key.Key_End)
        with answering(dialog, pressing("Delete")):
            QTest.mouseClick(dialog.delete, LEFT)
        QTest.mouseClick(dialog.go_on, LEFT)

    paths.autosaves.mkdir()
    content = to_bytes(SavedGame(take(new_game(), 0), game_id="any"))
    for number in range(2000):
        path = paths.autosaves / f"game-{number}.0.kunstwerk.json"
        path.write_bytes(content.replace(b'"any"', b'"game-%d"' % number))
        os.utime(path, (number + 10**9,) * 2)
    reads, read = [], game_file.read
    monkeypatch.setattr(game_file, "read", lambda path: reads.append(path) or read(path))
    ui = launch()
    menus = ui.window.menus
    with answering(ui.window, delete_the_last_and_go_on):
        ui.menu(menus.game, menus.recent.menuAction(), menus.unfinished)
    assert menus.recent.sizeHint().height() < ui.window.minimumHeight()
    assert (ui.match.saved().identity, len(list(paths.autosaves.glob("*.json")))) == (
        "game-1",
        1999,
    )
    assert len(reads) < 60
