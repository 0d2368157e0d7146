"""The page's own requests. They change with the page, and are no promise to other programs."""

import asyncio
from collections.abc import Callable
from functools import partial

from aiohttp import web
from pydantic import Field, StrictStr
from pydantic_core import to_json

from kunstwerk_qt import FALLBACK_LANGUAGE, LANGUAGES
from kunstwerk_qt.match.view import view_of
from kunstwerk_qt.network.links import KEY, TABLE_ID, Right
from kunstwerk_qt.network.refusals import Refusal
from kunstwerk_qt.network.requests import RequestBody
from kunstwerk_qt.rules.seats import Assistance
from kunstwerk_qt.rules.state import State
from kunstwerk_qt.server import bodies
from kunstwerk_qt.server.admission import Admission, Admitted
from kunstwerk_qt.server.house import House
from kunstwerk_qt.server.page import display, invitation, previews, primer
from kunstwerk_qt.server.page.hints import Hints

PAGE = "/page"


class _Link(RequestBody):
    fragment: StrictStr = Field(pattern=f"^table={TABLE_ID}&(invite|seat)={KEY}$")


class Desk:
    """Answers the page with what it is to show, in its browser's language."""

    def __init__(
        self, house: House, admission: Admission, hints: Hints, url: str | None, everywhere: bool
    ) -> None:
        """`url` is the server's public address, and `everywhere` says that it listens on all."""
        self._house, self._admission, self._hints = house, admission, hints
        self._url, self._everywhere = url, everywhere
        self._working = asyncio.Lock()

    def routes(self) -> list[web.RouteDef]:
        table = f"{PAGE}/tables/{{table}}"
        return [
            web.get(f"{PAGE}/primer", self._primer),
            web.get(f"{table}/display", self._display, allow_head=False),
            web.get(f"{table}/previews", self._previews),
            web.get(f"{table}/arrangement", self._arrangement),
            web.post(f"{table}/hint", self._hint),
            web.post(f"{table}/invitation", self._invitation),
        ]

    async def _primer(self, request: web.Request) -> web.Response:
        return _answer(primer.in_json(language_of(request)))

    async def _display(self, request: web.Request) -> web.Response:
        room, key, _ = await self._admission.to_table(request, Right.SEAT, Right.INVITATION)
        if not await room.wait_for_news(key, request.query.get("after", "")):
            return bodies.no_news()
        table, bulletin = room.table, room.bulletin
        view = view_of(table.saved) if table.begun else None
        shown = display.of(bulletin.read(), bulletin.stamp, view, table.seat_of(key))
        return _answer(to_json(shown))

    async def _previews(self, request: web.Request) -> web.Response:
        state, seat = _painter(await self._admission.to_table(request, Right.SEAT))
        trials = previews.on_trial(state, request.query.getall("with", []))
        return await self._work_out(partial(previews.bundle, state, seat, trials))

    async def _arrangement(self, request: web.Request) -> web.Response:
        guest = await self._admission.to_table(request, Right.SEAT)
        state, seat = _painter(guest, Assistance.ARRANGEMENT)
        trials = previews.on_trial(state, request.query.getall("with", []))
        background = request.query.get("background", "")
        return await self._work_out(
            partial(previews.best_arrangement, state, seat, trials, background)
        )

    async def _hint(self, request: web.Request) -> web.Response:
        """Gives a hint. It marks the player only once there is one, as in the window."""
        guest = await self._admission.to_table(request, Right.SEAT)
        state, seat = _painter(guest, Assistance.HINT)
        if seat != state.seat:
            raise Refusal(Refusal.OUT_OF_TURN)
        advice = await self._hints.for_player_to_act(guest.room.table)
        await asyncio.shield(self._house.change(guest.room, lambda table: table.with_hint(seat)))
        return _answer(to_json(previews.hint(state, advice)))

    async def _invitation(self, request: web.Request) -> web.Response:
        await self._admission.to_table(request, Right.SEAT, Right.INVITATION)
        used = self._url or f"http://{request.host}"
        fragment = (await bodies.read(request, _Link)).fragment
        return await self._work_out(
            partial(invitation.for_guests, used, fragment, self._everywhere)
        )

    async def _work_out(self, work: Callable[[], object]) -> web.Response:
        """Does slow work in a thread, one at a time, so that other tables' moves go on."""
        async with self._working:
            return _answer(await asyncio.to_thread(lambda: to_json(work())))


def language_of(request: web.Request) -> str:
    """Returns the first language that both the browser and the game have."""
    wishes = request.headers.get("Accept-Language", "").lower().split(",")
    codes = (wish.partition(";")[0].partition("-")[0].strip() for wish in wishes)
    return next((code for code in codes if code in LANGUAGES), FALLBACK_LANGUAGE)


def _painter(guest: Admitted, help_: Assistance | None = None) -> tuple[State, int]:
    """Returns the view's position, and a seat that has still to paint and has this help."""
    table, seat = guest.room.table, guest.seat or 0
    if not table.begun:
        raise Refusal(Refusal.NOT_BEGUN)
    if table.state.players[seat].finished:
        raise Refusal(Refusal.STALE)
    if help_ and not table.seats[seat].offers(help_):
        raise Refusal(Refusal.SWITCHED_OFF)
    return view_of(table.saved).game.state, seat


def _answer(content: bytes) -> web.Response:
    response = bodies.answer(content)
    response.enable_compression()
    return response
