"""Whatever people call themselves stays text."""

import re
from dataclasses import replace
from datetime import date
from functools import reduce

import pytest
from PySide6.QtCore import QEvent, QRectF, Qt
from PySide6.QtGui import QHelpEvent, QImage, QPainter, QTextDocumentFragment, QTextLayout
from PySide6.QtWidgets import QApplication, QMessageBox, QToolTip

from kunstwerk_qt.players import baseline
from kunstwerk_qt.rules.game import Game
from kunstwerk_qt.rules.seats import Seat
from kunstwerk_qt.rules.state import PaintingPlace
from kunstwerk_qt.storage.game_file import load
from kunstwerk_qt.storage.saved_game import SavedGame
from kunstwerk_qt.ui.art import drawing, theme
from kunstwerk_qt.ui.export import batch, wall
from kunstwerk_qt.ui.export.batch import export_paintings
from kunstwerk_qt.ui.export.wall import wall_picture
from kunstwerk_qt.ui.screens.exhibition import ExhibitionScene
from kunstwerk_qt.ui.table.side import places
from kunstwerk_qt.wording.direction import LEFT_TO_RIGHT_MARK, left_to_right
from kunstwerk_qt.wording.with_qt.translators import in_alphabet
from tests.support import GAMES, best_played
from tests.ui.driver import CTRL, answering

NAMES = ["<b>x</b>", "A & B", "%1 %n", "{0} {name}", "../x", "🎨👩‍🎨", "مريم", "王小明"]


def named(name, moves=None):
    game = best_played()
    setup = replace(game.setup, seats=(Seat(name), Seat("Ben")))
    return reduce(Game.play, game.moves[:moves], Game(setup))


@pytest.fixture
def drawn(monkeypatch):
    """Collects each line of text as it is painted."""

    def spy(words, style, width):
        shown, scale = fitted(words, style, width)
        assert drawing.text_width(shown, style) * scale <= width + 0.5
        lines.append(shown.replace(LEFT_TO_RIGHT_MARK, ""))
        return shown, scale

    lines, fitted = [], drawing.fitted
    drawing.set_line.cache_clear()
    monkeypatch.setattr(drawing, "fitted", spy)
    return lines


def tooltip(ui, target):
    point = ui.point(target)
    QApplication.sendEvent(ui.viewport, QHelpEvent(QEvent.Type.ToolTip, point, point))
    shown = QTextDocumentFragment.fromHtml(QToolTip.text()).toPlainText()
    QToolTip.hideText()
    return shown.replace(LEFT_TO_RIGHT_MARK, "")


@pytest.mark.parametrize("name", NAMES)
def test_on_the_table_in_tooltips_the_log_menus_and_questions(launch, drawn, name):
    def read_and_cancel(box):
        assert (box.textFormat(), name in box.text()) == (Qt.TextFormat.PlainText, True)
        box.button(QMessageBox.StandardButton.Cancel).click()

    ui = launch(named(name, moves=2))
    ui.viewport.grab()
    assert {name, f"{name}’s cards"} <= set(drawn)
    panel = places.player_panel(ui.state.setup, 0)
    assert tooltip(ui, panel.adjusted(0, 0, 0, 25 - panel.height())).startswith(f"{name}: 0 points")
    assert ui.table.log.index(1).data().startswith(f"{name} took ")

    ui.key(Qt.Key.Key_W, CTRL)
    ui.window.menus.recent.aboutToShow.emit()
    entry = ui.window.menus.recent.actions()[0].text().replace(LEFT_TO_RIGHT_MARK, "")
    assert entry.startswith(f"{name.replace('&', '&&')} and Ben")
    delete = next(stop for stop in ui.scene.focus.stops() if stop.words.startswith("Delete"))
    with answering(ui.window, read_and_cancel):
        ui.click(delete.rect)


@pytest.mark.parametrize("name", NAMES)
def test_in_exports(language, drawn, tmp_path, monkeypatch, name):
    # Only the text matters here. It is fitted in the sheet's own units, and before any encoding.
    monkeypatch.setattr(wall, "SCALE", 0.5)
    monkeypatch.setattr(batch, "png", lambda image: b"")
    saved = SavedGame(named(name))
    wall_picture(saved, date(2026, 3, 1))
    assert any(line.startswith(f"{name} · 35 ") for line in drawn)
    drawn.clear()
    first = next(iter(export_paintings(saved, tmp_path / "out", language, True)))
    assert first.parent == tmp_path / "out"
    assert {"de": f"von {name}", "en": f"by {name}"}[language] in drawn


