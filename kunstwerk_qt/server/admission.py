"""Finds out whose key a request has, and charges the request to that sender's rate."""

import re
import secrets
from typing import NamedTuple

from aiohttp import web

from kunstwerk_qt.network.links import KEY, Right
from kunstwerk_qt.network.refusals import Refusal
from kunstwerk_qt.server.guard import RateLimit
from kunstwerk_qt.server.house import House
from kunstwerk_qt.server.room import Room

_BEARER = re.compile(rf"(?i:bearer) +({KEY})")


class Admitted(NamedTuple):
    """Somebody who has a key to a table. An invitation has no seat."""

    room: Room
    key: str
    seat: int | None


class Admission:
    """Checks keys and rates. Wrong keys share one rate, so they cannot use up a guest's."""

    def __init__(self, house: House, host_key: str) -> None:
        self._house, self._host_key = house, host_key
        self._rate = RateLimit()

    def check_host(self, request: web.Request) -> None:
        right = secrets.compare_digest(key := key_of(request), self._host_key)
        self._rate.charge((request.remote, key if right else None))
        if not right:
            raise Refusal(Refusal.WRONG_KEY)

    async def to_table(self, request: web.Request, *rights: Right) -> Admitted:
        key = key_of(request)
        try:
            room = await self._house.room(request.match_info["table"])
            seat = room.table.seat_of(key)
            if (Right.INVITATION if seat is None else Right.SEAT) not in rights:
                raise Refusal(Refusal.WRONG_KEY)
        except Refusal:
            self._rate.charge((request.remote, None))
            raise
        self._rate.charge((request.remote, key))
        return Admitted(room, key, seat)


def key_of(request: web.Request) -> str:
    found = _BEARER.fullmatch(request.headers.get("Authorization", ""))
    return found[1] if found else ""
