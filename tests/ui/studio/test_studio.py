import random
import sqlite3
from contextlib import closing

import pytest
from PySide6.QtCore import QPointF, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit, QMessageBox

from kunstwerk_qt.progress.aids import Aid
from kunstwerk_qt.rules.setup import Mode
from kunstwerk_qt.storage.records import database
from kunstwerk_qt.storage.saved_game import SavedGame
from kunstwerk_qt.ui.art import drawing
from kunstwerk_qt.ui.finale.results import ResultsScene
from kunstwerk_qt.ui.screens.title import TitleScene
from kunstwerk_qt.ui.studio.studio import StudioScene
from tests.support import best_played, new_game
from tests.ui.driver import (
    CTRL,
    NO_MODIFIER,
    NOWHERE,
    RIGHT,
    answering,
    breathe,
    finish_last_move,
    pressing,
)
from tests.ui.studio_driver import choose, enter, record, turn_wheel, unfolded

Answer, Key = QMessageBox.StandardButton, Qt.Key
GAMES = [best_played(), best_played(1, 2, mode=Mode.PUZZLE)]
KEYS = [
    getattr(Key, f"Key_{name}")
    for name in (
        "Tab",
        "Left",
        "Right",
        "Up",
        "Down",
        "Return",
        "Escape",
        "End",
        "PageUp",
        "Delete",
        "F",
        "V",
    )
]
POINTS = [game.state.points(0) for game in GAMES]


@pytest.fixture
def ui(launch):
    ui = launch()
    record(ui, *GAMES)
    return ui


def typing(name):
    def answer(dialog):
        dialog.findChild(QLineEdit).insert(name)
        QTest.keyClick(dialog, Key.Key_Return)

    return answer


def test_starting_does_not_open_the_records(launch, tmp_path):
    launch()
    assert not (tmp_path / "records.sqlite3").exists()


def test_back_and_escape_return_to_where_one_came_from(launch):
    ui = launch()
    ui.click(ui.scene.studio)
    ui.click(ui.scene.back)
    assert isinstance(ui.scene, TitleScene)
    ui.begin(new_game())
    enter(ui)
    enter(ui, "records")
    ui.key(Key.Key_Escape)
    assert ui.scene is ui.table


def test_a_newcomer_is_told_what_will_be_here_and_offered_a_game(launch):
    ui, wishes = launch(), []
    enter(ui)
    assert "This wall is yours. Finish a game, and its paintings will hang here." in ui.words()
    ui.scene.new_game_wanted.disconnect()
    ui.scene.new_game_wanted.connect(lambda: wishes.append(ui.scene.page))
    empty = [ui.scene.gallery, ui.scene.records, ui.scene.achievements]
    for page in empty:
        ui.click(ui.scene.tabs[page])
        assert not [words for words in ui.words() if "Delete" in words or "choice" in words]
        ui.click(page.new_game)
    assert wishes == empty
    assert ui.words()[0] == "Studio, Achievements, 0 of 36 medals"


def test_ctrl_tab_leafs_through_the_pages(ui):
    enter(ui)
    studio, pages = ui.scene, []
    for _ in range(6):
        ui.key(Key.Key_Tab, CTRL)
        pages.append(studio.page)
    assert pages == [
        studio.free_painting,
        studio.own_cards,
        studio.records,
        studio.rivals,
        studio.achievements,
        studio.gallery,
    ]


def test_a_choice_is_made_by_keys_and_left_by_escape_or_a_click_beside_it(ui):
    page = enter(ui, "records")
    ui.click(page.kind)
    ui.key(Key.Key_Escape)
    ui.click(page.kind)
    ui.click(ui.scene.back)
    assert (unfolded(ui), page.kind.label()) == (None, "All ways to play")
    ui.click(page.kind)
    for key in (Key.Key_End, Key.Key_Up, Key.Key_Return):
        ui.key(key)
    assert ui.scene.focus.stop.words == "Mode, choice: Solo Puzzle"
    assert [result.points for result in page.chart.results] == POINTS[1:]
    choose(ui, page.kind, "Daily puzzle")
    assert page.note.isVisible()


