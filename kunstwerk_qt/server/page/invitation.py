"""Finds the address that guests can reach, and makes a link's QR code."""

import socket
from contextlib import suppress
from ipaddress import ip_address

import segno

from kunstwerk_qt.network.links import address_of, host_of, port_of
from kunstwerk_qt.server.page import shapes

ANYWHERE_ELSE = "192.0.2.1", 9  # It is set aside for examples, so it has the default route.


def for_guests(used: str, fragment: str, listens_everywhere: bool) -> shapes.ShownInvitation:
    """Returns a link to the address that a browser has used, or else to one that others reach."""
    private = _is_loopback(host_of(used))
    if private and listens_everywhere and (number := home_network_address()):
        used, private = address_of(number, port_of(used)), False
    link = f"{used}/#{fragment}"
    rows = segno.make_qr(link, error="m").matrix_iter()
    return shapes.ShownInvitation(link, not private, ["".join(map(str, row)) for row in rows])


def home_network_address() -> str | None:
    """Asks the system which private address it would send from. Nothing is sent."""
    with suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as probe:
        probe.connect(ANYWHERE_ELSE)
        number: str = probe.getsockname()[0]
        return None if ip_address(number).is_global else number
    return None


def _is_loopback(host: str) -> bool:
    with suppress(ValueError):
        return ip_address(host).is_loopback
    return host == "localhost"
