"""The server's requests. docs/server-requests.md describes them."""

import asyncio
from collections.abc import Callable

from aiohttp import web

from kunstwerk_qt.network import requests
from kunstwerk_qt.network.answers import OpenedTable, SeatKey
from kunstwerk_qt.network.links import KeyLink, Right
from kunstwerk_qt.rules.state import PaintingPlace
from kunstwerk_qt.server import bodies, opening
from kunstwerk_qt.server.admission import Admission, Admitted
from kunstwerk_qt.server.computers import Computers
from kunstwerk_qt.server.house import House
from kunstwerk_qt.server.room import Room
from kunstwerk_qt.server.table import Table, new_key


class Api:
    """Passes what each admitted request asks for on to the house."""

    def __init__(
        self, house: House, computers: Computers, admission: Admission, url: str | None
    ) -> None:
        """`url` is the address for links. Without it, they have the one that the host has used."""
        self._house, self._computers, self._url = house, computers, url
        self._admission = admission

    def routes(self, root: str) -> list[web.RouteDef]:
        table = f"{root}/tables/{{table}}"
        return [
            web.post(f"{root}/tables", self._open),
            web.get(table, self._report, allow_head=False),
            web.delete(table, self._remove),
            web.post(f"{table}/seats", self._sit_down),
            web.put(f"{table}/seats/{{seat:[0-9]}}", self._hand_over),
            web.post(f"{table}/moves", self._move),
            web.post(f"{table}/aids", self._note_aid),
            web.post(f"{table}/titles", self._give_title),
            web.post(f"{table}/votes", self._vote),
            web.post(f"{table}/rematch", self._rematch),
        ]

    async def _open(self, request: web.Request) -> web.Response:
        self._admission.check_host(request)
        table, keys = opening.opened(await bodies.read(request, requests.NewTable))
        await asyncio.shield(self._house.open(self._computers.check_room_for(table)))
        address = self._url or f"http://{request.host}"
        link = KeyLink(address, Right.INVITATION, table.invitation, table.id)
        return bodies.answer(OpenedTable(table=table.id, invite=str(link), seats=keys), 201)

    async def _remove(self, request: web.Request) -> web.Response:
        self._admission.check_host(request)
        room = await self._house.room(request.match_info["table"])
        await asyncio.shield(self._house.remove(room.table.id))
        return web.Response(status=204)

    async def _hand_over(self, request: web.Request) -> web.Response:
        self._admission.check_host(request)
        room, seat = (
            await self._house.room(request.match_info["table"]),
            int(request.match_info["seat"]),
        )
        wish = await bodies.read(request, requests.HandOver)
        table = await self._change(room, lambda table: table.handed_over(seat, wish.computer))
        return bodies.answer(SeatKey(seat=seat, key=table.chairs[seat].key))

    async def _report(self, request: web.Request) -> web.Response:
        room, key, seat = await self._admission.to_table(request, Right.SEAT, Right.INVITATION)
        if "after" not in request.query:
            return bodies.answer(room.bulletin.report_for(seat))
        if not await room.wait_for_news(key, request.query["after"]):
            return bodies.no_news()
        return bodies.answer(room.bulletin.report_for(room.table.seat_of(key)))

    async def _sit_down(self, request: web.Request) -> web.Response:
        room = (await self._admission.to_table(request, Right.INVITATION)).room
        wish = await bodies.read(request, requests.SeatClaim)
        claim = wish.claim or new_key()
        table = await self._change(room, lambda table: table.with_guest(wish.name, claim))
        seat = table.claimed_with(claim) or 0
        return bodies.answer(SeatKey(seat=seat, key=table.chairs[seat].key), 201)

    async def _move(self, request: web.Request) -> web.Response:
        caller = await self._admission.to_table(request, Right.SEAT)
        wish = await bodies.read(request, requests.NumberedMove)
        move = wish.move.move()
        return await self._act(
            caller, lambda table, seat: table.after_move(seat, wish.number, move)
        )

    async def _note_aid(self, request: web.Request) -> web.Response:
        caller = await self._admission.to_table(request, Right.SEAT)
        await bodies.read(request, requests.UsedAid)
        return await self._act(caller, Table.with_hint)

    async def _give_title(self, request: web.Request) -> web.Response:
        caller = await self._admission.to_table(request, Right.SEAT)
        wish = await bodies.read(request, requests.NewTitle)

        def rename(table: Table, seat: int) -> Table:
            return table.with_title(PaintingPlace(seat, wish.painting), wish.title)

        return await self._act(caller, rename)

    async def _vote(self, request: web.Request) -> web.Response:
        caller = await self._admission.to_table(request, Right.SEAT)
        ballot = await bodies.read(request, requests.Ballot)

        def vote(table: Table, seat: int) -> Table:
            if ballot.choice == "lots":
                return table.after_lots(ballot.among)
            if ballot.choice == "count":
                away = {*table.state.setup.people} - {seat, *caller.room.present}
                return table.counted_without(away, ballot.among)
            place = PaintingPlace(ballot.choice.player, ballot.choice.painting)
            return table.after_choice(seat, place, ballot.among)

        return await self._act(caller, vote)

    async def _rematch(self, request: web.Request) -> web.Response:
        room, _, seat = await self._admission.to_table(request, Right.SEAT)
        await asyncio.shield(self._house.open_rematch(room, self._computers.check_room_for))
        return bodies.answer(room.bulletin.report_for(seat))

    async def _act(self, caller: Admitted, act: Callable[[Table, int], Table]) -> web.Response:
        """Changes the table for a seat. Its key is checked anew, as it may be void by now."""
        room, key, seat = caller
        await self._change(room, lambda table: act(table, table.seat_of(key) or 0))
        return bodies.answer(room.bulletin.report_for(seat))

    async def _change(self, room: Room, change: Callable[[Table], Table]) -> Table:
        """Changes a table, and goes through with it even if the caller hangs up."""

        def within_limits(table: Table) -> Table:
            changed = change(table)
            return changed if table.awaits_computer else self._computers.check_room_for(changed)

        return await asyncio.shield(self._house.change(room, within_limits))
