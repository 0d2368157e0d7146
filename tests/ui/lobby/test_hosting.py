"""A host's way from New game through the lobby to the table, and back under Continue."""

import json
import socket
import sys

import psutil
import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox

from kunstwerk_qt.network import limits
from kunstwerk_qt.network.links import KeyLink
from kunstwerk_qt.rules.setup import Kind, Variant
from kunstwerk_qt.storage.records import profiles
from kunstwerk_qt.ui.controls.drop_down import DropDownList
from kunstwerk_qt.ui.finale.results import ResultsScene
from kunstwerk_qt.ui.remote import addresses, own_server
from kunstwerk_qt.ui.remote.addresses import Address
from kunstwerk_qt.ui.scene import durations
from kunstwerk_qt.ui.screens.title import TitleScene
from tests.server.serving import interpreter
from tests.ui.driver import answering, pressing, until
from tests.ui.guest_driver import (
    arrive,
    host,
    in_touch,
    join,
    may_move,
    move,
    paste,
    prepare_hosting,
    prompt,
    table_in_lobby,
    visit_of,
)

OK = QMessageBox.StandardButton.Ok
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="Only Linux has 127.0.0.2")


def server_process(ui):
    return interpreter(ui.window.controller.tables.hosted.hosting.server.process.processId())


def is_refused(table):
    with socket.socket() as probe:
        return probe.connect_ex(table.server.place) != 0


def recorded(ui):
    def read(db):
        return {name: profiles.history(db, profiles.find(db, name)) for name in profiles.names(db)}

    return ui.window.controller._records.read(read)


def test_two_windows_and_a_rival_play_with_both_variants_and_each_keeps_its_own(launch, paths):
    paths.settings.write_text(json.dumps({"variants": [*Variant], "lessons_offered": [*Variant]}))
    anna, ben = launch(), launch(home=paths.data / "ben")
    main = prepare_hosting(anna)
    anna.click(main.players.cards[1].head_start)
    anna.click(main.players.add)
    anna.click(main.players.cards[2].computer)
    anna.click(main.start)
    join(ben, table_in_lobby(anna).invitation)
    setup = arrive(anna).state.setup
    assert (setup.names, len(setup.variants)) == (("Anna", "Ben", "Pippa"), 2)
    assert ben.state.points(1) == 5

    for ui in (anna, ben):
        ui.window.view.set_speed(1000)
    while not (anna.state.over and ben.state.over):
        until(lambda: may_move(anna) or may_move(ben) or (anna.state.over and ben.state.over))
        for ui in filter(may_move, (anna, ben)):
            ui.table.settle()
            move(ui)
    until(lambda: all(isinstance(ui.scene, ResultsScene) for ui in (anna, ben)))
    assert anna.match.game.moves == ben.match.game.moves
    for seat, (ui, name) in enumerate([(anna, "Anna"), (ben, "Ben")]):
        ((painter, (result,)),) = recorded(ui).items()
        assert (painter, result.points) == (name, ui.state.points(seat))
        assert result.seed == profiles.NO_DEAL_NUMBER
    for ui in (ben, anna):
        ui.close_game()
        assert (ui.scene.go_on, ui.recent_games()[0].ticket.recorded) == (None, True)


def test_a_guests_place_card_changes_the_start_and_is_remembered_without_a_profile(launch):
    ui = launch()
    main = ui.set_up()
    assert (main.start.label(), main.note()) == ("Start painting", "")
    ui.type_into(main.players.cards[1].name, "Cem")
    ui.click(main.players.cards[1].guest)
    assert (main.start.label(), main.note()) == (
        "Invite guests",
        "The table opens on this computer.",
    )
    ui.click(main.options)
    assert (ui.scene.options.server.isVisible(), ui.scene.options.number.isVisible()) == (
        True,
        False,
    )
    ui.click(ui.scene.options.back)
    ui.click(main.start)
    table_in_lobby(ui)

    main = ui.set_up()
    assert main.players.cards[1].guest.chosen()
    ui.click(main.kinds[Kind.PUZZLE])
    assert (main.start.label(), main.players.cards[0].guest.isVisible()) == (
        "Start painting",
        False,
    )
    ui.click(main.kinds[Kind.GROUP])
    ui.click(main.players.cards[1].person)
    assert (main.players.cards[1].name.text, main.start.label()) == ("Cem", "Start painting")


