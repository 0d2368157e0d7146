"""Host, Origin, size and rate, the stated limits, and clients that are slow or silent."""

import gzip
import json
import socket
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from kunstwerk_qt.network import limits
from kunstwerk_qt.network.links import KeyLink
from kunstwerk_qt.network.refusals import Refusal
from kunstwerk_qt.server import engine, guard
from kunstwerk_qt.server.doorway import Doorway
from tests.server.serving import (
    ANNA,
    BEN,
    FREE,
    PATIENCE,
    Server,
    eventually,
    free_port,
    in_a_thread,
)
from tests.support import ROOT

TAKE = {"number": 1, "move": {"take": 0}}


def head(table, method, path, key, *more):
    lines = (
        f"{method} {table.path}{path} HTTP/1.1",
        "Host: localhost",
        f"Authorization: Bearer {key}",
    )
    return "\r\n".join([*lines, *more, "", ""]).encode()


@pytest.mark.parametrize("path", ["/", "/api/tables/x", "/nothing"])
def test_a_foreign_host_or_origin_is_refused_everywhere(server, path):
    own = server.link.address
    hosts = "rebound.example", "localhost.example", "127.0.0.1.example:80", "localhost:80@a", ""
    origins = "http://other.example", "null", "http://127.0.0.1:1", f"{own}.example", ""
    answers = [server.ask("GET", path, Host=host) for host in hosts]
    answers += [server.ask("GET", path, Origin=origin) for origin in origins]
    assert {answer.error for answer in answers} == {(403, Refusal.FOREIGN)}
    assert server.ask("GET", path, Origin=own).status != 403
    assert server.ask("GET", path, Host="LOCALHOST:9", Origin="http://localhost:9").status != 403


def test_behind_a_proxy_the_public_address_is_known_and_stands_in_the_links(tmp_path):
    port = free_port()
    with in_a_thread(tmp_path, port, url="https://games.example/art") as public:
        assert public.link.address == "https://games.example/art"
        server = Server(KeyLink.read(f"http://127.0.0.1:{port}/#host={public.link.key}"))
        table = server.open()
        assert table.invitation.address == public.link.address
        assert table.ask("GET", Host="games.example", Origin="https://games.example").status == 200
        assert table.ask("GET", Host="games.example", Origin="https://art.example").status == 403


def test_64_kib_are_read_and_more_is_refused_however_it_is_sent(server):
    table = server.open()
    fitting = json.dumps(TAKE).encode().ljust(64 * 1024)
    assert table.post(0, "/moves", fitting + b" ").error == (413, Refusal.TOO_LARGE)
    announced = head(table, "POST", "/moves", table.keys[0], f"Content-Length: {10**12}")
    chunked = head(table, "POST", "/moves", table.keys[0], "Transfer-Encoding: chunked")
    for request in (announced, chunked + (b"8000\r\n" + b" " * 0x8000 + b"\r\n") * 3):
        with server.connect(request) as connection:
            assert connection.recv(12) == b"HTTP/1.1 413"
    packed = table.ask(
        "POST", "/moves", table.keys[0], gzip.compress(fitting), Content_Encoding="gzip"
    )
    assert (packed.status, table.game().steps) == (400, ())
    assert table.post(0, "/moves", fitting).status == 200


def test_each_key_has_its_own_rate_and_wrong_keys_share_one(server, monkeypatch):
    table = server.open()
    monkeypatch.setattr(limits, "BURST", 4.5)
    monkeypatch.setattr(limits, "REQUESTS_PER_SECOND", 1e-6)
    wrong = [table.ask("GET", key=letter * 22).status for letter in "abcdefg"]
    own = [table.ask("GET", key=table.keys[0]) for _ in range(7)]
    assert wrong == [401] * 5 + [429] * 2
    assert [answer.status for answer in own] == [200] * 5 + [429] * 2
    assert (own[-1].error[1], own[-1].headers["Retry-After"]) == (Refusal.TOO_FAST, "1")
    assert table.ask("GET", key=table.keys[1]).status == 200


def test_the_stated_rate_is_kept_up_for_good_and_senders_are_forgotten(monkeypatch):
    now, rate = 0.0, guard.RateLimit()
    monkeypatch.setattr(guard, "monotonic", lambda: now)
    for _ in range(599):
        rate.charge("Anna")
    for _ in range(1000):
        now += 1 / 30
        rate.charge("Anna")
    with pytest.raises(Refusal):
        for _ in range(3):
            rate.charge("Anna")
    for sender in range(guard.MOST_SENDERS + 5):
        rate.charge(sender)
    assert len(rate._paid_at) == guard.MOST_SENDERS


