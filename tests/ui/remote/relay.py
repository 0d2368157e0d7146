"""A relay on loopback whose connections can die in silence, as after a change of network."""

import select
import socket
import threading
from contextlib import contextmanager, suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer


class Relay(ThreadingTCPServer):
    def __init__(self, target):
        super().__init__(("127.0.0.1", 0), _Connection)
        self.target, self.port = target, self.server_address[1]
        self.era, self.closed = 0, threading.Event()

    def forget_connections(self):
        """Those that are open stay so, and carry nothing more. New ones work."""
        self.era += 1


class _Connection(BaseRequestHandler):
    def handle(self):
        relay, era = self.server, self.server.era
        with suppress(OSError), socket.create_connection(("127.0.0.1", relay.target)) as onward:
            other = {self.request: onward, onward: self.request}
            while not relay.closed.is_set():
                for end in select.select(list(other), [], [], 0.05)[0]:
                    if era != relay.era:
                        relay.closed.wait()
                        return
                    if not (data := end.recv(65536)):
                        return
                    other[end].sendall(data)


@contextmanager
def relay_to(port):
    with Relay(port) as relay:
        threading.Thread(target=relay.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield relay
        finally:
            relay.closed.set()
            relay.shutdown()