def test_a_head_start_goes_to_the_guest_it_is_meant_for_whoever_comes_first(launch, server, paths):
    anna, kim = launch(), launch(home=paths.data / "kim")
    main = prepare_hosting(anna, guests=2, server_link=server.link)
    anna.click(main.players.cards[1].head_start)
    assert main.note() == "Enter the name of the guest who gets the head start."
    anna.type_into(main.players.cards[1].name, "Kim")
    anna.type_into(main.players.cards[2].name, "Ben")
    anna.click(main.start)
    table = table_in_lobby(anna)
    assert anna.scene.seats[1].words() == "Kim. Not here yet · Head start +5."

    kim.type_into((scene := paste(kim, table.invitation)).name, "Kimmy")
    kim.click(scene.enter)
    until(lambda: scene.status() == "The host expects Kim and Ben. Please give one of these names.")
    assert table.sit_down("ben").json["seat"] == 2
    kim.click(scene.enter)
    assert [(s.name, s.head_start) for s in arrive(kim).state.setup.seats[1:]] == [
        ("Kimmy", 5),
        ("ben", 0),
    ]


def test_the_lobby_shows_who_arrives_and_what_to_check_if_nobody_does(launch, monkeypatch):
    monkeypatch.setattr(durations, "NOBODY_COMES", 10)
    monkeypatch.setattr("kunstwerk_qt.ui.lobby.lobby_scene.LOOPBACK", "none")
    ui = launch()
    table = host(ui, guests=2)
    assert ui.scene.heading() == "Waiting for 2 more guests"
    until(lambda: ui.scene.note()[0] == "Is nobody arriving?")
    assert "firewall" in " ".join(ui.scene.note())
    table.sit_down("<b>Ben</b>")
    table.arrive(1)
    until(
        lambda: ui.scene.heading() == "Waiting for 1 more guest" and ui.scene.seats[1].seat.present
    )
    assert [card.words() for card in ui.scene.seats[:3]] == [
        "Anna. At this screen.",
        "<b>Ben</b>. ✓ Here.",
        "Free seat. Waiting for a guest…",
    ]
    ui.key(Qt.Key.Key_Escape)
    ui.click(ui.scene.seats[2].to_computer)
    until(lambda: ui.match)
    assert ui.state.setup.names == ("Anna", "<b>Ben</b>", "Berthe")


def test_the_server_runs_only_while_the_table_is_open_and_continue_has_the_same_seats(launch):
    ui = launch()
    table = host(ui)
    sockets = server_process(ui).net_connections()
    if sys.platform == "win32":  # Wine does not always tell whose a socket is.
        sockets += (c for c in psutil.net_connections() if c.laddr.port == table.server.place[1])
    assert {c.laddr for c in sockets if c.status == "LISTEN"} == {table.server.place}
    assert ui.scene.note()[0] == "Other devices cannot reach this table"
    table.sit_down("Ben")
    move(arrive(ui))
    ui.lay(0)
    draft = ui.model.draft
    ui.close_game()
    until(lambda: is_refused(table))
    assert ui.scene.rows[0].label() == "Anna and Ben, The others are to move · hosted here"

    ui.shut_down()
    ui = launch()
    ui.click(ui.scene.go_on)
    assert (ui.model.draft, prompt(ui)) == (draft, "Ben: Connecting to the table…")
    arrive(ui)
    table.play(1)
    move(ui)
    assert len(table.game().steps) == 3