def test_a_full_server_refuses_a_table_and_a_rematch_until_there_is_room(server, monkeypatch):
    monkeypatch.setattr(limits, "TABLES", 2)
    finished, other = server.open().play(), server.open()
    refusals = server.post_table(ANNA, BEN), finished.post(0, "/rematch")
    assert {answer.error for answer in refusals} == {(429, Refusal.TOO_MANY_TABLES)}
    other.ask("DELETE", key=server.link.key)
    assert finished.post(0, "/rematch").json["rematch"]


@pytest.mark.parametrize("limit", ["WATCHERS", "DEVICES_PER_SEAT"])
def test_too_many_devices_with_one_key_are_refused_and_keep_no_player_out(
    server, monkeypatch, limit
):
    for name, value in {limit: 2, "LONGEST_WAIT": PATIENCE, "PRESENCE": PATIENCE}.items():
        monkeypatch.setattr(limits, name, value)
    table = server.open()
    key = table.invitation.key if limit == "WATCHERS" else table.keys[1]
    table.arrive(0)
    after = f"?after={table.arrive(1).json['stamp']}"
    with ThreadPoolExecutor(3) as pool:
        waiting = [pool.submit(table.ask, "GET", after, key) for _ in range(3)]
        eventually(lambda: any(own.done() for own in waiting))
        assert table.arrive(0).status == table.post(0, "/moves", TAKE).status == 200
    assert sorted(own.result().status for own in waiting) == [200, 200, 429]


def test_a_full_queue_of_computers_refuses_what_would_lengthen_it(server, monkeypatch):
    monkeypatch.setattr(engine, "COMMAND", [sys.executable, "-c", "input(); input()"])
    monkeypatch.setattr(limits, "WAITING_COMPUTERS", 1)
    computer = {"computer": "master"}
    people, mixed = server.open(), server.open(ANNA, computer)
    server.open(computer, ANNA)
    eventually(lambda: server.post_table(computer, ANNA).status == 429)
    assert mixed.post(0, "/moves", TAKE).error == (429, Refusal.TOO_MANY_COMPUTERS)
    assert mixed.game().steps == ()
    assert people.post(0, "/moves", TAKE).status == 200


def test_connections_beyond_the_limit_are_told_so_and_free_again_when_closed(server, monkeypatch):
    monkeypatch.setattr(limits, "CONNECTIONS", 3)
    with server.connect(), server.connect(), server.connect():
        assert server.ask("GET", "/").error == (429, Refusal.TOO_MANY_CONNECTIONS)
    eventually(lambda: server.ask("GET", "/").status == 200)


def test_one_address_cannot_take_all_connections_unless_it_is_a_proxy_on_this_computer():
    doorway = Doorway(None)
    assert sum(doorway.admit("192.0.2.7") for _ in range(300)) == 250
    assert sum(doorway.admit("127.0.0.1") for _ in range(300)) == 300
    assert doorway.admit("192.0.2.8")
    doorway.let_out("192.0.2.7")
    assert doorway.admit("192.0.2.7")


def stalled_requests(table):
    body = head(table, "POST", "/moves", table.keys[0], "Content-Length: 50") + b'{"number"'
    return [
        b"",
        b"GET / HT",
        b"GET / HTTP/1.1\r\nHost: localhost\r\n\r\nGET / HTTP/1.1\r\nHo",
        body,
    ]


def test_a_game_goes_on_beside_clients_that_stall_or_never_read(server):
    table = server.open()
    with ExitStack() as stack:
        for request in stalled_requests(table) * 10:
            stack.enter_context(server.connect(request))
        deaf = stack.enter_context(socket.socket())
        deaf.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        deaf.connect(server.place)
        deaf.sendall(head(table, "GET", "?after=", table.invitation.key) * 300)
        assert table.play().game().state.over


def test_a_connection_that_stalls_is_closed(tmp_path, monkeypatch):
    with in_a_thread(tmp_path) as server:
        table = server.open(ANNA, FREE)
    monkeypatch.setattr(limits, "SILENCE", 0.2)
    with in_a_thread(tmp_path) as server, ExitStack() as stack:
        connections = [stack.enter_context(server.connect(own)) for own in stalled_requests(table)]
        said = [stack.enter_context(own.makefile("rb")).read()[:12] for own in connections]
    assert said[:2] == [b"", b""]
    assert said[3] in (b"HTTP/1.1 400", b"")


def test_the_manual_states_each_limit():
    manual = (ROOT / "docs" / "server.md").read_text("utf-8")
    stated = (
        f"{value:,}"
        for name, value in vars(limits).items()
        if name.isupper() and name != "REQUEST_BYTES"
    )
    assert [figure for figure in (*stated, "64 KiB") if f" {figure} " not in manual] == []
