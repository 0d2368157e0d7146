"""Playing at a table that a server holds."""

import os
import shutil
import sqlite3
import time

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from kunstwerk_qt.network import limits
from kunstwerk_qt.progress.aids import Aid
from kunstwerk_qt.server.store import TableStore
from kunstwerk_qt.storage.records import games
from kunstwerk_qt.ui.finale.award import AwardScene
from kunstwerk_qt.ui.finale.results import ResultsScene
from kunstwerk_qt.ui.play.commands import Command
from kunstwerk_qt.ui.remote import lookout
from kunstwerk_qt.ui.scene import durations
from kunstwerk_qt.ui.services.sound.effects import Effect
from kunstwerk_qt.ui.table import layout
from tests.server.serving import ANNA, BEN, CEM, in_a_thread
from tests.ui.driver import CTRL, RIGHT, until
from tests.ui.guest_driver import (
    arrive,
    in_touch,
    join,
    may_move,
    move,
    prompt,
    send_move,
    visit_of,
)


@pytest.fixture
def table(server):
    return server.open(ANNA, BEN, CEM)


@pytest.fixture
def ui(launch, table):
    return join(launch(), table.link(0))


def at_the_end(launch, table, seat=0):
    ui = join(launch(), table.play().link(seat))
    until(lambda: isinstance(ui.scene, ResultsScene))
    return ui


def stored(ui):
    game_id = ui.match.saved().identity
    return ui.window.controller._records.read(lambda db: games.load(db, game_id))


def test_ones_easel_is_ones_own_and_a_drag_is_not_disturbed_by_anothers_move(ui, table):
    move(ui)
    assert Command.UNDO not in ui.open_game.available_commands()
    before = table.report()["game"]
    ui.drag(layout.market_slot(4), layout.PAINTING)
    assert table.report()["game"] == before
    ui.hold(layout.hand_slot(0), layout.PAINTING)
    table.move(1, 2, {"take": 0})
    until(lambda: ui.match.unseen)
    QTest.qWait(3 * durations.STAGGER)
    assert (len(ui.match.game.steps), bool(ui.table.snapshot.pointer.held)) == (1, True)
    ui.release(layout.PAINTING)
    until(lambda: not ui.match.unseen)
    assert len(ui.model.draft.stack) == 2
    ui.assert_scene_equals_model()


@pytest.mark.parametrize("situation", ["animated", "still", "looking at a card"])
def test_the_turn_is_called_once_by_sound_task_bar_and_title(ui, table, monkeypatch, situation):
    alerts, sounds = [], []
    monkeypatch.setattr(QApplication, "alert", alerts.append)
    assert ui.window.windowTitle().startswith("Your turn")
    move(ui)
    assert ui.window.windowTitle().startswith("Kunstwerk")
    ui.window.view.set_speed(20 * (situation == "animated"))
    if situation == "looking at a card":
        ui.click(layout.market_slot(0), RIGHT)
    ui.window.view.sounded.connect(sounds.append)
    table.play(2)
    until(lambda: Effect.TURN in sounds)
    if situation == "looking at a card":
        assert (ui.notice, len(ui.match.unseen)) == ("Your turn, Anna", 2)
    else:
        until(lambda: may_move(ui) and ui.table.animator.idle)
    table.arrive(1)
    until(lambda: 1 not in visit_of(ui).away)
    assert (alerts, sounds.count(Effect.TURN)) == ([ui.window], 1)
    assert ui.window.windowTitle().startswith("Your turn")


def test_a_hint_marks_the_seat_for_everybody(ui, table):
    ui.key(Qt.Key.Key_T, CTRL)
    until(lambda: table.report()["game"]["players"][0].get("aids") == ["hint"])
    table.post(1, "/aids", {"aid": "hint"})
    until(lambda: ui.match.status.aids_of(1) == {Aid.HINT})


