"""A painter's own title, and a painting on paper."""

import re
import sys

import pytest
from PySide6.QtCore import QLocale, QRectF, Qt
from PySide6.QtGui import QImage, QPageSize, QPainter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QDialog

from kunstwerk_qt.progress.frames import Frame
from kunstwerk_qt.rules.seats import Level
from kunstwerk_qt.rules.setup import Mode
from kunstwerk_qt.rules.state import PaintingPlace
from kunstwerk_qt.storage import game_file
from kunstwerk_qt.storage.records import games
from kunstwerk_qt.storage.saved_game import SavedGame
from kunstwerk_qt.ui.export import paper
from kunstwerk_qt.ui.export.paper import Sheet
from kunstwerk_qt.ui.export.poster import Exhibit
from kunstwerk_qt.ui.services.records import RecordsService
from kunstwerk_qt.wording.learning.review import agrees
from tests.support import best_played, in_own_process, with_computers
from tests.ui.driver import CTRL, NOWHERE, answering, choosing, finish_last_move, until
from tests.ui.studio_driver import enter
from tools.art.pixels import to_array

FIRST = PaintingPlace(1, 0)  # Ben wins, so his paintings are on the wall.


@pytest.fixture
def ui(launch):
    ui = finish_last_move(launch, best_played(), game_id="a")
    ui.click(ui.scene.showcase.paintings[FIRST])
    return ui


def rename(ui, title):
    close_up = ui.scene
    ui.type_into(close_up.title, title)
    ui.click(NOWHERE)
    assert ui.scene is close_up
    ui.click(NOWHERE)


def stored_title(ui):
    saved = ui.window.findChild(RecordsService).read(lambda db: games.load(db, "a"))
    return saved.game.state.exhibition[FIRST].title


def test_a_title_from_the_finale_is_everywhere_and_changes_nothing_else(ui):
    ui.match.audience.give_award(FIRST)
    rename(ui, "Monday")
    assert ui.scene.showcase.paintings[FIRST].words().startswith("Monday, by Ben")
    assert (ui.match.audience.award, stored_title(ui)) == (FIRST, "Monday")
    assert ui.match.status.honours and "already" not in ui.scene.heading()[1]
    gallery = enter(ui)
    ui.type_into(gallery.filters.search, "monday")
    assert (gallery.model.rowCount(), gallery.easel.entry.place) == (1, FIRST)


def test_a_title_from_the_gallery_reaches_the_open_game(ui):
    rename(ui, "Monday")
    gallery = enter(ui)
    ui.type_into(gallery.filters.search, "monday")
    ui.click(gallery.view_large)
    rename(ui, "Tuesday")
    assert gallery.easel.entry.title == stored_title(ui) == "Tuesday"
    assert ui.state.exhibition[FIRST].title == "Tuesday"


def test_escape_drops_what_was_typed(ui):
    rename(ui, "Monday")
    ui.click(ui.scene.showcase.paintings[FIRST])
    ui.type_into(field := ui.scene.title, "Oops")
    QTest.keyClick(field.editor, Qt.Key.Key_Escape)
    assert (field.text, field.editor, stored_title(ui)) == ("Monday", None, "Monday")


def test_a_title_that_is_being_typed_outlasts_quitting(launch):
    ui = launch(best_played().up_to(10))
    ui.lay(0, 1, 2)
    ui.type_into(ui.parts.title_field, "Monday")
    ui.window.close()
    ui = launch()
    ui.window.document.resume(ui.window.controller.recent()[0])
    assert ui.model.draft.title == "Monday"


def test_a_last_painting_that_is_undone_and_named_gets_that_title_in_the_gallery(launch):
    ui = finish_last_move(launch, best_played(), game_id="a")
    ui.key(Qt.Key.Key_Z, CTRL)
    ui.type_into(ui.parts.title_field, "Monday")
    ui.click(ui.parts.easel_buttons.finish)
    gallery = enter(ui)
    ui.type_into(gallery.filters.search, "monday")
    assert gallery.model.rowCount() == 1