def test_records_and_achievements_follow_the_profile(ui):
    page = enter(ui, "records")
    assert [result.points for result in page.chart.results] == POINTS
    assert [card.words() for card in page.figures[::2]] == [
        "Games: 2, since 1 Mar 2026",
        f"Best score: {max(POINTS)}, on {POINTS.index(max(POINTS)) + 1} Mar 2026",
    ]
    assert page.figures[3].words().startswith(f"Average: {sum(POINTS) / 2:.1f}")
    assert page.list.model.rowCount() == 2
    assert "Solo Puzzle" in page.list.tile_words(0)
    ui.click(page.bests)
    listed = map(page.list.model.result, range(page.list.model.rowCount()))
    assert [result.points for result in listed] == sorted(POINTS, reverse=True)
    choose(ui, page.profile.choice, "Ben")
    won = GAMES[0].state.points(1) > GAMES[0].state.points(0)
    assert page.figures[1].words() == f"Wins: {won:d}, in 1 game against others"
    ui.click(ui.scene.tabs[page := ui.scene.achievements])
    row = [medal.id for medal in page.model.rows].index("regular")
    ui.click(page.case.tile_rect(row))
    assert page.card.medal.words() == "Regular. Finish ten games. So far: 1 of 10."
    choose(ui, page.profile.choice, "Anna")
    assert page.card.medal.standing() == "So far: 2 of 10"
    assert page.case.tile_words(0).endswith("Earned on 1 Mar 2026.")


def test_an_unranked_game_is_in_the_history_but_sets_no_best_score(launch):
    ui = launch()
    record(ui, SavedGame(GAMES[0], aids=frozenset({Aid.HINT}), game_id="helped"))
    page = enter(ui, "records")
    assert page.list.tile_words(0).endswith("unranked, No best scores or achievements (hints)")
    assert page.figures[2].words() == "Best score: –, no ranked game"
    assert not page.bests.isVisible()


def test_a_game_is_found_in_the_chart_and_opened_from_the_history(ui):
    page = enter(ui, "records")
    ui.click(page.chart.dots()[0])
    assert page.list.current == 1
    ui.double_click(page.list.tile_rect(1))
    assert ui.match.game == GAMES[0]
    assert isinstance(ui.scene, ResultsScene)
    ui.click(enter(ui, "records").open_game)
    assert ui.match.game == GAMES[1]


def test_the_chart_follows_the_list_back_through_a_long_history(launch):
    ui = launch()
    for number in range(130):
        record(ui, SavedGame(GAMES[0], game_id=str(number)))
    page = enter(ui, "records")
    assert [result.game for result in page.chart.results] == list(map(str, range(70, 130)))
    ui.key(Key.Key_End)
    assert [result.game for result in page.chart.results] == list(map(str, range(60)))
    assert (page.list.chosen.game, page.list.model.rowCount()) == ("0", 130)


def test_a_profile_is_renamed_and_deleted(ui):
    page, texts = enter(ui, "records"), []
    with answering(ui.window, typing("A & <b>")):
        ui.click(page.profile.rename)
    assert (page.profile.choice.label(), page.list.model.rowCount()) == ("A & <b>", 2)
    with answering(ui.window, typing("Ben"), pressing(Answer.Ok, texts)):
        ui.click(page.profile.rename)
        breathe()
    assert texts[0].endswith("There already is a profile called “Ben”.")
    with answering(ui.window, pressing("Delete")):
        ui.click(page.profile.delete)
    ui.click(ui.scene.tabs[ui.scene.gallery])
    assert (ui.scene.profiles.names, ui.scene.gallery.model.rowCount()) == (["Ben"], 3)


@pytest.mark.parametrize("button", [-2, -1], ids=["retry", "new deal"])
def test_playing_on_after_a_rename_keeps_the_profile(launch, button):
    ui = finish_last_move(launch, GAMES[-1])
    with answering(ui.window, typing("Änne")):
        ui.click(enter(ui, "records").profile.rename)
    ui.key(Key.Key_Escape)
    ui.click(ui.scene.buttons[button])
    assert ui.state.player.name == "Änne"