def test_without_the_server_the_easel_works_no_move_is_made_and_play_goes_on_later(
    launch, tmp_path
):
    with in_a_thread(tmp_path / "host") as server:
        table = server.open()
        move(ui := join(launch(), table.link(0)))
        table.play(1)
        until(lambda: may_move(ui))
    until(lambda: not in_touch(ui))
    assert prompt(ui) in (
        "Anna: The host has closed the table for now.",
        "Anna: No contact with the table. Trying again…",
    )
    send_move(ui)
    assert prompt(ui).endswith(ui.notice)
    ui.lay(0)
    ui.assert_scene_equals_model()
    with in_a_thread(tmp_path / "host", server.place[1]):
        arrive(ui)
        assert (len(table.game().steps), len(ui.model.draft.stack)) == (2, 1)
        move(ui)


def test_a_full_disk_puts_the_card_back_and_says_why(ui, table, monkeypatch):
    def fail(store, contents):
        raise sqlite3.OperationalError("database or disk is full")

    with monkeypatch.context() as patch:
        patch.setattr(TableStore, "write", fail)
        send_move(ui)
        until(lambda: ui.notice and not ui.table.snapshot.pointer.held)
        assert ui.notice.startswith("The host’s disk is full")
        ui.assert_scene_equals_model()
    move(ui)
    assert len(table.game().steps) == 1


def test_a_server_that_went_back_to_a_copy_is_followed(launch, tmp_path):
    with in_a_thread(tmp_path / "host") as server:
        table = server.open().play(2)
    shutil.copytree(tmp_path / "host", tmp_path / "copy")
    with in_a_thread(tmp_path / "host", server.place[1]):
        move(ui := join(launch(), table.link(0)))
    with in_a_thread(tmp_path / "copy", server.place[1]):
        until(lambda: len(ui.match.game.steps) == 2)
        move(ui)
        ui.assert_scene_equals_model()


def test_a_game_that_ended_while_one_was_away_is_recorded_on_the_return(ui, table):
    move(ui)
    ui.close_game()
    table.play()
    ui.click(ui.scene.rows[0])
    until(lambda: isinstance(ui.scene, ResultsScene))
    assert stored(ui).game.moves == table.game().moves
    ui.key(Qt.Key.Key_R, CTRL)
    until(lambda: ui.scene.review.assessments)


def test_titles_go_both_ways_and_into_the_records(launch, table):
    ui = at_the_end(launch, table)
    ui.key(Qt.Key.Key_E, CTRL)
    ui.click(ui.scene.paintings[1, 0])
    assert not ui.scene.title.isVisible()
    ui.key(Qt.Key.Key_Escape)
    ui.click(ui.scene.paintings[0, 1])
    ui.type_into(ui.scene.title, "Mine")
    QTest.keyClick(ui.scene.title.editor, Qt.Key.Key_Return)
    table.post(1, "/titles", {"painting": 0, "title": "Ben’s"})
    until(lambda: ui.state.exhibition[1, 0].title and table.game().state.exhibition[0, 1].title)
    for game in (table.game(), ui.match.game, stored(ui).game):
        assert [game.state.exhibition[place].title for place in ((0, 1), (1, 0))] == [
            "Mine",
            "Ben’s",
        ]


def test_the_vote_waits_for_the_others_and_its_award_is_unveiled_and_recorded(
    launch, table, monkeypatch
):
    monkeypatch.setattr(limits, "PRESENCE", 1000)
    ui = at_the_end(launch, table)
    table.arrive(2)
    table.vote(1, (2, 0))
    until(lambda: ui.notice == "The others are voting for the audience award.")
    ui.click(ui.scene.buttons[2])
    assert {place.seat for place in ui.scene.candidates} == {1, 2}
    ui.click(ui.scene.candidates[2, 0])
    until(lambda: any("Still to vote: Cem" in words for words in ui.words()))
    assert not ui.scene.ready.isVisible()
    table.vote(2, (0, 0))
    until(lambda: isinstance(ui.scene, AwardScene))
    assert (ui.scene.lines()[2:], ui.scene.again.isVisible()) == (("by Cem", "2 of 3 votes"), False)
    assert stored(ui).audience_award == (2, 0)


