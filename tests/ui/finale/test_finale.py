from datetime import UTC, date, datetime

import pytest
from PySide6.QtCore import Qt

from kunstwerk_qt.progress.aids import Aid
from kunstwerk_qt.storage.game_file import load
from kunstwerk_qt.storage.records import games
from kunstwerk_qt.storage.saved_game import SavedGame
from kunstwerk_qt.ui.export import wall
from kunstwerk_qt.ui.finale.results import NOTES, ResultsScene
from kunstwerk_qt.ui.finale.score_pad import ScorePad
from kunstwerk_qt.ui.screens.painting_close_up import PaintingCloseUp
from kunstwerk_qt.ui.services.records import RecordsService
from kunstwerk_qt.wording.with_qt import dates
from tests.support import GAMES, NAMES, best_played, with_seat
from tests.ui.driver import CTRL, NOWHERE, answering, choosing, finish_last_move, until


def on_the_wall(ui):
    return {place for place, item in ui.scene.showcase.paintings.items() if item.isVisible()}


def test_one_table_fills_in_colour_by_colour_with_the_leader_on_the_wall(launch, monkeypatch):
    def noted(pad, sources, ongoing, decided=False):
        show_count(pad, sources, ongoing, decided)
        for own in pad.columns:
            assert [*own.figures().values()] == [*state.points_by_colour(own.seat)[:sources]]
            assert bool(own.place) == decided
        assert pad.points(pad.leader) == max(map(pad.points, range(5)))
        shown.extend([pad.scene().heading()[0]] * ongoing)

    saved, shown, show_count = load(GAMES / "five-players.json"), [], ScorePad.show_count
    state = saved.game.state
    monkeypatch.setattr(ScorePad, "show_count", noted)
    ui = launch(saved, speed=10)
    until(lambda: ui.scene.animator.idle)
    assert (shown[0], shown[-1], len(set(shown))) == ("Final scoring", "Final scoring: Bonus", 6)
    assert ui.scene.heading() == ("Zoë wins with 27 points", "")
    assert [*map(ui.scene.pad.points, range(5))] == [*map(state.points, range(5))]
    assert ui.scene.pad.columns[1].words()[:23] == "Place 1. Zoë: 27 points"
    assert on_the_wall(ui) == {(1, 0), (1, 1), (1, 2)}


def test_a_head_start_has_a_row_and_can_win_the_game(launch):
    game = best_played()
    ui = launch(with_seat(game, 0, head_start=10))
    assert game.state.points(0) < game.state.points(1) < game.state.points(0) + 10
    assert ui.scene.heading()[0] == f"Anna wins with {game.state.points(0) + 10} points"
    assert [own.figures().get(-1) for own in ui.scene.pad.columns] == [10, None]


def test_the_result_mentions_whose_game_does_not_count(launch):
    ui = finish_last_move(launch, best_played(3), own_aids=frozenset([(1, Aid.HINT)]))
    assert ui.scene.heading()[1] == "No best scores or achievements for Ben (hints)"
    assert ui.scene.honours.earned()["first-painting"] == ["Anna", "Cem"]


def test_a_click_skips_the_count_and_does_nothing_else(launch):
    ui = launch(best_played(3), speed=0.01)
    ui.click(ui.scene.buttons[-1])
    assert isinstance(ui.scene, ResultsScene)
    assert " wins " in ui.scene.heading()[0]


@pytest.mark.parametrize(
    ("options", "celebrated"),
    [({"players": 2}, True), ({"goal": 1}, True), ({"goal": 99}, False)],
    ids=["a winner", "a goal reached", "a goal missed"],
)
def test_a_success_is_celebrated_once(launch, options, celebrated):
    game = best_played(**{"players": 1, "vincent": True} | options)
    ui, thrown = launch(game, speed=0.01), []
    ui.scene.confetti.visibleChanged.connect(lambda: thrown.append(ui.scene.confetti.isVisible()))
    ui.click(NOWHERE)
    assert thrown == [True, False] * celebrated


def test_a_column_puts_that_players_paintings_on_the_wall(launch):
    ui = launch(best_played(5))
    last = max(ui.scene.pad.columns, key=lambda own: own.place)
    ui.click(last)
    assert on_the_wall(ui) == {(last.seat, number) for number in range(3)}
    ui.click(ui.scene.showcase.paintings[last.seat, 1])
    assert isinstance(ui.scene, PaintingCloseUp)
    assert ui.scene.exhibit.painting == ui.state.players[last.seat].paintings[1]


def test_there_is_one_obvious_next_step(launch):
    buttons = launch(best_played(3)).scene.buttons
    assert [button.label() for button in buttons if button.primary] == ["Rematch"]


def test_new_achievements_show_after_the_count_and_do_not_give_it_away(launch):
    ui = launch(best_played(2).undo(), speed=0.01)
    ui.key(Qt.Key.Key_Y, CTRL)
    ui.key(Qt.Key.Key_Escape)
    honours = ui.scene.honours
    assert (ui.scene.heading()[0], honours.isVisible(), ui.toast.isVisible()) == (
        "Final scoring",
        False,
        False,
    )
    ui.click(NOWHERE)
    winner = ui.state.players[ui.scene.pad.leader].name
    assert honours.earned()["winner"] == [winner]


def test_each_new_achievement_says_whose_it_is_on_as_many_pages_as_it_takes(launch):
    ui, seen = finish_last_move(launch, best_played(5)), []
    honours = ui.scene.honours
    earned = honours.earned()
    assert len(earned) > 6
    while len(seen) < len(earned):
        seen += [words for words in ui.words() if words.startswith("Achievement for")]
        ui.click(honours.more)
    for words, owners in zip(seen, earned.values(), strict=True):
        assert all(name in words for name in owners)
    assert [*map(honours.whose, (NAMES, NAMES[:2]))] == ["Everybody", "Anna and Ben"]


def test_an_earlier_achievements_notice_covers_no_score_note_or_button(launch):
    ui = finish_last_move(launch, best_played(5))
    ui.toast.announce("Anna", "first-painting")
    covered = ui.window.view.mapToScene(ui.toast.geometry()).boundingRect()
    parts = (ui.scene.pad, *ui.scene.buttons)
    assert not any(part.mapRectToScene(part.rect).intersects(covered) for part in parts)
    assert not NOTES.intersects(covered)


@pytest.mark.parametrize("ended", [datetime(2026, 3, 14, 12, tzinfo=UTC), None])
def test_the_exported_exhibition_names_the_winner_and_the_date(launch, paths, monkeypatch, ended):
    saved, written = SavedGame(best_played()), []
    if ended:
        records = RecordsService(paths.records)
        records.write(lambda db: games.record(db, saved, ended))
        records.close()
    ui = launch(saved)
    ui.key(Qt.Key.Key_E, CTRL)
    monkeypatch.setattr(
        wall, "text", lambda painter, rect, words, *rest, **more: written.append(words)
    )
    with answering(ui.window, choosing(paths.data / "wall.png")):
        ui.click(ui.scene.buttons[0])
    day = ended.astimezone().date() if ended else date.today()
    assert f"Ben wins with 41 points · {dates.day(day)}" in written
