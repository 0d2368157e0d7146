"""The host's screen as a table for the whole room."""

import shutil
import subprocess
import sys

import pytest
from PySide6.QtCore import Qt

from kunstwerk_qt.ui.finale.award import AwardScene
from kunstwerk_qt.ui.finale.results import ResultsScene
from kunstwerk_qt.ui.finale.vote import VoteScene
from kunstwerk_qt.ui.lobby.lobby_scene import LobbyScene
from kunstwerk_qt.ui.room.room_scene import RoomScene
from kunstwerk_qt.ui.scene import durations
from kunstwerk_qt.wording import descriptions, play
from tests.ui.driver import until
from tests.ui.guest_driver import arrive, host_for_the_room, visit_of


@pytest.fixture(autouse=True)
def brisk(monkeypatch):
    monkeypatch.setattr(durations, "FLIGHT", 1)


def begun(ui):
    table = host_for_the_room(ui, 2)
    for name in ("Anna", "Ben"):
        table.sit_down(name)
    arrive(ui)
    return table


@pytest.mark.parametrize("speed", [0, 1])
def test_it_shows_every_move_and_holds_each_painting_up(launch, monkeypatch, speed):
    monkeypatch.setattr(durations, "ADMIRE_FROM_AFAR", 10**6)
    table = begun(ui := launch(speed=speed))
    room = ui.scene
    assert isinstance(room, RoomScene)
    table.collect(3)
    until(lambda: len(ui.match.game.steps) == 6)
    state = ui.state
    assert list(room.market.cards) == [offer.card for offer in state.market]
    assert room.heading().startswith(f"{state.player.name} is ")
    assert {room.last_move(), *map(descriptions.scoring_card, state.setup.scoring)} < {*ui.words()}

    for seat in (0, 1):
        table.move(seat, 7 + seat, {"paint": [card.id for card in state.players[seat].hand]})
    for seat in (0, 1):
        until(lambda: room.unveiling)
        assert len(ui.match.game.steps) == 7 + seat
        assert room.last_move() == play.log_line(table.game().steps[6 + seat])
        ui.key(Qt.Key.Key_Escape) if seat else ui.click(room.market)
    assert not room.unveiling
    points = table.game().state.points(1)
    assert room.standings[1].words().startswith(f"{state.players[1].name}: {play.points(points)}")


def test_a_computers_painting_does_not_hold_it_up_for_as_long(launch, monkeypatch):
    monkeypatch.setattr(durations, "ADMIRE_FROM_AFAR", 10**6)
    monkeypatch.setattr(durations, "GLANCE_FROM_AFAR", 1)
    table = begun(ui := launch()).collect(5)
    until(lambda: len(ui.match.game.steps) == 10)
    key = visit_of(ui).ticket.host_key
    table.ask("PUT", "/seats/0", key, {"computer": "novice"})
    table.play(1)
    until(lambda: len(ui.match.game.steps) == 12)
    assert ui.scene.unveiling


def test_the_code_can_be_called_up_and_no_painting_is_missed_behind_it(launch, monkeypatch):
    monkeypatch.setattr(durations, "ADMIRE_FROM_AFAR", 10**6)
    table = begun(ui := launch())
    room = ui.scene
    ui.click(room.code)
    assert isinstance(ui.scene, LobbyScene) and ui.scene.card.link() == table.invitation
    table.play()
    until(lambda: len(ui.match.unseen) == len(table.game().steps))
    ui.click(ui.scene.back)
    for _ in range(6):
        until(lambda: room.unveiling)
        ui.key(Qt.Key.Key_Escape)
    until(lambda: isinstance(ui.scene, ResultsScene))
    ui.key(Qt.Key.Key_Escape)
    ui.click(room.results)
    until(lambda: isinstance(ui.scene, ResultsScene))


def test_it_follows_the_phones_to_the_vote_the_award_and_the_rematch(launch, monkeypatch):
    monkeypatch.setattr(durations, "ADMIRE_FROM_AFAR", 20)
    table = begun(ui := launch()).play()
    until(lambda: isinstance(ui.scene, ResultsScene))
    table.vote(0, (1, 0))
    table.post(0, "/rematch")
    until(lambda: isinstance(ui.scene, VoteScene))
    table.vote(1, (0, 0))
    until(lambda: any("two favourites" in words for words in ui.words()))
    seen = []
    ui.window.view.rearranged.connect(lambda: seen.append(type(ui.scene)))
    table.vote(0, "lots")
    until(lambda: isinstance(ui.scene, RoomScene) and not ui.state.over)
    assert AwardScene in seen


def test_a_vote_that_is_abandoned_does_not_keep_it_from_the_rematch(launch, monkeypatch):
    for name in ("ADMIRE_FROM_AFAR", "STALLED_VOTE"):
        monkeypatch.setattr(durations, name, 20)
    table = begun(ui := launch()).play()
    table.vote(0, (1, 0))
    until(lambda: isinstance(ui.scene, VoteScene))
    table.post(0, "/rematch")
    until(lambda: isinstance(ui.scene, RoomScene) and not ui.state.over)
    assert table.report()["vote"]["waiting"] == [1]


@pytest.mark.skipif(sys.platform != "linux" or not shutil.which("dbus-monitor"), reason="D-Bus")
def test_the_desktop_is_asked_to_stay_awake_for_as_long(qapp, tmp_path):
    program = """
import sys
from PySide6.QtCore import QCoreApplication
from kunstwerk_qt.ui.services.wakefulness import Wakefulness
awake = Wakefulness("A game", application := QCoreApplication([]))
input()
awake.end()
input()
"""
    address, piped = f"unix:path={tmp_path}/no-bus", {"stdout": subprocess.PIPE, "text": True}
    daemon = ["dbus-daemon", "--session", "--nofork", "--print-address", f"--address={address}"]
    with subprocess.Popen(daemon, **piped) as bus:
        try:
            bus.stdout.readline()
            monitor = subprocess.Popen(["dbus-monitor", "--session"], **piped)
            assert any("NameLost" in line for line in monitor.stdout)
            with subprocess.Popen([sys.executable, "-c", program], stdin=subprocess.PIPE) as game:
                assert any("ScreenSaver; member=Inhibit" in line for line in monitor.stdout)
                assert [next(monitor.stdout).strip() for _ in "ab"][1] == 'string "A game"'
                game.stdin.write(b"\n")
                game.stdin.flush()
                assert any("member=NameOwnerChanged" in line for line in monitor.stdout)
                assert game.poll() is None
                game.communicate(b"\n")
        finally:
            bus.kill()
    monitor.communicate()
