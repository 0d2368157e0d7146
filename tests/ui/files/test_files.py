import json
import shutil
import sys

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox

from kunstwerk_qt.rules.moves import Take
from kunstwerk_qt.storage.game_file import load, save, to_bytes
from kunstwerk_qt.storage.saved_game import SavedGame
from kunstwerk_qt.ui.table import layout
from tests.support import GAME_CASES, GAMES, best_played, new_game, take
from tests.ui.driver import CTRL, answering, choosing, pressing

Answer = QMessageBox.StandardButton
SHIFT = Qt.KeyboardModifier.ShiftModifier


@pytest.fixture
def ui(launch):
    """Gives a table with a move that is not saved."""
    ui = launch(take(new_game(), 0, 0, 0))
    ui.drag(layout.market_slot(1), layout.HAND)
    return ui


def test_a_game_is_saved_and_opened_with_its_drafts(ui, launch, tmp_path):
    ui.lay(1)
    with answering(ui.window, choosing(tmp_path / "Jörg Müller")):
        ui.key(Qt.Key.Key_S, CTRL)
    assert not ui.window.isWindowModified()
    ui.drag(layout.market_slot(0), layout.HAND)
    assert ui.window.isWindowModified()
    ui.key(Qt.Key.Key_S, CTRL)
    ui.key(Qt.Key.Key_Q, CTRL)

    later = launch()
    with answering(later.window, choosing(tmp_path / "Jörg Müller.kunstwerk.json")):
        later.click(later.scene.open)
    assert later.match.saved() == ui.match.saved()
    assert later.model.drafts[0].stack
    later.assert_scene_equals_model()


def test_save_as_moves_on_to_the_new_file(ui, tmp_path):
    for name in ("one.json", "two.json"):
        with answering(ui.window, choosing(tmp_path / name)):
            ui.key(Qt.Key.Key_S, CTRL | SHIFT)
    ui.key(Qt.Key.Key_Z, CTRL)
    ui.key(Qt.Key.Key_S, CTRL)
    assert [len(load(tmp_path / name).game.steps) for name in ("one.json", "two.json")] == [4, 3]


def test_a_bad_file_is_explained_and_the_game_stays(launch, tmp_path):
    ui, texts = launch(take(new_game(), 1), language="de"), []
    model, bad = ui.model, tmp_path / "bad.json"
    text = (GAMES / "two-with-vincent-midgame.json").read_text("utf-8")
    bad.write_text(
        text.replace('{"take": 0},\n    {"vincent": 2}', '{"take": 3},{"vincent": 2}'), "utf-8"
    )
    with answering(ui.window, choosing(bad), pressing(Answer.Ok, texts)):
        ui.key(Qt.Key.Key_O, CTRL)
    assert texts == [
        "„bad.json“ lässt sich nicht öffnen.\n\n"
        "Zug 5: Zoë hat keine Marker, aber diese Karte kostet 3."
    ]
    assert ui.model is model
    assert ui.match.game.moves == (Take(1),)


def test_a_vanished_folder_is_reported(ui, tmp_path):
    folder, texts = tmp_path / "stick", []
    folder.mkdir()
    with answering(ui.window, choosing(folder / "game.json")):
        ui.key(Qt.Key.Key_S, CTRL)
    folder.rename(tmp_path / "gone")
    ui.drag(layout.market_slot(0), layout.HAND)
    with answering(ui.window, pressing(Answer.Ok, texts)):
        ui.key(Qt.Key.Key_S, CTRL)
    assert texts == ["“game.json” was not saved.\n\nThe file or its folder does not exist."]
    assert ui.window.isWindowModified()
    assert len(load(tmp_path / "gone" / "game.json").game.steps) == 4


def test_a_dropped_file_opens_whatever_the_case_of_its_extension(ui, tmp_path):
    saved = SavedGame(take(new_game(3), 1))
    # Qt gives “[*]” a meaning in titles. Windows allows no star in a name.
    name = f"A & B [{'#' if sys.platform == 'win32' else '*'}].KUNSTWERK.JSON"
    save(tmp_path / name, saved)
    ui.drop_file(tmp_path / name)
    assert ui.match.game == saved.game
    assert ui.window.windowHandle().title() == f"{name} – Kunstwerk"


def test_the_source_of_a_dragged_file_never_hears_that_it_was_moved(ui, tmp_path):
    path, saved, model = tmp_path / "game.json", SavedGame(take(new_game(3), 1)), ui.model
    save(path, saved)
    copy, move = Qt.DropAction.CopyAction, Qt.DropAction.MoveAction
    assert ui.drop_file(path, move) == [None] * 3
    assert ui.model is model
    assert ui.drop_file(path, copy | move, SHIFT) == [copy] * 3
    assert ui.match.game == saved.game


def test_a_file_from_a_newer_version_says_so_and_is_left_alone(ui, tmp_path):
    path, texts, model = tmp_path / "later.json", [], ui.model
    content = to_bytes(SavedGame(new_game())).replace(b'"version": 1', b'"version": 4')
    path.write_bytes(content)
    with answering(ui.window, pressing(Answer.Ok, texts)):
        ui.drop_file(path)
    assert texts[0].endswith("The file has version 4 and needs a newer Kunstwerk.")
    assert (ui.model, path.read_bytes()) == (model, content)


