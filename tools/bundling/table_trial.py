"""Uses a download as a server, as a host and as a guest. All of it stays on loopback."""

import json
import socket
import subprocess
from pathlib import Path
from typing import Any
from urllib.request import ProxyHandler, Request, build_opener

import psutil

from kunstwerk_qt.network.links import KeyLink, port_of
from kunstwerk_qt.network.ticket import Ticket
from tools.bundling.trial import PATIENCE, Installation, expect, is_active, press, until

TLS_HANDSHAKE = b"\x16"


def try_tables(download: Installation) -> None:
    """It needs the settings that `try_window` has left."""
    (settings,) = download.home.rglob("kunstwerk/settings.json")
    (records,) = download.home.rglob("kunstwerk/records.sqlite3")
    earlier, tickets = settings.read_bytes(), records.with_name("tables")
    seating = {"names": ["Jörg", "", "Frida"], "computers": [None, None, "master"], "start": 0}
    settings.write_text(
        json.dumps(seating | {"guests": [False, True], "table_address": "127.0.0.1"})
    )
    _host(download, tickets)
    _join(download, tickets)
    _begin_https(download, tickets)
    settings.write_bytes(earlier)
    expect("nothing has gone wrong at a table", not any(download.home.rglob("errors.log")))


def _host(download: Installation, tickets: Path) -> None:
    with download.opened("Kunstwerk"):
        press("ctrl+n", "Return", "Return")  # The first shows the focus, on “Invite guests”.
        until("the table", lambda: any(tickets.glob("*.json")))
        (file,) = tickets.glob("*.json")
        ticket = Ticket.model_validate_json(file.read_bytes())
        key = _ask(f"{ticket.url}/seats", ticket.invitation, {"name": "Zoë"})["key"]
        _take_a_card(ticket.url, key)
        _ask(f"{ticket.url}/moves", key, {"number": 2, "move": {"take": 0}})
        until("the master's move", lambda: _ask(ticket.url, key)["turn"] == 0)
        _read_the_page(ticket, key)
    with socket.socket() as probe:
        closed = probe.connect_ex(("127.0.0.1", port_of(ticket.address)))
    expect("it hosts a guest and a computer, and its port closes with it", closed)
    file.unlink()


def _join(download: Installation, tickets: Path) -> None:
    command = [*download.command_line, "serve", "--port", "0", "--data", "Tische"]
    with subprocess.Popen(
        command,
        cwd=download.home,
        env=download.environment,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
    ) as server:
        try:
            host = KeyLink.read(server.stdout.readline().decode())
            players = [{"name": "Jörg"}, {"name": "Zoë"}]
            opened = _ask(f"{host.address}/api/tables", host.key, {"players": players})
            own, other = opened["seats"]
            ticket = Ticket(address=host.address, table=opened["table"], keys={own: 0})
            (file := tickets / "guest.json").write_text(ticket.model_dump_json(), "utf-8")
            with download.opened("Kunstwerk"):
                press("Return", "Return")  # The first shows the focus, on “Continue”.
                _take_a_card(ticket.url, other)
            expect("`serve` keeps a table, and the window plays at it", file.exists())
            file.unlink()
        finally:
            for process in (*psutil.Process(server.pid).children(recursive=True), server):
                process.kill()


def _begin_https(download: Installation, tickets: Path) -> None:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.settimeout(PATIENCE)
        address = f"https://127.0.0.1:{listener.getsockname()[1]}"
        ticket = Ticket(address=address, table="far", invitation="i" * 22)
        (file := tickets / "far.json").write_text(ticket.model_dump_json(), "utf-8")
        with download.opened("Kunstwerk"), listener.accept()[0] as caller:
            expect("it speaks TLS", caller.recv(1) == TLS_HANDSHAKE)
    file.unlink()


def _read_the_page(ticket: Ticket, key: str) -> None:
    """Asks for what a phone would, so that nothing of it can be missing from a download."""
    table = f"{ticket.address}/page/tables/{ticket.table}"
    for file in ("", "scripts/table/play.js", "art/pieces/frame.webp", "sounds/turn.wav"):
        with build_opener(ProxyHandler({})).open(f"{ticket.address}/{file}", timeout=PATIENCE):
            pass
    code = _ask(f"{table}/invitation", key, {"fragment": f"table={ticket.table}&seat={key}"})
    # With the seat's key, Zoë would count as present, and the window would ask before it closes.
    worded = _ask(f"{table}/display", ticket.invitation)["game"]["log"][1].startswith("Zoë nimmt")
    expect("it serves the page", worded and code["modules"] and _ask(f"{table}/previews", key))


def _take_a_card(url: str, others_key: str) -> None:
    def has_moved() -> bool:
        press("1", "Return")
        return _ask(url, others_key)["turn"] == 1

    until("the window's turn", lambda: is_active("Your turn"))
    until("the window's move", has_moved)


def _ask(url: str, key: str | None, body: object = None) -> dict[str, Any]:
    content = None if body is None else json.dumps(body).encode()
    request = Request(url, content, {"Authorization": f"Bearer {key}", "Accept-Language": "de"})
    with build_opener(ProxyHandler({})).open(request, timeout=PATIENCE) as answer:
        return json.load(answer)