@pytest.mark.parametrize("letter", "W王🎨")
def test_a_long_name_is_shortened_and_wrapped(launch, drawn, letter):
    ui = launch(named(letter * 30, moves=2))
    ui.viewport.grab()
    assert any(line.startswith(letter) for line in drawn)  # The spy checks that each line fits.
    assert "W" * 30 not in drawn
    view = ui.table.log_item.view
    assert view.sizeHintForIndex(ui.table.log.index(1)).width() < view.width()


def test_a_right_to_left_name_leaves_the_sentence_and_its_numbers_in_order():
    sentence = left_to_right("مريم: 12 points")
    layout = QTextLayout(sentence, theme.sans(14).font())
    layout.beginLayout()
    line = layout.createLine()
    layout.endLayout()
    paths = [line.cursorToX(sentence.index(letter))[0] for letter in "ير2p"]
    assert paths == sorted(paths)


@pytest.mark.parametrize("name", NAMES)
def test_the_title_font_lacks_no_letter_that_the_system_has(name):
    def missing(style):
        layout = QTextLayout(name, style.font(name))
        layout.beginLayout()
        layout.createLine()
        layout.endLayout()
        return sum(run.glyphIndexes().count(0) for run in layout.glyphRuns())

    assert missing(theme.serif(17)) == missing(theme.serif(17, True)) == missing(theme.sans(17))


def corner_is_empty(scene):
    image = QImage(scene.spare_corner.size().toSize(), QImage.Format.Format_ARGB32)
    image.fill(0)
    empty = image.copy()
    with QPainter(image) as painter:
        scene.render(painter, QRectF(image.rect()), scene.spare_corner)
    return image == empty


def test_long_headlines_leave_the_corner_to_an_achievement(launch):
    game = best_played()
    seats = tuple(Seat(f"{name} Wilhelmine von Hohenems") for name in ("Anna", "Berta"))
    game = reduce(Game.play, game.moves, Game(replace(game.setup, seats=seats)))
    ui = launch(SavedGame(game, audience_award=PaintingPlace(0, 0)))
    assert "Hohenems" in ui.scene.heading()[0]
    assert corner_is_empty(ui.scene)
    ui.key(Qt.Key.Key_E, CTRL)
    assert isinstance(ui.scene, ExhibitionScene)
    assert corner_is_empty(ui.scene)


def test_a_long_name_never_hides_the_points(launch, drawn):
    game = baseline.play_out(load(GAMES / "long-names.json").game)
    ui = launch(SavedGame(game, audience_award=PaintingPlace(1, 0)))
    ui.viewport.grab()
    points = [game.state.points(seat) for seat in range(5)]
    assert any(line.endswith(f" with {max(points)} points") for line in drawn)
    for show in (
        lambda: ui.key(Qt.Key.Key_E, CTRL),
        lambda: wall_picture(SavedGame(game), date(2026, 3, 1)),
    ):
        drawn.clear()
        drawing.set_line.cache_clear()
        show()
        ui.viewport.grab()
        assert [line.rpartition(" · ")[2] for line in drawn if " · " in line][-5:] == [
            f"{own} points" for own in points
        ]


@pytest.mark.parametrize("sentence", ["{} wins with 35 points", "{0} and Ben and {0}!"])
def test_only_the_long_names_in_a_sentence_are_shortened(qapp, sentence):
    name, style = "W" * 30, theme.serif(19)
    shown = drawing.with_short_names(sentence.format(name), (name, "Ben"), style, 260)
    assert re.fullmatch(sentence.format("W+…"), shown)
    assert drawing.fitted(shown, style, 260)[0] == shown


def test_names_sort_as_the_language_does(language):
    names = ["anna", "Éva", "Łukasz", "Mia", "Ömer", "Øystein", "Strauß", "Zoe"]
    assert in_alphabet(sorted(names)) == names