def test_a_server_that_is_killed_is_started_again(launch):
    ui = launch()
    table = host(ui)
    table.sit_down("Ben")
    arrive(ui)
    started = []
    ui.window.controller.tables.hosted.hosting.server.started.connect(lambda: started.append(True))
    server_process(ui).kill()
    until(lambda: started and table.report()["seats"][0]["present"])
    move(ui)
    assert len(table.game().steps) == 1


def test_a_port_that_is_taken_meanwhile_gives_a_new_invitation_to_the_same_table(launch):
    ui = launch()
    table = host(ui)
    ui.click(ui.scene.back)
    until(lambda: is_refused(table))
    with socket.create_server(table.server.place):
        ui.click(ui.scene.go_on)
        moved = table_in_lobby(ui)
    assert (moved.id, moved.server.place == table.server.place) == (table.id, False)
    assert moved.sit_down("Ben").status == 201


@on_linux
def test_the_host_chooses_another_address_and_the_invitation_follows(launch, monkeypatch):
    offered = [Address("127.0.0.2", "tun0", False), Address("127.0.0.3", "wlan0", True)]
    monkeypatch.setattr(addresses, "of_this_computer", lambda: offered)
    ui = launch()
    first = host(ui)
    ui.click(ui.scene.address)
    (options,) = (item for item in ui.scene.items() if isinstance(item, DropDownList))
    ui.click(options.tile_rect(1))
    until(lambda: "127.0.0.3" in str(ui.scene.card.link()) and in_touch(ui) and is_refused(first))
    assert (first.server.place[0], table_in_lobby(ui).report()["game"]) == ("127.0.0.2", None)
    assert host(ui).server.place[0] == "127.0.0.3"


def test_a_home_network_is_ranked_first_and_a_public_address_last():
    best_first = [
        Address("192.168.178.20", "WLAN", True),
        Address("10.0.0.7", "enp3s0", True),
        Address("192.168.56.1", "VirtualBox Host-Only Network", True),
        Address("172.17.0.1", "docker0", True),
        Address("169.254.3.4", "eth1", True),
        Address("127.0.0.1", "", False),
        Address("93.184.216.34", "eth0", True),
    ]
    assert addresses.ranked(reversed(best_first)) == best_first
    vpn = Address("100.101.1.2", "tailscale0", False)
    assert addresses.ranked([vpn, best_first[1]])[:2] == [best_first[1], vpn]


def test_the_host_hands_a_seat_to_a_computer_and_back_to_a_new_link(launch, server, monkeypatch):
    monkeypatch.setattr(limits, "PRESENCE", 0.01)
    ui = launch()
    table = host(ui, server_link=server.link)
    assert ui.window.controller.tables.hosted.hosting.server.process is None
    table.sit_down("Ben")
    move(arrive(ui))
    assert prompt(ui) == "Ben: is away. The table is waiting."
    assert "away" in ui.parts.panels[1].words()

    ui.click(ui.open_game.guests)
    with answering(ui.window, pressing("Hand over the seat")):
        ui.click(ui.scene.seats[1].to_computer)
    until(lambda: ui.scene.seats[1].words() == "Ben. A computer has taken over.")
    assert table.ask("GET", key=table.keys[1]).status == 401
    ui.click(ui.scene.back)
    until(lambda: may_move(ui))

    ui.click(ui.open_game.guests)
    ui.click(ui.scene.seats[1].to_link)
    until(ui.scene.card.other.isVisible)
    table.keys[1] = KeyLink.read(ui.scene.card.words()).key
    assert table.ask("GET", key=table.keys[1]).json["seat"] == 1
    ui.key(Qt.Key.Key_Escape)
    until(lambda: ui.state.setup.people == (0, 1))
    assert ui.set_up().note() == "The table opens on 127.0.0.1."


