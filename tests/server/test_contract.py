"""The requests that programs can rely on."""

import base64
import json
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

from kunstwerk_qt.cli.main import main
from kunstwerk_qt.content.deck import components
from kunstwerk_qt.network import limits
from kunstwerk_qt.network.answers import TableReport
from kunstwerk_qt.players.rivals import styles
from kunstwerk_qt.rules import chance
from kunstwerk_qt.rules.seats import Level, Rival
from kunstwerk_qt.server import engine
from tests.server.serving import (
    ANNA,
    BEN,
    CEM,
    FREE,
    PATIENCE,
    eventually,
    game_in,
    in_a_process,
    in_a_thread,
    interpreter,
)
from tests.support import in_own_process

FRIDA = {"name": "Frida", "computer": "skilled"}
TAKE = {"take": 0}


def test_the_command_listens_on_loopback_alone_and_its_key_and_tables_outlast_it(tmp_path):
    with in_a_process(tmp_path / "data") as server:
        assert re.fullmatch(r"http://127\.0\.0\.1:\d+/#host=[\w-]+", str(server.link))
        assert len(base64.urlsafe_b64decode(server.link.key + "==")) >= 16
        listening = interpreter(server.process.pid).net_connections()
        assert {own.laddr.ip for own in listening} == {"127.0.0.1"}
        table = server.open().play(7)
        before = table.report()
    with in_a_process(tmp_path / "data") as table.server:
        assert table.server.link.key == server.link.key
        assert table.report() == before
        assert table.play().game().state.over


def test_the_command_loads_neither_qt_nor_numpy():
    program = "import sys, kunstwerk_qt.cli.serve; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert "aiohttp" in modules
    assert not {"PySide6", "numpy"} & {*modules}


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has neither these modes nor signals")
def test_it_keeps_its_secrets_private_logs_no_key_and_ends_in_order(tmp_path):
    with (tmp_path / "log").open("w") as log, in_a_process(tmp_path / "data", log=log) as server:
        table = server.open().play(3)
        garbled = f"GET / HTTP/1.1\r\nAuthorization Bearer {table.keys[0]}\r\n\r\n"
        with server.connect(garbled.encode()) as connection:
            assert b" 400 " in connection.recv(100)
        files = [tmp_path / "data", *(tmp_path / "data").iterdir()]
        assert [file.stat().st_mode & 0o077 for file in files] == [0] * len(files)
        server.process.terminate()
        assert server.process.wait(PATIENCE) == 0
        assert server.process.stdout.read() == ""
    assert (tmp_path / "log").read_text() == ""


def test_those_who_wait_are_told_when_the_server_ends(tmp_path, monkeypatch):
    with ThreadPoolExecutor() as pool, in_a_thread(tmp_path) as server:
        answer = server.open().wait_in(pool, 0, monkeypatch)
    assert answer.result().error == (503, "The host has closed the table for now.")


def test_a_second_server_names_what_is_in_its_way(server, tmp_path):
    same_folder = in_own_process("serve", "--port", 0, "--data", tmp_path / "data")
    same_port = in_own_process("serve", "--port", server.place[1], "--data", tmp_path / "other")
    assert (same_folder.returncode, same_port.returncode) == (1, 1)
    assert "Another server is using" in same_folder.stderr
    assert f"It cannot listen on 127.0.0.1, port {server.place[1]}" in same_port.stderr


@pytest.mark.parametrize(
    "arguments", [["--port", "65536"], ["--host", " "], ["--url", "games.example.org"]]
)
def test_bad_options_are_refused(arguments, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["serve", *arguments])
    assert f"argument {arguments[0]}" in capsys.readouterr().err


def test_a_new_table_has_keys_for_named_people_and_begins_when_no_seat_is_free(server):
    answer = server.post_table(ANNA, FRIDA, FREE)
    assert (answer.status, answer.json.keys()) == (201, {"table", "invite", "seats"})
    assert [bool(key) for key in answer.json["seats"]] == [True, False, False]
    assert answer.json["invite"].startswith(f"{server.link.address}/#table={answer.json['table']}&")
    table = server.open(ANNA, FRIDA, FREE)
    assert table.report()["game"] is None
    assert table.move(0, 1, TAKE).error == (409, "The game has not begun yet.")
    assert table.sit_down(" Jörg ").json["seat"] == 2
    assert table.game().setup.names == ("Anna", "Frida", "Jörg")
    assert [table.ask("GET", key=table.keys[seat]).json["seat"] for seat in (0, 2)] == [0, 2]