def test_a_computers_painting_keeps_its_title(launch):
    ui = launch(with_computers(best_played(), None, Level.NOVICE))
    ui.click(ui.scene.showcase.paintings[FIRST])
    assert not ui.scene.title.isVisible()


def test_a_title_names_the_exported_file_and_stays_in_its_folder(tmp_path):
    game = best_played().with_title(FIRST, "../Größe: 1/2?")
    game_file.save(tmp_path / "game.json", SavedGame(game))
    in_own_process("export", tmp_path / "game.json", "--out", tmp_path / "out")
    assert "Ben - Größe 1 2.png" in [file.name for file in (tmp_path / "out").iterdir()]


def test_the_review_judges_a_painting_alike_under_any_title(launch):
    game, found = best_played(1, mode=Mode.PUZZLE), []
    for title in (None, "Mine"):
        ui = launch(game.with_title(PaintingPlace(0, 0), title))
        ui.key(Qt.Key.Key_R, CTRL)
        until(lambda ui=ui: ui.scene.review.progress == 1)
        decisions = map(ui.scene.review.decision, range(len(game.steps)))
        found.append([(agrees(own), own.cost) for own in decisions if own])
        ui.close_game()
    assert found[0] == found[1]


def page_size(path):
    """Returns the width and the height of a PDF's only page, in millimetres."""
    (box,) = re.findall(rb"/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]", path.read_bytes())
    return [round(float(points) * 25.4 / 72) for points in box]


@pytest.mark.parametrize("sheet", Sheet)
def test_a_painting_is_saved_on_a_page_or_a_postcard(ui, tmp_path, sheet):
    ui.click(ui.scene.tabs[sheet])
    with answering(ui.window, choosing(path := tmp_path / "paper.pdf")):
        ui.click(ui.scene.save)
    size = paper.size_of(sheet).size(QPageSize.Unit.Millimeter).toSize()
    assert page_size(path) == [size.width(), size.height()]


@pytest.mark.parametrize("frame", Frame)
@pytest.mark.parametrize("swatches", [True, False])
def test_the_paper_stays_white_where_a_printer_cannot_reach(launch, frame, swatches):
    launch()
    exhibit = Exhibit(best_played().state.exhibition[FIRST], "Ben", True, frame)
    image = QImage(420, 592, QImage.Format.Format_RGB32)
    image.fill("white")
    with QPainter(image) as painter:
        paper.print_sheet(painter, QRectF(image.rect()), exhibit, swatches, pixels=1)
    pixels = to_array(image)[..., :3]
    assert pixels[100:400, 120:300].std() > 0.1
    assert (
        min(edge.min() for edge in (pixels[:10], pixels[-10:], pixels[:, :10], pixels[:, -10:]))
        > 0.98
    )


def test_sizes_follow_the_country():
    sizes = [
        paper.size_of(sheet, country).size(QPageSize.Unit.Millimeter).toSize().toTuple()
        for country in (QLocale.Country.Germany, QLocale.Country.UnitedStates)
        for sheet in Sheet
    ]
    assert sizes == [(210, 297), (105, 148), (216, 279), (102, 152)]


@pytest.mark.skipif(sys.platform != "linux", reason="No test can answer the system's own dialog")
@pytest.mark.parametrize("agreed", [True, False])
def test_printing_asks_for_the_printer_first(ui, tmp_path, agreed):
    def answer(dialog):
        dialog.printer().setOutputFileName(str(path))  # No test may reach a real printer.
        QDialog.done(dialog, agreed)

    path = tmp_path / "printed.pdf"
    ui.click(ui.scene.tabs[Sheet.POSTCARD])
    with answering(ui.window, answer):
        ui.click(ui.scene.print)
    assert (path.exists(), ui.notice) == (agreed, "Saved as “printed.pdf”." if agreed else None)
