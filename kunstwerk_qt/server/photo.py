"""The server with one page, from which a phone sends a photo to the card editor.

It writes its link and then the photo to its output, each on a line. Nothing goes to the disk.
"""

import asyncio
import base64
import html
import secrets
import signal
import sys
from collections.abc import Callable
from string import Template

from aiohttp import web
from aiohttp.typedefs import Handler

from kunstwerk_qt.cutting import photos
from kunstwerk_qt.cutting.photos import BadPhoto
from kunstwerk_qt.installation import RESOURCES
from kunstwerk_qt.network import links
from kunstwerk_qt.network.refusals import Refusal
from kunstwerk_qt.server import bodies
from kunstwerk_qt.server.admission import key_of
from kunstwerk_qt.server.guard import Guard
from kunstwerk_qt.server.listening import listening
from kunstwerk_qt.server.page import files
from kunstwerk_qt.server.page.desk import language_of
from kunstwerk_qt.server.table import new_key
from kunstwerk_qt.wording.language import current_language, speaking, translate, translated

UPLOAD_SECONDS = 300


def application(host: str, key: str, deliver: Callable[[bytes], None]) -> web.Application:
    guard = Guard(host, None, photos.MOST_BYTES)

    @web.middleware
    async def guarded(request: web.Request, handler: Handler) -> web.StreamResponse:
        with speaking(language_of(request)):
            try:
                guard.check(request)
                return await handler(request)
            except BadPhoto as fault:
                return bodies.error(translated(fault.message), 422)
            except Refusal as refusal:
                large = refusal.message.template == Refusal.TOO_LARGE
                message = BadPhoto(BadPhoto.TOO_LARGE).message if large else refusal.message
                return bodies.error(translated(message), refusal.status)

    async def take(request: web.Request) -> web.Response:
        if not secrets.compare_digest(key_of(request), key):
            return bodies.error(_words()["closed"], 401)
        photos.check(photo := await bodies.read_bytes(request, UPLOAD_SECONDS))
        # The window ends this process once it has the photo, so the phone is answered first.
        await (response := bodies.no_news()).prepare(request)
        await response.write_eof()
        deliver(photo)
        return response

    app = web.Application(middlewares=[guarded], client_max_size=photos.MOST_BYTES)
    shared = (route for route in files.routes() if route.path != "/")
    app.add_routes([web.get("/", _page), web.post("/photo", take), *shared])
    return app


async def _page(_: web.Request) -> web.Response:
    template = Template((RESOURCES / "photo.html").read_text("utf-8"))
    words = {name: html.escape(text) for name, text in _words().items()}
    page = template.substitute(words, language=current_language())
    return web.Response(text=page, content_type="text/html", headers=files.HEADERS | bodies.HEADERS)


def _words() -> dict[str, str]:
    return {
        "heading": translate("OwnCards", "Your own picture"),
        "advice": translate(
            "OwnCards", "Lay the drawing flat in good light, and take its photo from above."
        ),
        "take": translate("OwnCards", "Take a photo"),
        "choose": translate("OwnCards", "Choose a photo"),
        "sending": translate("Export", "One moment…"),
        "sent": translate(
            "OwnCards",
            "The photo has arrived. Go on at the computer, and scan anew for the next one.",
        ),
        "large": translated(BadPhoto(BadPhoto.TOO_LARGE).message),
        "closed": translate(
            "OwnCards",
            "The computer is not waiting for a photo. Show its QR code, and scan it anew.",
        ),
    }


async def _serve(host: str, wanted: int) -> None:
    def deliver(photo: bytes) -> None:
        print(base64.b64encode(photo).decode(), flush=True)

    key = new_key()
    async with listening(application(host, key, deliver), host, (wanted, 0)) as port:
        print(f"{links.address_of(host, port)}/#photo={key}", flush=True)
        await asyncio.to_thread(sys.stdin.read)  # Its end also comes when the window is killed.


def main(host: str, port: str) -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    asyncio.run(_serve(host, int(port)))


if __name__ == "__main__":
    main(*sys.argv[1:])
