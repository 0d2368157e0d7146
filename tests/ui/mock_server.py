"""A server that says whatever a test wants."""

import atexit
import json
import threading
import time
from contextlib import ExitStack, contextmanager, suppress
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from kunstwerk_qt.network.ticket import Ticket
from kunstwerk_qt.ui.files.tickets import TicketFile
from tests.ui.driver import breathe, until
from tests.ui.guest_driver import in_touch


@contextmanager
def stranger(answer):
    """A server whose `answer` gives a status, headers and a body, or None to hang up."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            if reply := answer(self):
                status, headers, body = reply
                with suppress(OSError):
                    self.send_response(status)
                    for name, value in {"Content-Length": len(body), **headers}.items():
                        self.send_header(name, value)
                    self.end_headers()
                    self.wfile.write(body)

        do_POST = do_GET

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


def as_json(value, status=200):
    return status, {}, json.dumps(value).encode()


@cache
def _steady_server():
    """Returns its address, which stays the same for all windows, and its reports by table."""
    reports, stack = {}, ExitStack()

    def answer(request):
        table, _, stamp = request.path.rpartition("/")[2].partition("?after=")
        if stamp:
            time.sleep(1)
            return 204, {}, b""
        return as_json(reports[table])

    atexit.register(stack.close)
    return stack.enter_context(stranger(answer)), reports


def host_at(ui, report, playing=True):
    """Continues as the host of a table that always reports the same."""
    address, reports = _steady_server()
    report = report if playing else report | {"seat": None}
    reports[table := report["stamp"] + "room" * (not playing)] = report
    keys = {"keys": {"s" * 22: 0} if playing else {}, "invitation": "i" * 22, "host_key": "h" * 22}
    file = TicketFile(ui.window.controller._paths.tables / f"{table}.json")
    file.write(Ticket(address=address, table=table, **keys))
    file.release()
    ui.window.controller.resume(ui.recent_games()[0])
    until(lambda: in_touch(ui) and bool(ui.match) == bool(report["game"]))
    breathe()
