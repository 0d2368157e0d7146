"""The web application: the requests, the page behind every link, and the form of all errors."""

import logging

from aiohttp import web
from aiohttp.typedefs import Handler

from kunstwerk_qt.installation import RESOURCES
from kunstwerk_qt.network import limits
from kunstwerk_qt.network.refusals import Refusal
from kunstwerk_qt.rules.errors import IllegalMove, InvalidSetup
from kunstwerk_qt.server import bodies
from kunstwerk_qt.server.api import Api
from kunstwerk_qt.server.guard import Guard

PAGE = {"/": ("index.html", "text/html"), "/page.css": ("page.css", "text/css")}
PAGE_HEADERS = bodies.HEADERS | {
    "Content-Security-Policy": "default-src 'none'; style-src 'self'; frame-ancestors 'none'",
    "Referrer-Policy": "no-referrer",
}


def application(api: Api, guard: Guard) -> web.Application:
    @web.middleware
    async def guarded(request: web.Request, handler: Handler) -> web.StreamResponse:
        try:
            guard.check(request)
            return await handler(request)
        except Refusal as refusal:
            return bodies.error(str(refusal), refusal.status)
        except InvalidSetup as error:
            return bodies.error(str(error), 400)
        except IllegalMove as error:
            return bodies.error(str(error), 422)
        except web.HTTPException as error:
            return bodies.error(f"{error.reason}.", error.status)
        except Exception:
            logging.getLogger(__name__).exception("A request has failed.")
            return bodies.error("The server has failed at this request.", 500)

    app = web.Application(middlewares=[guarded], client_max_size=limits.REQUEST_BYTES)
    app.add_routes([*api.routes(), *(web.get(path, _file(*own)) for path, own in PAGE.items())])
    return app


def _file(name: str, kind: str) -> Handler:
    content = (RESOURCES / "web" / name).read_bytes()

    async def send(request: web.Request) -> web.Response:
        return web.Response(body=content, content_type=kind, charset="utf-8", headers=PAGE_HEADERS)

    return send
