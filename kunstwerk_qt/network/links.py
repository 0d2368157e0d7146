"""The links that carry keys. A key stands in the fragment, which no browser sends."""

import re
from dataclasses import dataclass
from enum import StrEnum
from typing import Self
from urllib.parse import parse_qsl, urlsplit

from kunstwerk_qt.message import QT_TRANSLATE_NOOP, KunstwerkError

DEFAULT_PORT = 8733
KEY, TABLE_ID = r"[A-Za-z0-9_-]{22,64}", r"[a-z0-9]{1,24}"
ADDRESS = r"https?://([a-zA-Z0-9._-]+|\[[0-9a-fA-F:.]+\])(:[0-9]{1,5})?(/[a-zA-Z0-9._~-]+)*"
LONGEST_PASTE = 2000
_IN_TEXT = re.compile(rf"(?i:({ADDRESS}))/?(#[\w=&-]*)?", re.ASCII)
# A browser hides “http://”. Only a number is surely meant as that, and not as HTTPS.
_BARE_NUMBER = re.compile(r"(?<![\w/.])(?=\d+\.\d+\.\d+\.\d+:\d+)")


class BadLink(KunstwerkError):
    """Why a pasted text is of no use as a link."""

    NO_LINK = QT_TRANSLATE_NOOP(
        "Message", "This is not a Kunstwerk link. Copy all of it, from “http” to its end."
    )
    CUT_OFF = QT_TRANSLATE_NOOP("Message", "The end of this link is missing. Copy it once more.")
    SEVERAL = QT_TRANSLATE_NOOP("Message", "These are several links. Copy only one of them.")
    FOR_HOSTS = QT_TRANSLATE_NOOP(
        "Message", "This link opens new tables. Paste it in New game, under More options."
    )
    FOR_GUESTS = QT_TRANSLATE_NOOP(
        "Message", "This link leads to one table. A server’s own link has “#host=” in it."
    )


class Right(StrEnum):
    """What a link's key allows: to open tables, to sit down or watch, or to move for a seat."""

    HOST = "host"
    INVITATION = "invite"
    SEAT = "seat"


@dataclass(frozen=True)
class KeyLink:
    """A server's address with a key, and the table that the key is for."""

    address: str  # It has no slash at its end.
    right: Right
    key: str
    table: str = ""

    @classmethod
    def read(cls, pasted: str) -> Self:
        """Finds the link in a pasted text, which may be a whole message. Raises BadLink."""
        text = _BARE_NUMBER.sub("http://", pasted[:LONGEST_PASTE].replace("&amp;", "&"))
        addresses = {each[0]: each[1] for each in _IN_TEXT.finditer(text)}
        found = {whole: own for whole, own in addresses.items() if re.search("#.*=", whole)}
        if len(found) != 1:
            none = BadLink.CUT_OFF if addresses else BadLink.NO_LINK
            raise BadLink(BadLink.SEVERAL if found else none)
        ((whole, address),) = found.items()
        fields = dict(parse_qsl(whole.partition("#")[2]))
        right = next((each for each in Right if each in fields), None)
        table = "" if right is Right.HOST else fields.get("table", "")
        if not (right and re.fullmatch(KEY, fields[right])):
            raise BadLink(BadLink.CUT_OFF)
        if right is not Right.HOST and not re.fullmatch(TABLE_ID, table):
            raise BadLink(BadLink.NO_LINK)
        try:
            return cls(plain_address(address), right, fields[right], table)
        except ValueError as error:
            raise BadLink(BadLink.NO_LINK) from error

    def __str__(self) -> str:
        table = f"table={self.table}&" if self.table else ""
        return f"{self.address}/#{table}{self.right}={self.key}"


def plain_address(url: str) -> str:
    """Returns a server's address as a browser would spell it. Raises ValueError if it is none."""
    parts = urlsplit(url.rstrip("/"))
    usual = {"http": 80, "https": 443}.get(parts.scheme)
    host = parts.netloc.lower().removesuffix(f":{usual}" if parts.port == usual else "")
    address = parts._replace(netloc=host).geturl()
    if not re.fullmatch(ADDRESS, address):
        raise ValueError(url)
    return address


def address_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def host_of(address: str) -> str:
    """Returns the server's name or number, to show to a player."""
    return urlsplit(address).hostname or ""


def port_of(address: str) -> int:
    return urlsplit(address).port or 80
