"""Servers for the tests, and a client that knows only the contract."""

import asyncio
import json
import random
import socket
import subprocess
import sys
import threading
import time
from concurrent.futures import FIRST_COMPLETED, Future, wait
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from typing import NamedTuple
from urllib.parse import urlsplit

import psutil

from kunstwerk_qt.network import limits
from kunstwerk_qt.network.links import KeyLink, Right
from kunstwerk_qt.rules import turns
from kunstwerk_qt.rules.moves import Paint
from kunstwerk_qt.server.running import ServerOptions, serving
from kunstwerk_qt.storage import game_fields, game_file

PATIENCE = 120  # In seconds. It only ends a test that hangs.
ANNA, BEN, CEM, FREE = {"name": "Anna"}, {"name": "Ben"}, {"name": "Cem"}, {}


class Answer(NamedTuple):
    status: int
    headers: dict
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)

    @property
    def error(self):
        assert self.json.keys() == {"error"}
        return self.status, self.json["error"]


class Server:
    def __init__(self, link, process=None):
        self.link, self.process = link, process
        self.place = urlsplit(link.address).hostname, urlsplit(link.address).port

    def ask(self, method, path, key=None, body=None, **headers):
        content = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
        headers = {name.replace("_", "-"): value for name, value in headers.items()}
        if key:
            headers["Authorization"] = f"Bearer {key}"
        with closing(HTTPConnection(*self.place, timeout=PATIENCE)) as connection:
            connection.request(method, path, content, headers)
            answer = connection.getresponse()
            return Answer(answer.status, dict(answer.headers), answer.read())

    def connect(self, sent=b""):
        connection = socket.create_connection(self.place, PATIENCE)
        connection.sendall(sent)
        return connection

    def post_table(self, *players, **options):
        return self.ask("POST", "/api/tables", self.link.key, {"players": players, **options})

    def open(self, *players, **options):
        answer = self.post_table(*(players or (ANNA, BEN)), **options)
        assert answer.status == 201, answer
        opened = answer.json
        return Table(self, opened["table"], opened["seats"], KeyLink.read(opened["invite"]))


class Table:
    def __init__(self, server, table_id, keys, invitation):
        self.server, self.id, self.keys, self.invitation = server, table_id, keys, invitation
        self.path = f"/api/tables/{table_id}"

    def ask(self, method, path="", key=None, body=None, **headers):
        return self.server.ask(
            method, self.path + path, key or self.invitation.key, body, **headers
        )

    def post(self, seat, path, body=None):
        return self.ask("POST", path, self.keys[seat], body)

    def link(self, seat):
        return KeyLink(self.invitation.address, Right.SEAT, self.keys[seat], self.id)

    def for_page(self, method, path, seat=None, body=None, language="en"):
        key = self.invitation.key if seat is None else self.keys[seat]
        path = f"/page/tables/{self.id}{path}"
        return self.server.ask(method, path, key, body, Accept_Language=language)

    def report(self):
        return self.ask("GET").json

    def game(self):
        return game_in(self.report())

    def move(self, seat, number, move):
        return self.post(seat, "/moves", {"number": number, "move": move})

    def sit_down(self, name, **more):
        answer = self.ask("POST", "/seats", body={"name": name, **more})
        if answer.status == 201:
            self.keys[answer.json["seat"]] = answer.json["key"]
        return answer

    def hand_over(self, seat, **body):
        return self.ask("PUT", f"/seats/{seat}", self.server.link.key, body)

    def vote(self, seat, choice):
        choice = choice if isinstance(choice, str) else {"player": choice[0], "painting": choice[1]}
        among = len(self.report()["vote"]["candidates"])
        return self.post(seat, "/votes", {"choice": choice, "among": among})

    def arrive(self, seat):
        return self.ask("GET", "?after=", self.keys[seat])

    def wait_in(self, pool, seat, monkeypatch):
        """Returns the future answer to a wait for news, once the server holds that request."""
        for name, value in {"DEVICES_PER_SEAT": 1, "LONGEST_WAIT": 1000, "PRESENCE": 1000}.items():
            monkeypatch.setattr(limits, name, value)
        after = f"?after={self.arrive(seat).json['stamp']}"
        both = [pool.submit(self.ask, "GET", after, self.keys[seat]) for _ in range(2)]
        (refused,), (held,) = wait(both, return_when=FIRST_COMPLETED)
        assert refused.result().status == 429
        return held

    def play(self, moves=1000, seed=0, seats=None):
        """Makes random moves for these seats, or for all, until another person is to move."""
        chance, report = random.Random(seed), self.report()
        while moves and (seat := report["turn"]) is not None:
            if report["seats"][seat]["computer"]:
                self.ask("GET", f"?after={report['stamp']}")
                report = self.report()
            elif seats is not None and seat not in seats:
                break
            else:
                game, moves = game_in(report), moves - 1
                answer = self.move(seat, len(game.steps) + 1, random_move(game, chance))
                assert answer.status == 200, answer
                report = answer.json
        return self

    def collect(self, rounds):
        """Lets everybody take the free card so many times."""
        for _ in range(rounds * len(self.keys)):
            game = self.game()
            assert self.move(game.state.seat, len(game.steps) + 1, {"take": 0}).status == 200
        return self


def game_in(report):
    return game_file.from_text(json.dumps(report["game"])).game


def random_move(game, chance):
    legal = list(turns.legal_moves(game.state))
    paints = chance.choice(sorted({isinstance(move, Paint) for move in legal}))
    return game_fields.of_move(chance.choice([m for m in legal if isinstance(m, Paint) == paints]))


def eventually(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


@contextmanager
def in_a_thread(data, port=0, **options):
    """A server in this process, so that a test can change its limits."""
    started = Future()

    async def serve():
        try:
            async with serving(ServerOptions("127.0.0.1", (port,), data, **options)) as link:
                started.set_result((link, asyncio.get_running_loop(), ending := asyncio.Event()))
                await ending.wait()
        except Exception as error:
            started.set_exception(error)

    thread = threading.Thread(target=lambda: asyncio.run(serve()))
    thread.start()
    link, loop, ending = started.result(PATIENCE)
    try:
        yield Server(link)
    finally:
        loop.call_soon_threadsafe(ending.set)
        thread.join()


@contextmanager
def in_a_process(data, *arguments, within=(), log=None):
    command = [*within, sys.executable, "-m", "kunstwerk_qt", "serve", "--port", "0", "--data"]
    command += [data, *map(str, arguments)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=log, text=True) as process:
        try:
            printed = process.stdout.readline()
            assert printed == f"{KeyLink.read(printed)}\n"
            yield Server(KeyLink.read(printed), process)
        finally:
            process.kill()


def interpreter(process_id):
    """Returns the process that runs the code. On Windows, a launcher starts it and a console."""
    process = psutil.Process(process_id)
    if sys.platform == "win32" and sys.prefix != sys.base_prefix:
        return max(process.children(), key=lambda child: child.memory_info().rss)
    return process


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]
