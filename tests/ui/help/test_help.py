import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel, QPushButton

from kunstwerk_qt import __version__
from kunstwerk_qt.progress.aids import Stake
from kunstwerk_qt.rules.cards import Spot
from kunstwerk_qt.rules.conditions import CONDITIONS
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.card import symbol_centre
from kunstwerk_qt.ui.dialogs import common
from kunstwerk_qt.ui.table import layout
from kunstwerk_qt.wording.scoring_cards import describe
from kunstwerk_qt.wording.verdicts import SYMBOL_MARKS, without_marks
from tests.support import best_played, new_game, take
from tests.ui.driver import answering, breathe


def pages(ui, key):
    """Reads each page's text and number of pictures, from the one that the key opens."""

    def leaf_through(manual):
        for _ in range(manual.topics.currentRow(), manual.topics.count()):
            found.append((manual.text.toPlainText(), manual.text.toHtml().count("<img")))
            QTest.keyClick(manual.topics, Qt.Key.Key_Down)
        QTest.keyClick(manual, Qt.Key.Key_Escape)

    found = []
    with answering(ui.window, leaf_through):
        ui.key(key)
    return found


@pytest.mark.parametrize("code", ["de", "en"])
def test_f1_shows_the_rules_with_all_symbols_and_scoring_cards(launch, code):
    found = pages(launch(language=code), Qt.Key.Key_F1)
    explanations = [describe(card).explanation for card in CONDITIONS]
    signs = sum(own.count(mark) for own in explanations for mark in SYMBOL_MARKS.values())
    cards = len(CONDITIONS) + signs
    assert [pictures for _, pictures in found] == [1, 1, 2, 9, cards, 1, 6, 0, 0, 8, 2, 0, 0]
    assert all(without_marks(own) in found[4][0].replace(" \ufffc", "") for own in explanations)
    assert found[0][0].startswith({"de": "Worum es geht", "en": "The idea"}[code])


def test_the_rules_in_a_large_window_leave_the_games_text_at_its_size(launch):
    pages(launch(size=(1920, 1080)), Qt.Key.Key_F1)
    assert [theme.sans(size).font().pixelSize() for size in range(13, 30)] == [*range(13, 30)]


def test_f2_lists_every_shortcut(launch):
    ui = launch()
    [(text, _)] = pages(ui, Qt.Key.Key_F2)
    menus = ui.window.menus
    shortcuts = [own.shortcut() for own in (menus.undo, menus.rules, menus.settings.full_screen)]
    shortcuts += map(QKeySequence, ("Ctrl+Enter", "Ctrl+Z", "Ctrl+T"))
    native = (own.toString(QKeySequence.SequenceFormat.NativeText) for own in shortcuts)
    for keys in ("1, 2, 3, 4, 5", "A, S, D, F, G", *native):  # A Mac shows ⌘Z for Ctrl+Z.
        assert keys in text.splitlines()
    assert "F8\nMute all sound" in text


def test_the_about_box_names_the_version_and_the_board_game(launch):
    def read(box):
        texts.extend(label.text() for label in box.findChildren(QLabel))
        box.reject()

    ui, texts = launch(), []
    with answering(ui.window, read):
        ui.menu(ui.window.menus.help, ui.window.menus.about)
    assert f"Kunstwerk {__version__}" in texts
    assert any("Canvas" in text for text in texts)


def test_every_symbol_and_counter_has_a_tooltip(launch):
    ui = launch(best_played(1, vincent=True).up_to(8))
    ui.lay(0, 1)
    table, tip = ui.parts, ui.table.tip_at
    for card, item in table.cards.items.items():
        for position, swatch in enumerate(card.face):
            for row, symbol in enumerate(swatch):
                centre = item.mapToScene(symbol_centre(card.face, Spot(position, row)))
                assert symbol.value.removeprefix("bonus-") in tip(centre)
    counters = [layout.PURSE, layout.BOX, layout.price_tag(1), table.vincent.rect, table.goal.rect]
    counters += [*map(table.preview.row_rect, range(5)), *map(layout.scoring_field, range(4))]
    points = [*(rect.center() for rect in counters), *map(table.panels[0].counter_centre, range(6))]
    points += [layout.token_pile(n) for n, offer in enumerate(ui.state.market) if offer.tokens]
    assert [point for point in points if not tip(point)] == []


def test_every_dialog_fits_the_smallest_window_in_german_with_larger_text(launch, paths):
    def measure(dialog):
        sizes.append(dialog.size())
        for button in dialog.findChildren(QPushButton):
            assert button.fontMetrics().horizontalAdvance(button.text()) + 20 < button.width()
        dialog.reject()

    def leaf_through(manual):
        for row in range(manual.topics.count()):
            manual.topics.setCurrentRow(row)
            breathe()
            assert manual.text.horizontalScrollBar().maximum() == 0
            words = manual.topics.fontMetrics().horizontalAdvance(manual.topics.item(row).text())
            assert words + 16 < manual.topics.viewport().width()
        measure(manual)

    paths.settings.write_text('{"larger_text": true}')
    ui, sizes = (
        launch(take(new_game(1, vincent=True), 0), language="de", size=(854, 460), asks=True),
        [],
    )
    menus = ui.window.menus
    for ask, answer in (
        (menus.rules.trigger, leaf_through),
        (menus.about.trigger, measure),
        (menus.undo.trigger, measure),
        (lambda: common.ask_to_save(ui.window), measure),
        (lambda: common.ask_where_to_go_on(ui.window, *[ui.match.game] * 2, Stake.MEDAL), measure),
        (lambda: (ui.close_game(), menus.unfinished.trigger()), measure),
    ):
        with answering(ui.window, answer):
            ask()
    assert [size for size in sizes if size.boundedTo(ui.window.size()) != size] == []