def test_the_options_reach_the_game_and_keys_stay_in_the_order_of_the_request(server):
    child = {"name": "Ben", "head_start": 10, "switched_off": ["hint"], "colour": "sky"}
    options = {"vincent": True, "commissions": True, "mirror": True, "scenario": "first-game"}
    table = server.open(ANNA, child, start=1, **options)
    setup = table.game().setup
    assert (setup.names, setup.vincent, len(setup.variants)) == (("Ben", "Anna"), True, 2)
    assert setup.scenario == "first-game"
    ben = setup.seats[0]
    assert (ben.head_start, ben.switched_off, ben.colour) == (10, {"hint"}, "sky")
    assert table.ask("GET", key=table.keys[1]).json["seat"] == 0
    scoring = server.open(scoring=["space", None]).game().setup.scoring
    assert (scoring[0].id, len(scoring)) == ("space", 2)
    assert len({server.open(start=None).game().setup.names for _ in range(40)}) == 2


@pytest.mark.parametrize(
    ("players", "options", "words"),
    [
        ([ANNA], {}, "2 to 5 players"),
        ([FREE] * 6, {}, "Field players"),
        ([FREE] * 4, {"vincent": True}, "1 to 3 with Vincent"),
        ([ANNA, ANNA], {}, "Two players are called “Anna”"),
        ([ANNA, {"name": "Vincent"}], {"vincent": True}, "called “Vincent”"),
        ([ANNA, {"name": ""}], {}, "1 to 30 characters"),
        ([ANNA, {"name": "a\nb"}], {}, "control character"),
        ([ANNA, {"computer": "genius"}], {}, "Field players.1.computer"),
        ([ANNA, {"expects": "Anna"}], {}, "Two players are called “Anna”"),
        ([ANNA, BEN | {"expects": "Cem"}], {}, "only a free seat"),
        ([ANNA, {"rival": "pippa"}], {}, "a rival needs"),
        ([ANNA, BEN], {"mirror": "yes"}, "Field mirror"),
        ([ANNA, BEN], {"mirrors": True}, "Field mirrors"),
        ([ANNA, BEN], {"scenario": "none"}, "first-game"),
        ([ANNA, BEN], {"scoring": ["space"]}, "2 to 4 scoring cards"),
        ([ANNA, BEN], {"scoring": ["space", "space"]}, "twice"),
        ([ANNA, BEN], {"start": 2}, "start is not one of the players"),
    ],
)
def test_a_table_that_cannot_be_played_is_refused_with_its_cause(server, players, options, words):
    status, why = server.post_table(*players, **options).error
    assert (status, words in why) == (400, True), why


def test_a_move_is_answered_with_vincents_and_a_repeat_changes_nothing(server):
    table = server.open(ANNA, vincent=True)
    first = table.move(0, 1, {"take": 2})
    assert [[*move] for move in first.json["game"]["moves"]] == [["take"], ["vincent"]]
    assert first.body == table.ask("GET", key=table.keys[0]).body
    assert table.move(0, 1, {"take": 2}).body == first.body
    latest = table.move(0, 3, TAKE)
    assert table.move(0, 1, {"take": 2}).body == latest.body
    assert table.move(0, 2, first.json["game"]["moves"][1]).status == 409
    TableReport.model_validate_json(latest.body)


def test_a_move_sent_many_times_at_once_is_played_once(server):
    table = server.open(ANNA, vincent=True)
    with ThreadPoolExecutor(12) as pool:
        answers = list(pool.map(lambda _: table.move(0, 1, TAKE), range(12)))
    assert {answer.status for answer in answers} == {200}
    assert len(table.game().steps) == 2