@pytest.mark.parametrize(
    ("answer", "moves", "aids"),
    [("Go on at move 6", 5, set()), ("Open the file at move 5", 4, {"undo"})],
)
def test_an_older_file_of_a_running_game_asks_and_going_back_counts_as_undo(
    ui, tmp_path, answer, moves, aids
):
    with answering(ui.window, choosing(tmp_path / "game.json")):
        ui.key(Qt.Key.Key_S, CTRL)
    ui.drag(layout.market_slot(0), layout.HAND)
    with answering(ui.window, pressing(answer)):
        ui.drop_file(tmp_path / "game.json")
    assert (len(ui.match.game.steps), ui.match.status.aids_of(0)) == (moves, aids)
    waiting = [len(game.saved.game.steps) for game in ui.recent_games() if game.autosaved]
    assert waiting == ([5] if aids else [])


@pytest.mark.parametrize("name", GAME_CASES)
def test_a_file_without_installed_art_is_shown_with_stand_ins(launch, name):
    ui = launch(load(GAMES / f"{name}.json"))
    ui.key(Qt.Key.Key_Escape)
    assert not ui.viewport.grab().isNull()
    ui.assert_scene_equals_model()


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("Game 26.12", "Game 26.12.kunstwerk.json"),
        ("Game 26.12.", "Game 26.12.kunstwerk.json"),
        ("Game.kunstwerk", "Game.kunstwerk.json"),
        ("Game.JSON", "Game.JSON"),
    ],
)
def test_a_saved_game_always_has_its_extension(ui, tmp_path, typed, name):
    with answering(ui.window, choosing(tmp_path / typed)):
        ui.key(Qt.Key.Key_S, CTRL)
    assert [path.name for path in tmp_path.glob("Game*")] == [name]


def test_a_file_that_only_the_added_extension_leads_to_is_not_replaced_unasked(ui, tmp_path):
    (earlier := tmp_path / "26.12.kunstwerk.json").write_text("earlier")
    typed = choosing(tmp_path / "26.12")
    with answering(ui.window, typed, pressing(Answer.Cancel), lambda dialog: dialog.reject()):
        ui.key(Qt.Key.Key_S, CTRL)
    assert earlier.read_text() == "earlier"
    with answering(ui.window, typed, pressing("Replace it")):
        ui.key(Qt.Key.Key_S, CTRL)
    assert load(earlier).game == ui.match.game


@pytest.mark.parametrize(("button", "suffix"), [(0, ".png"), (1, ".pdf")])
def test_so_has_an_export(launch, tmp_path, button, suffix):
    ui = launch(best_played(1, vincent=True).up_to(11))
    ui.key(Qt.Key.Key_E, CTRL)
    with answering(ui.window, choosing(tmp_path / "Game 26.12")):
        ui.click(ui.scene.buttons[button])
    assert [path.name for path in tmp_path.glob("Game*")] == [f"Game 26.12{suffix}"]


def test_a_game_is_open_in_one_window_only_by_whichever_way(launch, tmp_path):
    save(path := tmp_path / "game.json", saved := SavedGame(take(new_game(), 1)))
    shutil.copy(path, tmp_path / "copy.json")
    first, second, texts = launch(), launch(), []
    first.drop_file(path)
    for way in (
        lambda: second.drop_file(path),
        lambda: second.drop_file(tmp_path / "copy.json"),
        lambda: second.window.document.switch_to(saved),
    ):
        with answering(second.window, pressing(Answer.Ok, texts)):
            way()
    assert (texts, second.model) == (["This game is open in another window."] * 3, None)
    first.close_game()
    second.drop_file(path)
    assert second.match.game == saved.game


def test_save_asks_before_it_replaces_a_file_that_has_changed(ui, tmp_path):
    with answering(ui.window, choosing(path := tmp_path / "game.json")):
        ui.key(Qt.Key.Key_S, CTRL)
    path.write_text("theirs")
    with answering(ui.window, pressing(Answer.Cancel)):
        ui.key(Qt.Key.Key_S, CTRL)
    assert path.read_text() == "theirs"
    with answering(ui.window, pressing("Replace it")):
        ui.key(Qt.Key.Key_S, CTRL)
    assert load(path).game == ui.match.game
    path.write_text("theirs")
    with answering(ui.window, pressing("Save under another name…"), choosing(tmp_path / "b.json")):
        ui.key(Qt.Key.Key_S, CTRL)
    assert (path.read_text(), load(tmp_path / "b.json").game) == ("theirs", ui.match.game)


def test_a_note_outlasts_play_and_is_taken_from_the_file_not_the_autosave(launch, tmp_path):
    text = to_bytes(SavedGame(new_game())).decode().replace("{", '{"Note": "At Oma’s",', 1)
    (path := tmp_path / "game.json").write_text(text, "utf-8")
    ui = launch()
    ui.drop_file(path)
    ui.drag(layout.market_slot(0), layout.HAND)
    ui.key(Qt.Key.Key_W, CTRL)
    path.write_text(text.replace("Oma", "Opa"), "utf-8")
    ui.click(ui.scene.go_on)
    ui.key(Qt.Key.Key_S, CTRL)
    written = json.loads(path.read_bytes())
    assert (written["Note"], written["moves"]) == ("At Opa’s", [{"take": 0}])


def test_a_note_that_leaves_no_room_for_the_game_is_dropped_only_after_a_question(launch, tmp_path):
    text = to_bytes(SavedGame(new_game())).decode()
    note = "x" * (2**20 - len(text) - 20)
    (path := tmp_path / "game.json").write_bytes(
        text.replace("{", f'{{"note": "{note}",', 1).encode()
    )
    ui = launch()
    ui.drop_file(path)
    for answer, kept in ((Answer.Cancel, True), ("Save without them", False)):
        with answering(ui.window, pressing(answer)):
            ui.key(Qt.Key.Key_S, CTRL)
        assert bool(load(path).unknown_fields) == kept
