"""The window's place, typing with an input method, wrapped text and the paper's size."""

import json
import re
from datetime import date

import pytest
from PySide6.QtCore import QLocale, QSize, Qt
from PySide6.QtGui import QInputMethodEvent, QPainter, QScreen
from PySide6.QtWidgets import QApplication

from kunstwerk_qt.storage import game_file
from kunstwerk_qt.storage.saved_game import SavedGame
from kunstwerk_qt.ui.art import drawing
from kunstwerk_qt.ui.art.letter import draw_letter
from kunstwerk_qt.ui.dialogs import screen_room
from kunstwerk_qt.ui.export import encoding
from tests.support import COMMISSIONS, GAMES, best_played, new_game
from tests.ui.driver import answering, breathe, until
from tests.ui.every_screen import SCREENS, visit
from tests.ui.progress_driver import open_career


def test_the_size_is_remembered_without_closing_the_window(launch, paths):
    window = launch().window
    window.show_as_remembered()
    window.resize(900, 500)
    breathe()
    geometry = bytes(window.saveGeometry().data()).hex()
    until(lambda: json.loads(paths.settings.read_text()).get("geometry") == geometry)


def test_on_a_small_screen_the_window_and_the_rules_leave_room_for_their_frames(
    launch, monkeypatch
):
    screen, sizes = QSize(1093, 614), []  # 1366×768 at 125%.
    monkeypatch.setattr(QScreen, "availableSize", lambda _: screen)
    ui = launch()
    ui.window.show_as_remembered()
    sizes.append(ui.window.size())
    ui.window.resize(screen)  # As in full screen.
    with answering(ui.window, lambda rules: (sizes.append(rules.size()), rules.reject())):
        ui.key(Qt.Key.Key_F1)
    for size in sizes:
        assert size.grownBy(screen_room.FRAME).boundedTo(screen) == size.grownBy(screen_room.FRAME)


def compose(ui, composing="", committed=""):
    """Composes a text as the window system does, which asks first whether it is wanted."""
    target = QApplication.focusWidget()
    assert target.testAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled)
    event = QInputMethodEvent(composing, [])
    event.setCommitString(committed)
    QApplication.sendEvent(target, event)
    breathe()


@pytest.mark.parametrize(
    ("steps", "name"),
    [
        ([("", "É"), ("", "mile")], "Émile"),
        ([("ㅎ", ""), ("하", ""), ("나", "하"), ("", "나")], "하나"),
    ],
)
def test_a_name_field_that_is_reached_by_tab_takes_dead_keys_and_input_methods(launch, steps, name):
    field = open_career(ui := launch()).painter
    ui.key(Qt.Key.Key_Tab)
    while ui.scene.focus.stop.item is not field:
        assert not ui.window.view.testAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled)
        ui.key(Qt.Key.Key_Tab)
    for composing, committed in steps:
        compose(ui, composing, committed)
        assert not (composing and field.editor)  # A change of focus would break the word off.
    assert field.text == name


def test_a_name_can_begin_with_altgr_on_windows(launch):
    field = open_career(ui := launch()).painter
    ui.scene.focus.go_to(field.rect.center())
    alt_gr = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier
    ui.stroke(Qt.Key(ord("Ł")), alt_gr, text="Ł")
    assert field.text == "Ł"


@pytest.fixture
def overflowing(monkeypatch, paths):
    """Collects the paragraphs that do not fit, with larger text."""
    paths.settings.write_text('{"larger_text": true}')
    found, fit = [], drawing._set_fitting_font

    def watched(painter, rect, words, style):
        return fit(painter, rect, words, style) or found.append(words)

    monkeypatch.setattr(drawing, "_set_fitting_font", watched)
    return found


@pytest.mark.parametrize("language", ["de", "en"])
def test_no_letter_breaks_a_word(launch, overflowing, language):
    ui = launch(game_file.load(GAMES / "crowded-table.json"), language)
    picture = ui.window.grab()
    with QPainter(picture) as painter:
        for commission in new_game(variants=COMMISSIONS).setup.commissions:
            draw_letter(painter, commission)
    assert overflowing == []


@pytest.mark.parametrize("name", SCREENS)
def test_no_paragraph_on_any_screen_breaks_a_word(launch, overflowing, name):
    visit(launch, name, language="de").window.grab()
    assert overflowing == []


@pytest.mark.parametrize(
    ("system", "points"), [("en_US", (612, 792)), ("fr_CA", (612, 792)), ("en_GB", (595, 842))]
)
def test_a_pdf_has_the_countrys_paper(monkeypatch, system, points):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(system))
    pdf = encoding.catalogue_pdf(SavedGame(best_played(1, vincent=True)), date(2026, 3, 1))
    boxes = re.findall(rb"/MediaBox \[0 0 (\d+)\.0+ (\d+)\.0+\]", pdf)
    assert [tuple(map(int, box)) for box in boxes] == [points[::-1], *[points] * 3]