def test_the_votes_are_counted_without_those_who_have_gone(launch, table):
    ui = at_the_end(launch, table)
    ui.click(ui.scene.buttons[2])
    ui.click(ui.scene.candidates[1, 2])
    until(ui.scene.ready.isVisible)
    ui.click(ui.scene.ready)
    until(lambda: ui.match.audience.award == (1, 2))


def test_of_two_favourites_one_can_choose_only_the_others(launch, server):
    ui = at_the_end(launch, table := server.open())
    table.vote(1, (0, 0))
    ui.click(ui.scene.buttons[2])
    ui.click(ui.scene.candidates[1, 1])
    until(lambda: len(ui.scene.candidates) == 2)
    ui.click(ui.scene.candidates[0, 0])
    assert ui.notice == "Only somebody else can choose your own picture."
    ui.click(ui.scene.candidates[1, 1])
    until(lambda: ui.match.audience.award == (1, 1))


@pytest.mark.parametrize("asked_here", [True, False])
def test_a_rematch_seats_everybody_anew(launch, table, asked_here):
    ui = at_the_end(launch, table, seat=1)
    if not asked_here:
        table.post(0, "/rematch")
        until(lambda: ui.scene.buttons[-1].label() == "Join the rematch")
    ui.click(ui.scene.buttons[-1])
    until(lambda: ui.match and not ui.state.over)
    assert (ui.state.setup.names, ui.model.local_seats.numbers) == (("Ben", "Cem", "Anna"), (0,))
    move(ui)
    ui.close_game()
    assert [game.ticket.table for game in ui.recent_games()] == [table.report()["rematch"]]


def test_who_leaves_after_the_end_is_called_back_and_gets_the_award_for_a_week(
    launch, table, monkeypatch
):
    monkeypatch.setattr(lookout, "INTERVAL", 20)
    monkeypatch.setattr(limits, "PRESENCE", 0.01)
    (ui := at_the_end(launch, table)).close_game()
    row = ui.scene.rows[0]
    assert (ui.scene.go_on, row.game.details()) == (None, "Finished · 127.0.0.1")
    for seat in (1, 2):
        table.vote(seat, (0, 1))
    until(lambda: row.game.details().startswith("Your vote is missing"))
    until(lambda: table.vote(1, "count").status == 200)
    table.post(1, "/rematch")
    until(lambda: row.game.details().startswith("A rematch is waiting"))

    ui.click(row)
    until(lambda: stored(ui).audience_award == (0, 1))
    assert ui.scene.buttons[-1].label() == "Join the rematch"
    ui.close_game()
    for days, listed in ((6, 1), (8, 0)):
        os.utime(row.game.path, (0, time.time() - days * 24 * 3600))
        assert len(ui.recent_games()) == listed
    assert not row.game.path.exists()


def test_an_award_reaches_the_records_of_somebody_who_returns_by_a_seats_link(launch, table):
    (ui := at_the_end(launch, table)).close_game()
    ui.scene.rows[0].game.path.unlink()
    for seat, place in enumerate([(1, 0), (0, 1), (0, 1)]):
        table.vote(seat, place)
    saved = stored(join(ui, table.link(0)))
    assert saved.audience_award == (0, 1)
    ui.close_game()
    ui.begin(saved)
    assert ui.scene.buttons[-1].label() == "Rematch at this screen"


def test_playing_on_from_the_review_is_a_game_at_this_screen(launch, table):
    ui = at_the_end(launch, table)
    ui.navigator.play_on_wanted.emit(6)
    assert (ui.model.local_seats.numbers, ui.state.setup.hosted) == ((0, 1, 2), False)
    assert (visit_of(ui), ui.match.status.aids) == (None, {Aid.RETRY})