def test_two_share_the_hosts_screen_and_a_host_may_only_watch(launch, server):
    ui = launch()
    main = prepare_hosting(ui, guests=2, server_link=server.link)
    ui.click(main.players.cards[1].person)
    ui.click(main.start)
    table = table_in_lobby(ui)
    table.sit_down("Cem")
    assert arrive(ui).model.local_seats.numbers == (0, 1)
    move(ui)
    move(ui)
    assert [seat["present"] for seat in table.report()["seats"]] == [True, True, False]
    assert table.report()["turn"] == 2

    main = ui.set_up()
    for card in main.players.cards[:2]:
        ui.click(card.guest)
    ui.click(main.start)
    table = table_in_lobby(ui)
    for name in "ABC":
        table.sit_down(name)
    assert arrive(ui).model.local_seats.numbers == ()


def test_calling_the_game_off_tells_the_guests_and_leaves_nothing_to_continue(launch, paths):
    anna, ben = launch(), launch(home=paths.data / "ben")
    join(ben, host(anna, guests=2).invitation)
    assert not (ben.scene.call_off.isVisible() or ben.scene.seats[2].to_computer.isVisible())
    with answering(anna.window, pressing("Call the game off")):
        anna.click(anna.scene.call_off)
    until(lambda: isinstance(anna.scene, TitleScene) and visit_of(ben).gone)
    assert (anna.recent_games(), ben.scene.note()[0]) == ([], "No longer open")


def test_a_host_is_asked_before_closing_the_table_on_guests_who_are_there(launch):
    ui, texts = launch(), []
    table = host(ui)
    table.sit_down("Ben")
    arrive(ui)
    with answering(
        ui.window, pressing(QMessageBox.StandardButton.Cancel, texts), pressing("Close the table")
    ):
        for closes in (False, True):
            table.arrive(1)
            until(lambda: not visit_of(ui).away)
            ui.close_game()
            assert isinstance(ui.scene, TitleScene) == closes
    assert texts == ["Close the table? Ben will have to wait until you continue it."]


def test_a_server_that_refuses_leaves_the_open_table_and_is_not_remembered(launch, server):
    ui, texts = launch(), []
    host(ui)
    lobby, main = ui.scene, prepare_hosting(ui, server_link=str(server.link)[:-4] + "0000")
    with answering(ui.window, pressing(OK, texts)):
        ui.click(main.start)
        until(lambda: texts)
    assert texts[0].endswith("no such table or key. Check the server’s link under More options.")
    assert (ui.scene, in_touch(ui)) == (lobby, True)
    assert ui.set_up().note() == "The table opens on this computer."


@pytest.mark.parametrize(
    ("pasted", "words"),
    [("games.example", "not a Kunstwerk link"), (f"http://a/#table=b&invite={'c' * 22}", "#host=")],
)
def test_a_wrong_server_link_is_named_before_the_start(launch, pasted, words):
    main = prepare_hosting(ui := launch(), server_link=pasted)
    assert (main.note(), main.start.available) == (
        "Check the server’s link under More options.",
        False,
    )
    ui.click(main.options)
    assert words in " ".join(ui.words())


@pytest.mark.parametrize("cause", ["program", "other window"])
def test_a_table_that_cannot_be_opened_says_why(launch, monkeypatch, cause):
    words = "Another window is hosting a table"
    if cause == "program":
        monkeypatch.setattr(own_server, "COMMAND", [sys.executable, "-c", "exit('No room.')"])
        words = "does not start: No room."
    else:
        host(launch())
    ui, texts = launch(), []
    main = prepare_hosting(ui)
    with answering(ui.window, pressing(OK, texts)):
        ui.click(main.start)
        until(lambda: texts)
    assert words in texts[0]
    assert isinstance(ui.scene, TitleScene)


def test_leaving_while_the_table_is_laid_ends_its_server(launch):
    ui = launch()
    ui.click(prepare_hosting(ui).start)
    process = ui.window.controller.tables.hosted.hosting.server.process
    ended = []
    process.finished.connect(lambda: ended.append(True))
    ui.key(Qt.Key.Key_Escape)
    until(lambda: ended)
    assert (type(ui.scene), ui.recent_games()) == (TitleScene, [])