def test_each_wrong_move_has_its_status_and_changes_nothing(server):
    table, other = server.open(), server.open()
    table.move(0, 1, TAKE)
    before, good = table.report(), {"number": 2, "move": TAKE}
    for status, answers in {
        400: [
            *(table.post(1, "/moves", body) for body in (b"", b"{", b"\xff", [], {"number": 2})),
            *(table.move(1, number, TAKE) for number in (0, "2", True, 1.5)),
            *(table.move(1, 2, move) for move in ({}, {"take": "0"}, {"take": 0, "vincent": 0})),
        ],
        401: [
            server.ask("POST", f"{table.path}/moves", None, good),
            server.ask("POST", f"{table.path}/moves?key={table.keys[1]}", None, good),
            server.ask("POST", "/api/tables/none/moves", table.keys[1], good),
            *(
                table.ask("POST", "/moves", key, good)
                for key in (other.keys[1], table.invitation.key, server.link.key, "short", "ä" * 22)
            ),
            server.ask("POST", "/api/tables", table.keys[0], {"players": [ANNA, BEN]}),
            table.ask("PUT", "/seats/1", table.keys[0], {}),
            table.ask("DELETE", "", table.keys[0]),
            table.ask("POST", "/seats", table.keys[0], CEM),
        ],
        404: [table.post(1, "/undo")],
        405: [table.ask("GET", "/moves")],
        409: [
            table.move(0, 2, TAKE),
            table.move(1, 1, TAKE),
            table.move(1, 3, TAKE),
            table.move(0, 1, {"take": 1}),
        ],
        422: [table.move(1, 2, move) for move in ({"take": 5}, {"paint": ["a"]}, {"vincent": 0})],
    }.items():
        assert [answer.error[0] for answer in answers] == [status] * len(answers)
    assert table.report() == before


def test_the_view_is_a_game_file_and_at_the_end_the_whole_one(server, tmp_path, capsys):
    table = server.open(commissions=True, mirror=True, vincent=True).play(9)
    (file := tmp_path / "view.json").write_text(json.dumps(table.report()["game"]))
    assert main(["show", "--json", str(file)]) == 0
    assert json.loads(capsys.readouterr().out)["over"] is False
    box = [card.id for card in table.game().state.box]
    assert (table.game().setup.seed, box) == (0, sorted(box))

    setup = table.play().game().setup
    ids = [card.id for card in setup.deck]
    assert setup.seed > 0
    assert ids != [card.id for card in chance.shuffled(components().cards, setup.seed, "deck")]
    assert table.move(0, len(table.game().steps) + 1, TAKE).error == (409, "The game is over.")


def test_waiting_ends_with_the_next_change_or_with_a_heartbeat(server, monkeypatch):
    table = server.open()
    with ThreadPoolExecutor() as pool:
        waiting = table.wait_in(pool, 1, monkeypatch)
        table.move(0, 1, TAKE)
        assert len(game_in(waiting.result().json).steps) == 1
    monkeypatch.setattr(limits, "LONGEST_WAIT", 0.01)
    heartbeat = table.ask("GET", f"?after={table.report()['stamp']}")
    assert (heartbeat.status, heartbeat.body) == (204, b"")


def test_the_computer_plays_in_its_style_from_the_view_and_goes_on_after_a_restart(tmp_path):
    otto = {"name": "Otto", "computer": "skilled", "rival": "otto"}
    with in_a_process(tmp_path) as server:
        table = server.open(ANNA, otto)
        table.move(0, 1, TAKE)
    with in_a_process(tmp_path) as table.server:
        game = table.play().game()
        helpers = psutil.Process(table.server.process.pid).children()
    for number in (n for n, step in enumerate(game.steps) if step.event.seat == 1):
        assert game.moves[number] == styles.choose(game.up_to(number), Level.SKILLED, Rival.OTTO)
    assert helpers
    eventually(lambda: not any(map(_runs, helpers)))


def _runs(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def test_a_computer_whose_process_fails_still_moves(server, monkeypatch):
    monkeypatch.setattr(engine, "COMMAND", [sys.executable, "-c", ""])
    table = server.open(FRIDA, ANNA)
    eventually(lambda: table.report()["turn"] == 1)
    assert len(table.game().steps) == 1
