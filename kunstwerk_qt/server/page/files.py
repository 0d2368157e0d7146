"""Serves the page's own files, with the game's pictures and sounds."""

import zlib
from functools import cache
from pathlib import Path

from aiohttp import web
from aiohttp.typedefs import Handler

from kunstwerk_qt.installation import RESOURCES

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:;"
    " connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none';"
    " require-trusted-types-for 'script'"
)
HEADERS = {
    "Content-Security-Policy": POLICY,
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}
# The system's own list of types is often wrong about scripts, above all on Windows.
TEXTS = {".html": "text/html", ".css": "text/css", ".js": "text/javascript"}
MEDIA = {".webp": "image/webp", ".wav": "audio/wav"}


def routes() -> list[web.RouteDef]:
    """Returns a route for each file, so that no other path can lead to one."""
    page = RESOURCES / "web"
    named = {f"/{file.relative_to(page).as_posix()}": file for file in page.rglob("*")}
    named["/"] = named.pop("/index.html")
    for file in (RESOURCES / "art").rglob("*.webp"):
        # A motif is asked for without the folder of its zone.
        folder = file.parent.parent if file.parent.parent.name == "motifs" else file.parent
        named[f"/{folder.relative_to(RESOURCES).as_posix()}/{file.name}"] = file
    for effect in ("turn", "unveiling"):
        named[f"/sounds/{effect}.wav"] = RESOURCES / "sounds" / effect / "0.wav"
    served = {path: file for path, file in named.items() if file.suffix in TEXTS | MEDIA}
    return [web.get(path, _sender(file)) for path, file in served.items()]


def _sender(file: Path) -> Handler:
    async def send(request: web.Request) -> web.Response:
        (content, tag), text = _read(file), file.suffix in TEXTS
        # Code must fit the server after an update. An outdated picture does no harm for a day.
        keeping = {"Cache-Control": "no-cache" if text else "max-age=86400", "ETag": f'W/"{tag}"'}
        if tag in (known.value for known in request.if_none_match or ()):
            return web.Response(status=304, headers=HEADERS | keeping)
        response = web.Response(
            body=content,
            content_type=(TEXTS | MEDIA)[file.suffix],
            charset="utf-8" if text else None,
            headers=HEADERS | keeping,
        )
        if text:
            response.enable_compression()
        return response

    return send


@cache
def _read(file: Path) -> tuple[bytes, str]:
    content = file.read_bytes()
    return content, f"{zlib.crc32(content):x}"
