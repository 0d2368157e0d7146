import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QImage, QPixmapCache
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QMessageBox

from kunstwerk_qt.storage.records.folding import folded
from kunstwerk_qt.ui.controls.drop_down import STYLE
from kunstwerk_qt.ui.finale.results import ResultsScene
from kunstwerk_qt.ui.screens.painting_close_up import PaintingCloseUp
from tests.support import best_played
from tests.ui.driver import CTRL, RIGHT, answering, choosing, pressing, until
from tests.ui.studio_driver import choose, enter, hung, record, turn_wheel

Key = Qt.Key
GAMES = [best_played(), best_played(5)]  # 21 paintings: five lines of the wall.


@pytest.fixture
def ui(launch):
    ui = launch()
    record(ui, *GAMES)
    return ui


def entries(page):
    return [page.wall.entry(row) for row in range(page.model.rowCount())]


def titles(page):
    return [page.model.index(row).data() for row in range(page.model.rowCount())]


def test_only_the_thumbnails_in_view_are_drawn(ui):
    page, drawn = enter(ui), []
    assert ui.words()[0] == "Studio, Gallery, 21 paintings"
    QPixmapCache.clear()
    page.wall.thumbnails.drawn.connect(lambda: drawn.append(1))
    hung(ui)
    assert 10 <= len(drawn) <= 15


def test_filtering_sorting_and_favourites(ui):
    page = enter(ui)
    filters, liked = page.filters, page.wall.entry(4)
    ui.click(page.wall.tile_rect(4))
    ui.click(page.like)
    assert page.like.label() == "Remove from favourites"
    ui.click(filters.favourites)
    assert [entry.id for entry in entries(page)] == [liked.id]
    ui.click(filters.favourites)
    choose(ui, filters.painter, "Ben")
    choose(ui, filters.order, "Most points")
    bens = (painting.points for game in GAMES for painting in game.state.players[1].paintings)
    assert [entry.points for entry in entries(page)] == sorted(bens, reverse=True)
    ui.click(filters.search)
    QTest.keyClicks(filters.search.editor, "zzz")
    assert (page.model.rowCount(), page.export.available) == (0, False)
    assert page.note.words().startswith("No painting matches")
    ui.click(filters.show_all)
    assert (page.model.rowCount(), filters.search.text) == (21, "")


def test_a_title_is_sought_by_keyboard_and_escape_leaves_only_the_field(ui):
    page = enter(ui)
    title = titles(page)[7]
    size = STYLE.font().pixelSize()
    ui.window.resize(854, 460)
    ui.key(Key.Key_F, CTRL)
    assert page.filters.search.editor.font().pixelSize() < size == STYLE.font().pixelSize()
    QTest.keyClicks(page.filters.search.editor, title.upper())
    QTest.keyClick(page.filters.search.editor, Key.Key_Escape)
    assert ui.scene.page is page
    assert titles(page)
    assert all(title in found for found in titles(page))


def test_the_order_by_title_follows_the_language(ui):
    page = enter(ui)
    choose(ui, page.filters.order, "By title")
    ui.choose_language("de")
    assert titles(page) == sorted(titles(page), key=folded)


def test_a_painting_is_viewed_large_exported_and_deleted(ui, tmp_path):
    page = enter(ui)
    title, tile = titles(page)[1], page.wall.tile_rect(1)
    for view_large in (
        lambda: ui.click(tile, RIGHT),
        lambda: ui.double_click(tile),
        lambda: ui.click(page.easel),
        lambda: ui.click(page.view_large),
    ):
        view_large()
        assert ui.scene.exhibit.title == title
        ui.key(Key.Key_Escape)
        assert ui.scene.page is page
    with answering(ui.window, choosing(tmp_path / "kept")):
        ui.click(page.export)
    assert QImage(str(tmp_path / "kept.png")).text("Title") == title
    assert ui.notice == "Saved as “kept.png”."
    with answering(ui.window, pressing(QMessageBox.StandardButton.Cancel)):
        ui.click(page.delete)
    before = entries(page)
    with answering(ui.window, pressing("Delete")):
        ui.key(Key.Key_Delete)
    assert (len(before), entries(page)) == (21, [before[0], *before[2:]])
    assert page.easel.entry == before[2]


def test_the_game_behind_a_painting_opens(ui):
    page = enter(ui)
    ui.key(Key.Key_End)
    ui.click(page.open_game)
    assert ui.match.game == GAMES[0]
    assert isinstance(ui.scene, ResultsScene)


@pytest.mark.parametrize("speed", [0, 20])
def test_the_wall_scrolls_by_the_wheel_and_by_its_bar(ui, speed):
    ui.window.view.set_speed(speed)
    wall = enter(ui).wall
    scrolling = wall.scrolling
    for notches, offset in ((2, 240), (99, scrolling.limit), (-99, 0)):
        turn_wheel(ui, wall, notches)
        until(lambda offset=offset: scrolling.offset == offset)
    ui.press(wall.handle())
    ui.move(end := wall.bar.bottomLeft() + QPointF(5, 0))
    ui.release(end)
    assert (wall.rows_in_view()[-1], wall.current) == (20, 0)


def test_the_keys_walk_along_the_wall_and_keep_the_painting_in_view(ui):
    page = enter(ui)
    wall = page.wall
    for key, row in (
        (Key.Key_Right, 0),  # The first key only shows the focus.
        (Key.Key_Right, 1),
        (Key.Key_Down, 6),
        (Key.Key_PageDown, 16),
        (Key.Key_Down, 20),
        (Key.Key_Left, 19),
        (Key.Key_Home, 0),
        (Key.Key_End, 20),
    ):
        ui.key(key)
        assert page.easel.entry == wall.entry(row)
        assert wall.rect.contains(wall.tile_rect(row))
        assert ui.scene.focus.ring.rect.center() == wall.tile_rect(row).center()
    assert ui.scene.focus.stop.words.endswith("(21 of 21)")
    ui.key(Key.Key_Return)
    assert isinstance(ui.scene, PaintingCloseUp)
    ui.key(Key.Key_Escape)
    ui.key(Key.Key_Down)
    assert (ui.scene.focus.stop.item is not wall, wall.current) == (True, 20)
