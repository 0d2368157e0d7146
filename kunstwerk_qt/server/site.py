"""The web application: the requests, the page behind every link, and the form of all errors."""

import logging
from contextlib import nullcontext

from aiohttp import web
from aiohttp.typedefs import Handler

from kunstwerk_qt.content.own import shelf
from kunstwerk_qt.message import QT_TRANSLATE_NOOP, Message
from kunstwerk_qt.network import limits
from kunstwerk_qt.network.refusals import Refusal
from kunstwerk_qt.rules.errors import IllegalMove, InvalidSetup
from kunstwerk_qt.server import bodies
from kunstwerk_qt.server.api import Api
from kunstwerk_qt.server.guard import Guard
from kunstwerk_qt.server.page import files
from kunstwerk_qt.server.page.desk import PAGE, Desk, language_of
from kunstwerk_qt.server.pictures import PictureStore
from kunstwerk_qt.wording.language import speaking, translated

FAILED = QT_TRANSLATE_NOOP("Message", "The server has failed at this request.")


def application(api: Api, desk: Desk, pictures: PictureStore, guard: Guard) -> web.Application:
    """Returns the application. The page has the requests once more, in its browser's language."""

    @web.middleware
    async def guarded(request: web.Request, handler: Handler) -> web.StreamResponse:
        for_page = request.path.startswith(f"{PAGE}/")

        def error(message: Message, status: int) -> web.Response:
            return bodies.error(translated(message) if for_page else message.render(), status)

        voice = speaking(language_of(request)) if for_page else nullcontext()
        with voice, shelf.looking_in(pictures.folder.path):
            try:
                guard.check(request)
                return await handler(request)
            except Refusal as refusal:
                return error(refusal.message, refusal.status)
            except InvalidSetup as fault:
                return error(fault.message, 400)
            except IllegalMove as fault:
                return error(fault.message, 422)
            except web.HTTPException as fault:
                return bodies.error(f"{fault.reason}.", fault.status)
            except Exception:
                logging.getLogger(__name__).exception("A request has failed.")
                return error(Message(FAILED), 500)

    app = web.Application(middlewares=[guarded], client_max_size=limits.REQUEST_BYTES)
    app.add_routes([*api.routes("/api"), *api.routes(PAGE), *desk.routes(), *files.routes()])
    app.add_routes(pictures.routes())
    return app
