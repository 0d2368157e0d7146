"""The addresses at which this computer could host a table."""

import re
from collections.abc import Iterable
from ipaddress import IPv4Address
from typing import NamedTuple

from PySide6.QtNetwork import QAbstractSocket, QNetworkInterface

LOOPBACK = "127.0.0.1"
Flag, Medium = QNetworkInterface.InterfaceFlag, QNetworkInterface.InterfaceType
# Containers, virtual machines and VPNs often pass for Ethernet, so their names have to tell.
_VIRTUAL = re.compile(
    r"^(docker|br-|bridge|veth|virbr|vmnet|vbox|lx[cd]|podman|cni|tun|tap|utun|wg|zt|ppp)"
    r"|tailscale|vpn|virtual|vmware|wsl|wireguard|zerotier|hamachi",
    re.IGNORECASE,
)


class Address(NamedTuple):
    """An IPv4 address of this computer, with its interface."""

    number: str
    interface: str
    physical: bool  # The system takes the interface for Wi-Fi or Ethernet.


def of_this_computer() -> list[Address]:
    """Returns the addresses, the likeliest to reach the family first."""
    running = Flag.IsUp | Flag.IsRunning
    return ranked(
        Address(
            entry.ip().toString(),
            own.humanReadableName(),
            own.type() in (Medium.Wifi, Medium.Ethernet),
        )
        for own in QNetworkInterface.allInterfaces()
        if own.flags() & running == running
        for entry in own.addressEntries()
        if entry.ip().protocol() == QAbstractSocket.NetworkLayerProtocol.IPv4Protocol
    )


def ranked(addresses: Iterable[Address]) -> list[Address]:
    """Sorts home networks first. A public address comes after loopback, so it is never chosen."""

    def rank(address: Address) -> tuple[bool, ...]:
        number = IPv4Address(address.number)
        virtual = not address.physical or bool(_VIRTUAL.search(address.interface))
        usual = address.number.startswith("192.168.")
        return number.is_global, number.is_loopback, number.is_link_local, virtual, not usual

    others = (own for own in addresses if not IPv4Address(own.number).is_loopback)
    return sorted([*others, Address(LOOPBACK, "", False)], key=rank)


def first_available(*wanted: str | None) -> str:
    """Returns the first wanted address that this computer still has, or else its likeliest."""
    numbers = [own.number for own in of_this_computer()]
    return next((own for own in wanted if own and own in numbers), numbers[0])


def is_public(number: str) -> bool:
    return IPv4Address(number).is_global