def test_locked_records_are_told_once_and_not_taken_for_empty_ones(ui, paths, monkeypatch, launch):
    ui.window.close()
    monkeypatch.setattr(database, "LOCK_TIMEOUT_SECONDS", 0.01)
    ui, texts = launch(), []
    with closing(sqlite3.connect(paths.records, isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        with answering(ui.window, pressing(Answer.Ok, texts)):
            enter(ui)
        for page, tab in ui.scene.tabs.items():
            ui.click(tab)
            if page in (ui.scene.free_painting, ui.scene.own_cards):  # They need no records.
                assert page.summary() == ""
            else:
                assert page.note.words().startswith("The records cannot be read")
    assert texts[0].endswith("Another program has locked the records.")
    assert enter(ui).model.rowCount() == 9


def test_damaged_records_are_set_aside_and_the_studio_opens(launch, paths):
    paths.records.write_bytes(b"not a database" * 999)
    ui, texts = launch(), []
    with answering(ui.window, pressing(Answer.Ok, texts)):
        page = enter(ui)
    assert texts[0].startswith("The records were damaged")
    assert page.note.words().startswith("This wall is yours")
    record(ui, GAMES[0])
    assert enter(ui).model.rowCount() == 6


@pytest.mark.parametrize("settings", ["{}", '{"larger_text": true, "plain_titles": true}'])
def test_no_german_text_is_shortened(launch, paths, monkeypatch, settings):
    def spy(words, style, width):
        drawn[words] = fitted(words, style, width)
        return drawn[words]

    paths.settings.write_text(settings)
    ui = launch(language="de", size=(854, 460))
    drawn, fitted = {}, drawing.fitted
    monkeypatch.setattr(drawing, "fitted", spy)
    drawing.set_line.cache_clear()
    helped = best_played(1, vincent=True, scenario="light-and-grain", goal=33)
    for played in ([], [*GAMES, SavedGame(helped, aids=frozenset(Aid), game_id="helped")]):
        record(ui, *played)
        for name in ("gallery", "records", "achievements"):
            enter(ui, name)
            ui.viewport.grab()
    for row in range(30):
        ui.click(ui.scene.page.case.tile_rect(row))
    ui.move(NOWHERE)
    assert len(drawn) > 100
    assert [words for words, (shown, _) in drawn.items() if shown != words] == []


def test_random_input_keeps_the_chosen_painting_on_the_easel(ui):
    def anywhere():
        stops = ui.scene.focus.stops()
        if chance.random() < 0.5:
            return chance.choice(stops).rect
        return QPointF(chance.uniform(0, 1280), chance.uniform(0, 600))

    def press():
        key, modifiers = chance.choice(KEYS), chance.choice([NO_MODIFIER] * 7 + [CTRL])
        QTest.keyClick(QApplication.focusWidget() or ui.window.view, key, modifiers)

    chance, refusals = random.Random(1), QTimer(interval=5)
    refusals.timeout.connect(lambda: (box := QApplication.activeModalWidget()) and box.reject())
    refusals.start()
    ui.window.view.set_speed(1)
    acts = (
        *[lambda: ui.click(anywhere()), press] * 4,
        lambda: ui.click(anywhere(), RIGHT),
        lambda: ui.double_click(anywhere()),
        lambda: ui.drag(anywhere(), anywhere()),
        lambda: turn_wheel(ui, anywhere(), chance.randint(-3, 3)),
    )
    for _ in range(100):
        if not isinstance(ui.scene, StudioScene):
            ui.window.menus.studio.trigger()
        gallery = ui.scene.gallery
        assert gallery.easel.entry == gallery.wall.entry(gallery.wall.current)
        assert [page for page in ui.scene.tabs if page.isVisible()] == [ui.scene.page]
        chance.choice(acts)()
        breathe()
    refusals.stop()
    assert len(ui.window.findChildren(StudioScene)) <= 1
