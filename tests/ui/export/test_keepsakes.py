import re
from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QImage

from kunstwerk_qt.rules.game import Game
from kunstwerk_qt.rules.seats import Seat
from kunstwerk_qt.rules.state import PaintingPlace
from kunstwerk_qt.storage.game_file import from_bytes, load, save, to_bytes
from kunstwerk_qt.storage.saved_game import SavedGame
from kunstwerk_qt.ui.art.card import CARD
from kunstwerk_qt.ui.export.poster import PICTURE_ROOM, exhibit_rect, exhibits, poster
from kunstwerk_qt.ui.screens.painting_close_up import PaintingCloseUp
from kunstwerk_qt.ui.table import layout
from kunstwerk_qt.ui.table.items.card import LOUPE
from tests.support import in_own_process, new_game, play_randomly
from tests.ui.driver import CTRL, NOWHERE, RIGHT, answering, choosing

FINISHED = play_randomly(new_game())


def test_any_card_or_painting_can_be_viewed_large(launch):
    ui = launch(play_randomly(new_game(), seed=1, moves=11))
    other = ui.parts.panels[1 - ui.state.seat]
    slot = layout.market_slot(2)
    loupe = slot.topLeft() + LOUPE.center() * slot.width() / CARD.width()
    for target, button, shown in [
        (layout.hand_slot(0), RIGHT, ui.state.player.hand[0]),
        (loupe, Qt.MouseButton.LeftButton, ui.state.market[2].card),
        (other.hand_slot(0), Qt.MouseButton.LeftButton, other.player.hand[0]),
        (layout.PAINTING, Qt.MouseButton.LeftButton, ui.model.draft),
    ]:
        ui.click(target, button)
        assert ui.scene.shown == shown
        ui.click(NOWHERE)
        assert ui.scene is ui.table
    ui.click(other.painting_slot(0))
    assert ui.scene.exhibit.painting == other.player.paintings[0]
    ui.key(Qt.Key.Key_Escape)
    ui.assert_scene_equals_model()


def test_a_painting_is_copied_and_saved_with_or_without_its_swatches(launch, tmp_path):
    ui = launch(FINISHED)
    ui.key(Qt.Key.Key_E, CTRL)
    ui.click(ui.scene.paintings[1, 2])
    assert isinstance(ui.scene, PaintingCloseUp)
    ui.click(ui.scene.copy)
    copied = QGuiApplication.clipboard().image()
    QGuiApplication.clipboard().clear()
    ui.click(ui.scene.toggle)
    with answering(ui.window, choosing(tmp_path / "mine")):
        ui.click(ui.scene.save)
    saved = QImage(str(tmp_path / "mine.png"))
    assert 1440 <= saved.height() < copied.height()
    assert (saved.text("Author"), saved.text("Title")) == ("Ben", ui.scene.exhibit.title)
    assert ui.notice == "Saved as “mine.png”."


def test_the_exhibition_is_saved_as_one_picture_and_as_a_pdf(launch, tmp_path):
    ui = launch(FINISHED)
    ui.click(ui.scene.buttons[1])
    said = []
    ui.scene.spoken.connect(said.append)
    for button in ui.scene.buttons[:2]:
        with answering(ui.window, choosing(tmp_path / "all")):
            ui.click(button)
    assert said[-2:] == ["One moment…", "Saved as “all.pdf”."]
    assert QGuiApplication.overrideCursor() is None
    assert QImage(str(tmp_path / "all.png")).height() >= 1440
    pdf = (tmp_path / "all.pdf").read_bytes()
    assert pdf.startswith(b"%PDF")
    assert len(re.findall(rb"/Type /Page\b", pdf)) == 1 + 6


def test_the_audience_award_gives_no_points_and_stays_with_the_painting(launch, paths):
    ui = launch(FINISHED)
    plain = poster(exhibits(ui.match.saved())[1, 0], swatches=True)
    ui.click(ui.scene.buttons[2])
    for place in ((1, 0), (0, 0)):
        ui.click(ui.scene.ready)
        ui.click(ui.scene.candidates[place])
    ui.click(ui.scene.ready)
    ui.click(ui.scene.candidates[1, 0])
    with answering(ui.window, choosing(paths.data / "game.json")):
        ui.key(Qt.Key.Key_S, CTRL)
    reopened = load(paths.data / "game.json")
    assert reopened.game.state == FINISHED.state
    assert [place for place, e in exhibits(reopened).items() if e.audience_award] == [(1, 0)]
    assert poster(exhibits(reopened)[1, 0], swatches=True) != plain


def test_the_audience_award_outlasts_finishing_the_same_painting_again(launch):
    ui = launch(SavedGame(FINISHED, audience_award=PaintingPlace(FINISHED.state.seat, 2)))
    for swaps, kept in ((0, True), (1, False)):
        ui.key(Qt.Key.Key_Z, CTRL)
        for _ in range(swaps):
            ui.click(ui.parts.swaps[0])
        ui.click(layout.FINISH)
        assert bool(ui.match.audience.award) == kept


def test_a_solo_game_has_no_audience(launch):
    ui = launch(play_randomly(new_game(1, vincent=True)))
    assert "Audience award" not in [button.label() for button in ui.scene.buttons]


def test_a_saved_painting_always_looks_the_same():
    reopened = from_bytes(to_bytes(SavedGame(FINISHED)))
    before, after = exhibits(SavedGame(FINISHED))[0, 0], exhibits(reopened)[0, 0]
    picture = exhibit_rect(PICTURE_ROOM, swatches=False)
    picture.moveTo(PICTURE_ROOM.topLeft())
    first, second = (poster(e, swatches=False).copy(picture.toRect()) for e in (before, after))
    assert first == second


@pytest.mark.parametrize("options", [[], ["--no-swatches", "--lang", "de"]])
def test_the_export_command_needs_no_display_and_never_collides(tmp_path, options):
    setup = replace(FINISHED.setup, seats=(Seat("../x"), Seat("x/..")))
    file, out = tmp_path / "game.json", tmp_path / "new" / "folder"
    save(file, SavedGame(play_randomly(Game(setup), moves=12)))
    count = len(from_bytes(file.read_bytes()).game.state.exhibition)
    for run in (1, 2):
        result = in_own_process(
            "export", file, "--out", out, *options, DISPLAY=None, QT_QPA_PLATFORM=None
        )
        assert (result.returncode, result.stderr) == (0, "")
        assert len(result.stdout.splitlines()) == count > 1
        assert len(list(out.glob("x - *.png"))) == count * run
    assert all(QImage(str(picture)).height() >= 1440 for picture in out.iterdir())


def test_the_export_command_explains_a_bad_file_or_folder(tmp_path):
    file = tmp_path / "game.json"
    result = in_own_process("export", file, "--out", tmp_path)
    assert (result.returncode, result.stderr) == (
        1,
        f"{file}: The file or its folder does not exist.\n",
    )
    save(file, SavedGame(FINISHED))
    result = in_own_process("export", file, "--out", file)
    assert (result.returncode, result.stderr) == (
        1,
        f"{file}: A file stands where a folder is needed.\n",
    )
