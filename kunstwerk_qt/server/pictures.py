"""Takes in a host's own pictures, and hands them out to the people at a table."""

import asyncio
from pathlib import Path

from aiohttp import web

from kunstwerk_qt.content.own.picture import ID
from kunstwerk_qt.network.links import Right
from kunstwerk_qt.network.refusals import Refusal
from kunstwerk_qt.rules import own_cards
from kunstwerk_qt.server import bodies
from kunstwerk_qt.server.admission import Admission
from kunstwerk_qt.server.page import files
from kunstwerk_qt.storage.errors import FileError
from kunstwerk_qt.storage.own import set_file
from kunstwerk_qt.storage.own.errors import BadCardSet
from kunstwerk_qt.storage.own.sets import SetFolder

# It is not named as a window's is, so that no choice of the data folder has that one swept.
FOLDER = "table-pictures"
MOST_UPLOADS = 2  # Under way at once. A third drops the oldest.


class PictureStore:
    """The server's folder of own pictures, with the requests that fill and read it."""

    def __init__(self, data: Path, admission: Admission) -> None:
        self.folder, self._admission = SetFolder(data / FOLDER), admission
        self._uploads: dict[str, bytearray] = {}

    def routes(self) -> list[web.RouteDef]:
        name, kind = f"{{name:{ID.pattern}}}", "{kind:(?:small/)?(?:motifs|backgrounds)}"
        upload = "{upload:[a-z0-9]{1,40}}/{start:[0-9]{1,9}}/{size:[0-9]{1,9}}"
        return [
            web.put(f"/api/sets/{upload}", self._take_part),
            web.get(f"/api/tables/{{table}}/pictures/{name}", self._send_to_window),
            web.get(f"/art/{kind}/{name}.webp", self._send_to_page),
        ]

    async def _take_part(self, request: web.Request) -> web.Response:
        """Collects a set's file, which is larger than a request may be."""
        self._admission.check_host(request)
        upload = request.match_info["upload"]
        start, size = (int(request.match_info[name]) for name in ("start", "size"))
        if size > set_file.MOST_BYTES:
            raise Refusal(BadCardSet.TOO_LARGE)
        part, data = await bodies.read_bytes(request), self._uploads.pop(upload, bytearray())
        if start > len(data) or start + len(part) > size:
            raise Refusal("This part does not follow the last one.")
        data[start:] = part
        if len(data) < size:
            self._uploads = dict([*self._uploads.items(), (upload, data)][-MOST_UPLOADS:])
        else:
            await asyncio.to_thread(self._store, bytes(data))
        return web.Response(status=204)

    def _store(self, data: bytes) -> None:
        try:
            self.folder.keep(set_file.unpacked(data).artworks)
        except BadCardSet as error:
            raise Refusal(error.message.template, **error.message.values) from error
        except FileError as error:
            raise Refusal(Refusal.NOT_STORED) from error

    async def _send_to_window(self, request: web.Request) -> web.Response:
        room, _, _ = await self._admission.to_table(request, Right.SEAT, Right.INVITATION)
        picture = self.folder.find(name := request.match_info["name"])
        if not picture or name not in own_cards.in_play(room.table.state.setup).ids:
            raise web.HTTPNotFound
        content = await asyncio.to_thread(set_file.packed, "", [picture], self.folder)
        return web.Response(body=content, content_type="application/zip", headers=bodies.HEADERS)

    async def _send_to_page(self, request: web.Request) -> web.Response:
        """Sends pixels without a key, as an <img> has none. Only a table's people know their id."""
        if not (picture := self.folder.find(request.match_info["name"])):
            raise web.HTTPNotFound
        headers = files.HEADERS | {"Cache-Control": "private, max-age=86400, immutable"}
        content = await asyncio.to_thread(self.folder.pixels, picture)
        return web.Response(body=content, content_type="image/webp", headers=headers)
