from datetime import UTC, date, datetime

import pytest
from PySide6.QtCore import Qt

from kunstwerk_qt.rules.seats import Level
from kunstwerk_qt.rules.state import PaintingPlace
from kunstwerk_qt.storage.game_file import load
from kunstwerk_qt.storage.records import games
from kunstwerk_qt.storage.saved_game import SavedGame
from kunstwerk_qt.ui.export import wall
from kunstwerk_qt.ui.screens.close_up import PaintingCloseUp
from kunstwerk_qt.ui.screens.results import NOTES, ResultsScene
from kunstwerk_qt.ui.screens.standings import Standings
from kunstwerk_qt.ui.services.records import RecordsService
from kunstwerk_qt.wording import solo
from tests.support import GAMES, best_played, with_computers
from tests.ui.driver import CTRL, NOWHERE, answering, choosing, finish_last_move, until


def on_the_wall(ui):
    return {place for place, item in ui.scene.showcase.paintings.items() if item.isVisible()}


def test_it_counts_colour_by_colour_with_the_leader_on_top(launch, monkeypatch):
    def noted(standings, colours):
        count(standings, colours)
        order = [sum(state.points_by_colour(row.seat)[:colours]) for row in standings.order]
        assert order == sorted(order, reverse=True)
        assert not any(row.place for row in standings.rows)
        shown.append(standings.rows[0].scene().heading()[0])

    saved, shown, count = load(GAMES / "five-players.json"), [], Standings.count
    state = saved.game.state
    monkeypatch.setattr(Standings, "count", noted)
    ui = launch(saved, speed=10)
    until(lambda: ui.scene.animator.idle)
    assert (shown[0], shown[-1], len(set(shown))) == ("Final scoring", "Final scoring: Bonus", 6)
    assert ui.scene.heading() == ("Zoë wins with 27 points", "")
    rows = sorted(ui.scene.standings.rows, key=lambda row: row.y())
    assert [row.shown_points for row in rows] == sorted(map(state.points, range(5)), reverse=True)
    assert (rows[0].seat, rows[0].words()[:23]) == (1, "Place 1. Zoë: 27 points")
    assert on_the_wall(ui) == {(1, 0), (1, 1), (1, 2)}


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


def test_a_row_puts_that_players_paintings_on_the_wall(launch):
    ui = launch(best_played(5))
    last = ui.scene.standings.order[-1]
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
    winner = ui.state.players[ui.scene.standings.order[0].seat].name
    assert honours.earned()["winner"] == [winner]
    assert sum(words.startswith("Achievement for") for words in ui.words()) == len(honours.earned())


def test_an_earlier_achievements_notice_covers_no_score_note_or_button(launch):
    ui = finish_last_move(launch, best_played(5))
    ui.toast.announce("Anna", "first-painting")
    covered = ui.window.view.mapToScene(ui.toast.geometry()).boundingRect()
    parts = (*ui.scene.standings.rows, *ui.scene.buttons)
    assert not any(part.mapRectToScene(part.rect).intersects(covered) for part in parts)
    assert not NOTES.intersects(covered)


def test_each_person_votes_in_turn_and_the_most_votes_win(launch):
    ui = launch(with_computers(best_played(4), None, Level.NOVICE, None, None))
    ui.click(ui.scene.buttons[2])
    for name, place in (("Anna", (1, 2)), ("Cem", (0, 0)), ("Dora", (1, 2))):
        assert (ui.scene.heading(), ui.match.audience.award) == (
            f"{name}, which picture do you like best?",
            None,
        )
        (ui.double_click if name == "Anna" else ui.click)(ui.scene.paintings[place])
    assert ui.match.audience.award == (1, 2)
    assert ui.scene.heading().endswith("by Ben")
    ui.click(ui.scene.buttons[0])
    assert (ui.scene.heading()[:5], ui.match.audience.award) == ("Anna,", None)


def test_a_vote_that_is_broken_off_changes_nothing(launch):
    ui = launch(SavedGame(best_played(), audience_award=PaintingPlace(0, 1)))
    ui.click(ui.scene.buttons[2])
    ui.click(ui.scene.paintings[1, 1])
    ui.key(Qt.Key.Key_Escape)
    assert ui.match.audience.award == (0, 1)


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
    assert f"Ben wins with 41 points · {solo.day(day)}" in written
