"""Reads a request's body, and writes answers and errors."""

import asyncio
from typing import TypeVar

from aiohttp import web
from aiohttp.http import HttpProcessingError
from pydantic import BaseModel, ValidationError

from kunstwerk_qt.network import limits
from kunstwerk_qt.network.answers import ErrorAnswer
from kunstwerk_qt.network.refusals import Refusal
from kunstwerk_qt.storage.complaints import quoted

Model = TypeVar("Model", bound=BaseModel)
HEADERS = {"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff"}


async def read_bytes(request: web.Request, seconds: float | None = None) -> bytes:
    """Returns the body, if it all arrives in so many seconds or the usual ones. Raises Refusal."""
    try:
        async with asyncio.timeout(seconds or limits.SILENCE):
            return await request.read()
    except web.HTTPRequestEntityTooLarge as error:
        raise Refusal(Refusal.TOO_LARGE) from error
    except (TimeoutError, web.RequestPayloadError, HttpProcessingError) as error:
        raise Refusal("The request's body is incomplete.") from error


async def read(request: web.Request, model: type[Model]) -> Model:
    """Returns the body as that model. Raises Refusal."""
    try:
        return model.model_validate_json(await read_bytes(request))
    except ValidationError as error:
        first = error.errors(include_url=False)[0]
        field = quoted(".".join(map(str, first["loc"])))[1:-1]
        template = "Field {field}: {problem}." if field else "{problem}."
        raise Refusal(template, field=field, problem=first["msg"]) from error


def answer(body: BaseModel | bytes, status: int = 200) -> web.Response:
    content = body if isinstance(body, bytes) else body.model_dump_json().encode()
    return web.Response(
        body=content, status=status, content_type="application/json", headers=HEADERS
    )


def no_news() -> web.Response:
    return web.Response(status=204, headers=HEADERS)


def error(words: str, status: int) -> web.Response:
    response = answer(ErrorAnswer(error=words), status)
    if status == 401:
        response.headers["WWW-Authenticate"] = "Bearer"
    elif status == 429:
        response.headers["Retry-After"] = "1"
    return response
