"""A guest's way from a link to a seat, and back to it."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMessageBox

from kunstwerk_qt.storage.records import profiles
from kunstwerk_qt.ui.remote import lookout
from kunstwerk_qt.ui.services.sound.effects import Effect
from kunstwerk_qt.ui.table import layout
from tests.server.serving import ANNA, CEM, FREE, free_port, in_a_thread
from tests.ui.driver import answering, pressing, until
from tests.ui.guest_driver import arrive, in_touch, join, move, paste, prompt


def complaint(ui, link, name="Ben"):
    scene = paste(ui, link)
    ui.type_into(scene.name, name)
    ui.click(scene.enter)
    until(lambda: "Connecting" not in scene.status())
    words = scene.status()
    ui.click(scene.back)
    return words


def test_a_copied_link_is_filled_in_and_a_name_with_enter_takes_the_seat(launch, server):
    table, ui = server.open(ANNA, FREE, FREE), launch()
    QGuiApplication.clipboard().setText(f"Come and play!\n{table.invitation}.")
    ui.click(ui.scene.join)
    assert ui.scene.link.text == str(table.invitation)
    QTest.keyClicks(QApplication.focusWidget(), "Ben ")
    QTest.keyClick(QApplication.focusWidget(), Qt.Key.Key_Return)
    until(lambda: in_touch(ui))
    assert ui.scene.heading() == "Waiting for 1 more guest"
    table.sit_down("Cem")
    until(lambda: ui.match)
    assert (ui.state.setup.names, ui.model.seat) == (("Anna", "Ben", "Cem"), 1)
    ui.close_game()
    QGuiApplication.clipboard().setText("my secret diary")
    ui.click(ui.scene.join)
    assert (ui.scene.link.text, ui.scene.name.text) == ("", "Ben")


def test_after_pasting_an_invitation_one_can_type_ones_name_at_once(launch, server):
    scene = paste(launch(), server.open(ANNA, FREE).invitation)
    QTest.keyClicks(QApplication.focusWidget(), "Ben")
    assert scene.name.text == "Ben"


def test_each_thing_in_the_way_is_named(launch, server):
    ui, free, full = launch(), server.open(ANNA, FREE), server.open()
    invitation = str(free.invitation)
    closed = invitation.replace(str(server.place[1]), str(free_port()))
    for link, name, words in [
        ("hello", "Ben", "This is not a Kunstwerk link."),
        (invitation[:-5], "Ben", "The end of this link is missing."),
        (server.link, "Ben", "This link opens new tables."),
        (invitation, " ", "Please give your name."),
        (invitation, "Anna", "Somebody at this table already has that name."),
        (invitation[:-4] + "0000", "Ben", "Ask the host for a new link."),
        (full.invitation, "Cem", "No seat is free any more. You can still watch."),
        (closed, "Ben", "There is no answer from 127.0.0.1. Is the table open"),
    ]:
        assert words in complaint(ui, link, name)
    assert (ui.recent_games(), free.report()["game"]) == ([], None)


def test_a_watcher_sees_the_game_moves_nothing_and_records_nothing(launch, server):
    table, ui = server.open().play(4), launch()
    ui.click(paste(ui, table.invitation).watch)
    assert arrive(ui).notice == "You are watching"
    ui.drag(layout.market_slot(0), layout.HAND)
    table.play()
    until(lambda: ui.state.over and ui.scene is not ui.table)
    assert ui.match.game.moves == table.game().moves
    assert not ui.scene.buttons[-1].available
    ui.close_game()
    assert (ui.recent_games(), ui.window.controller._records.read(profiles.names)) == ([], [])


def test_the_invitation_leads_back_to_ones_seat_also_at_the_hosts_new_address(launch, tmp_path):
    ui = launch()
    with in_a_thread(tmp_path / "host") as server:
        table = server.open(FREE, FREE)
        join(ui, table.invitation).close_game()
    with in_a_thread(tmp_path / "host") as table.server:
        join(ui, str(table.invitation).replace(server.link.address, table.server.link.address), "X")
        assert [seat["name"] for seat in table.report()["seats"]] == ["Ben", None]
        ui.close_game()
        assert len(ui.recent_games()) == 1


def test_a_seat_that_is_handed_on_says_so_and_its_new_link_replaces_the_old(launch, server):
    table, ui = server.open(), launch()
    move(join(ui, table.link(0)))
    table.keys[0] = table.hand_over(0).json["key"]
    until(lambda: prompt(ui) == "Ben: This table is no longer open to you.")
    assert ui.notice.startswith("Your link no longer works:")
    ui.close_game()
    assert (ui.scene.go_on, ui.scene.rows[0].game.details()) == (None, "No longer open · 127.0.0.1")
    table.play(1)
    move(join(ui, table.link(0)))
    ui.close_game()
    assert len(ui.recent_games()) == 1


def test_a_waiting_table_says_when_it_is_ones_turn_and_can_be_deleted(launch, server, monkeypatch):
    monkeypatch.setattr(lookout, "INTERVAL", 20)
    alerts, sounds = [], []
    monkeypatch.setattr(QApplication, "alert", alerts.append)
    table, ui = server.open(ANNA, CEM), launch()
    join(ui, table.link(1)).close_game()
    ui.window.view.sounded.connect(sounds.append)
    assert ui.scene.rows[0].label() == "Anna and Cem, The others are to move · 127.0.0.1"
    table.play(1)
    until(lambda: ui.scene.rows[0].label() == "Anna and Cem, Your turn · 127.0.0.1")
    assert (alerts, sounds) == ([ui.window], [Effect.TURN])
    assert ui.recent_games()[0].calls

    delete = next(stop.item for stop in ui.scene.focus.stops() if "Delete" in stop.words)
    with answering(ui.window, pressing("Delete")):
        ui.click(delete)
    assert ui.recent_games() == []


def test_two_windows_of_one_user_take_two_seats(launch, server):
    table, first, second = server.open(FREE, FREE), launch(), launch()
    join(first, table.invitation, "Anna")
    join(second, table.invitation, "Ben")
    assert [arrive(ui).model.local_seats.numbers for ui in (second, first)] == [(1,), (0,)]
    assert first.match.saved().identity != second.match.saved().identity


def test_a_ticket_that_cannot_be_read_is_listed_and_refused(launch, paths):
    paths.tables.mkdir()
    (paths.tables / "abc.1.json").write_text('{"version": 2}')
    ui, texts = launch(), []
    assert ui.scene.go_on is None
    with answering(ui.window, pressing(QMessageBox.StandardButton.Ok, texts)):
        ui.click(ui.scene.rows[0])
    assert texts == ["“abc.1.json” cannot be opened."]


def test_a_guest_who_cannot_save_the_ticket_is_told_and_plays_on(launch, paths, server):
    paths.tables.write_text("A file stands in the way.")
    table, ui, texts = server.open(), launch(), []
    with answering(ui.window, pressing(QMessageBox.StandardButton.Ok, texts)):
        move(join(ui, table.link(0)))
    assert texts[0].startswith("Your place cannot be saved.")
