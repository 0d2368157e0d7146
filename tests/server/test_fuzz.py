"""Whatever is sent, the server answers with a clear error or does what a sound request asks."""

import json
import random
import socket
from contextlib import suppress

import pytest

from kunstwerk_qt.network import limits
from kunstwerk_qt.server import engine
from tests.garbling import garbled_bytes, garbled_value
from tests.server.serving import ANNA, BEN, FREE, random_move

REQUESTS = 500


@pytest.fixture(autouse=True)
def no_failure_is_logged(monkeypatch, caplog):
    monkeypatch.setattr(limits, "BURST", 10**6)
    monkeypatch.setattr(limits, "LONGEST_WAIT", 0.01)
    monkeypatch.setattr(engine, "COMMAND", ["no such program"])  # The baseline stands in.
    yield
    assert [
        own.getMessage() for own in caplog.get_records("call") if own.levelname != "WARNING"
    ] == []


def sound_requests(server, chance):
    lobby, over = server.open(ANNA, FREE, FREE, FREE), server.open().play()
    running = server.open(commissions=True, mirror=True).play(10)
    game, host = running.game(), server.link.key
    rival = {"name": "Otto", "computer": "novice", "rival": "otto", "colour": "sky"}
    child = {"name": "Ben", "head_start": 5, "switched_off": ["hint"]}
    new = {
        "players": [child, rival, {"expects": "Cem"}],
        "vincent": True,
        "mirror": True,
        "start": 0,
    }
    move = {"number": len(game.steps) + 1, "move": random_move(game, chance)}
    paint = {"paint": ["fox", "owl", "sun"], "background": "sea", "mirrored": "fox", "title": "A"}
    page = f"/page/tables/{running.id}"
    return [lobby, over, running], [
        ("POST", "/api/tables", host, new | {"scoring": ["space", None]}),
        ("POST", "/api/tables", host, {"players": [ANNA, BEN], "scenario": "first-game"}),
        ("POST", f"{lobby.path}/seats", lobby.invitation.key, {"name": "Cem", "claim": "c" * 22}),
        ("PUT", f"{lobby.path}/seats/1", host, {"computer": None}),
        ("POST", f"{running.path}/moves", running.keys[game.state.seat], move),
        ("POST", f"{running.path}/moves", running.keys[game.state.seat], move | {"move": paint}),
        ("POST", f"{running.path}/aids", running.keys[0], {"aid": "hint"}),
        ("POST", f"{over.path}/titles", over.keys[0], {"painting": 1, "title": "Sea"}),
        (
            "POST",
            f"{over.path}/votes",
            over.keys[0],
            {"choice": {"player": 1, "painting": 0}, "among": 6},
        ),
        ("POST", f"{over.path}/votes", over.keys[1], {"choice": "count", "among": 6}),
        ("GET", f"{running.path}?after=0", running.keys[0], {}),
        ("GET", f"{page}/display?after=0", running.keys[0], {}),
        ("GET", f"{page}/previews?with={game.state.market[0].card.id}", running.keys[0], {}),
        ("GET", f"{page}/arrangement?background=sea", running.keys[0], {}),
        ("POST", f"{page}/invitation", running.keys[0], {"fragment": f"table=a&seat={host}"}),
    ]


@pytest.mark.endurance(short=2, long=100)
def test_garbled_bodies(server, seed):
    chance, statuses = random.Random(seed), set()
    tables, requests = sound_requests(server, chance)
    for _ in range(REQUESTS):
        method, path, key, body = chance.choice(requests)
        content = json.dumps(garbled_value(body, chance)).encode()
        answer = server.ask(
            method, path, key, garbled_bytes(content, chance) if chance.random() < 0.3 else content
        )
        assert answer.status < 500, content
        assert answer.status < 400 or 0 < len(answer.error[1]) < 600
        statuses.add(answer.status)
    assert statuses >= {200, 201, 400}
    assert [table.ask("GET").status for table in tables] == [200] * 3
    assert tables[2].play().game().state.over


@pytest.mark.endurance(short=1, long=100)
def test_garbled_lines_and_headers(server, seed):
    chance, statuses = random.Random(seed), set()
    tables, requests = sound_requests(server, chance)
    for _ in range(REQUESTS):
        method, path, key, body = chance.choice(requests)
        content = json.dumps(body)
        request = (
            f"{method} {path} HTTP/1.1\r\nHost: localhost:80\r\nOrigin: http://localhost:80\r\n"
            f"Authorization: Bearer {key}\r\nContent-Length: {len(content)}\r\n"
            f"Connection: close\r\n\r\n{content}"
        )
        with (
            suppress(OSError),
            server.connect(garbled_bytes(request.encode(), chance)) as connection,
        ):
            connection.settimeout(0.05)  # A request that is cut off is waited for.
            statuses.add(connection.recv(12)[9:])
            connection.shutdown(socket.SHUT_RDWR)
    assert not {status for status in statuses if status.startswith(b"5")}
    assert [table.ask("GET").status for table in tables] == [200] * 3
