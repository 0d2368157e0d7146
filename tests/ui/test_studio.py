import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit, QMessageBox

from kunstwerk_qt.rules.setup import Mode
from kunstwerk_qt.ui.screens.results import ResultsScene
from tests.support import best_played
from tests.ui.driver import (
    CTRL,
    LEFT,
    answering,
    breathe,
    choosing,
    finish_last_move,
    pressing,
    until,
)

Answer = QMessageBox.StandardButton
GAMES = [best_played(), best_played(1, 2, mode=Mode.PUZZLE)]


@pytest.fixture
def ui(launch):
    for game in GAMES[:-1]:
        finish_last_move(launch, game).window.close()
    return finish_last_move(launch, GAMES[-1])


def visit(ui, look):
    def look_and_leave(studio):
        look(studio)
        if studio.isVisible():
            QTest.keyClick(studio, Qt.Key.Key_Escape)

    with answering(ui.window, look_and_leave):
        ui.key(Qt.Key.Key_G, CTRL)


def select(view, row):
    breathe()
    index = view.model().index(row, 0)
    view.scrollTo(index)
    QTest.mouseClick(view.viewport(), LEFT, pos=view.visualRect(index).center())
    return index


def typing(name):
    def answer(dialog):
        dialog.findChild(QLineEdit).insert(name)
        QTest.keyClick(dialog, Qt.Key.Key_Return)

    return answer


def turn_to(studio, tab):
    QTest.mouseClick(studio.tabs, LEFT, pos=studio.tabs.tabRect(tab).center())


def test_starting_does_not_open_the_records(launch, tmp_path):
    launch()
    assert not (tmp_path / "records.sqlite3").exists()


def test_the_gallery_draws_only_the_thumbnails_in_view(ui, qtbot):
    def look(studio):
        view, drawn = studio.gallery.view, []
        assert studio.gallery.count.text() == "9 paintings"
        view.thumbnails.drawn.connect(lambda: drawn.append(1))
        qtbot.waitUntil(lambda: bool(drawn) and view.thumbnails.idle)
        assert len(drawn) < 9

    ui.window.resize(860, 460)
    visit(ui, look)


def test_filtering_sorting_and_favourites(ui):
    def look(studio):
        page, model = studio.gallery, studio.gallery.model
        liked = model.entry(select(page.view, 4))
        QTest.mouseClick(page.like, LEFT)
        assert page.like.text() == "Remove from favourites"
        QTest.keyClick(page.favourites, Qt.Key.Key_Space)
        assert [model.entry(model.index(n)).id for n in range(model.rowCount())] == [liked.id]
        QTest.keyClick(page.favourites, Qt.Key.Key_Space)
        QTest.keyClicks(page.painter, "Ben")
        QTest.keyClicks(page.order, "Most p")
        points = [model.entry(model.index(n)).points for n in range(model.rowCount())]
        assert points == sorted(
            (p.points for p in GAMES[0].state.players[1].paintings), reverse=True
        )
        QTest.keyClicks(page.search, "zzz")
        assert (model.rowCount(), page.export.isEnabled()) == (0, False)

    visit(ui, look)


def test_a_painting_is_viewed_large_exported_and_deleted(ui, tmp_path):
    def look(studio):
        page = studio.gallery
        title = select(page.view, 1).data()
        QTest.mouseClick(page.view_large, LEFT)
        assert studio.view.current().exhibit.title == title
        QTest.keyClick(studio.view, Qt.Key.Key_Escape)
        assert page.isVisible()
        with answering(studio, choosing(tmp_path / "kept")):
            QTest.mouseClick(page.export, LEFT)
        assert QImage(str(tmp_path / "kept.png")).text("Title") == title
        for answer, left in ((Answer.Cancel, 9), ("Delete", 8)):
            with answering(studio, pressing(answer)):
                QTest.mouseClick(page.delete, LEFT)
            assert page.model.rowCount() == left

    visit(ui, look)


def test_the_game_behind_a_painting_opens(ui):
    def look(studio):
        select(studio.gallery.view, 8)
        QTest.mouseClick(studio.gallery.open_game, LEFT)

    visit(ui, look)
    assert ui.model.game == GAMES[0]
    assert isinstance(ui.scene, ResultsScene)


def test_records_and_achievements_follow_the_profile(ui):
    def look(studio):
        turn_to(studio, 1)
        page = studio.records
        assert [result.points for result in page.chart.results] == [
            g.state.points(0) for g in GAMES
        ]
        assert (page.history.rowCount(), page.bests.rowCount()) == (2, 2)
        assert page.history.index(0, 1).data() == "Solo Puzzle"
        assert not page.grab().isNull()
        QTest.keyClicks(studio.profile.box, "Ben")
        won = GAMES[0].state.points(1) > GAMES[0].state.points(0)
        assert page.summary.text() == ("1 game · 1 win" if won else "1 game · 0 wins")
        turn_to(studio, 2)
        assert len(studio.achievements.progress["regular"].marks) == 1
        assert not studio.achievements.grab().isNull()

    visit(ui, look)


def test_a_profile_is_renamed_and_deleted(ui):
    def look(studio):
        turn_to(studio, 1)
        with answering(studio, typing("A & <b>")):
            QTest.mouseClick(studio.profile.rename, LEFT)
        assert (studio.profile.name(), studio.records.history.rowCount()) == ("A & <b>", 2)
        texts = []
        with answering(studio, typing("Ben"), pressing(Answer.Ok, texts)):
            QTest.mouseClick(studio.profile.rename, LEFT)
            breathe()
        assert texts[0].endswith("There already is a profile called “Ben”.")
        with answering(studio, pressing("Delete")):
            QTest.mouseClick(studio.profile.delete, LEFT)
        assert (studio.profile.names, studio.gallery.model.rowCount()) == (["Ben"], 3)

    visit(ui, look)


@pytest.mark.parametrize("button", [-2, -1], ids=["retry", "new deal"])
def test_playing_on_after_a_rename_keeps_the_profile(ui, button):
    def look(studio):
        turn_to(studio, 1)
        with answering(studio, typing("Änne")):
            QTest.mouseClick(studio.profile.rename, LEFT)

    visit(ui, look)
    ui.click(ui.scene.buttons[button])
    assert ui.state.player.name == "Änne"


def test_ctrl_tab_leafs_through_the_pages(launch):
    def leaf(studio):
        studio.activateWindow()
        until(studio.isActiveWindow)
        for _ in range(3):
            QTest.keyClick(studio, Qt.Key.Key_Tab, CTRL)
            pages.append(studio.tabs.currentIndex())
        studio.reject()

    ui, pages = launch(), []
    with answering(ui.window, leaf):
        ui.click(ui.scene.studio)
    assert pages == [1, 2, 0]
