"""The language in use: the window's, which can change at any moment, or that of one request.

Items word their texts when they paint, so a switch needs only a repaint.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import partial
from typing import NamedTuple

from kunstwerk_qt import FALLBACK_LANGUAGE
from kunstwerk_qt.content.titles import Titles, titles
from kunstwerk_qt.message import CONTEXT, Message
from kunstwerk_qt.wording import catalogue


class Voice(NamedTuple):
    """Tells which language is spoken, and translates into it."""

    language: Callable[[], str]
    translate: Callable[[str, str, str, int], str]


def _from_catalogue(language: str) -> Voice:
    return Voice(lambda: language, partial(catalogue.look_up, language))


_usual = _from_catalogue(FALLBACK_LANGUAGE)
_passing: ContextVar[Voice] = ContextVar("voice")


def speak_with(voice: Voice) -> None:
    """Sets the voice of the whole process."""
    global _usual
    _usual = voice


@contextmanager
def speaking(language: str) -> Iterator[None]:
    """Words everything in a language for the length of the block, in this task or thread alone."""
    token = _passing.set(_from_catalogue(language))
    try:
        yield
    finally:
        _passing.reset(token)


def translate(context: str, text: str, note: str = "", count: int = -1) -> str:
    """Translates a text. lupdate finds calls by this name, though not inside f-strings."""
    return _passing.get(_usual).translate(context, text, note, count)


def current_language() -> str:
    return _passing.get(_usual).language()


def current_titles() -> Titles:
    return titles(current_language())


def in_current_language(texts: Mapping[str, str]) -> str:
    return texts.get(current_language()) or texts[FALLBACK_LANGUAGE]


def translated(message: Message, name: Callable[[object], object] = str) -> str:
    """Returns a message in the current language. `name` words the values that are filled in."""
    return message.render(lambda template: translate(CONTEXT, template), name)


def listed(items: Sequence[str]) -> str:
    """Joins items as the language does, as in “Anna, Ben and Cem”."""
    if len(items) < 2:
        return "".join(items)
    pattern = translate("Language", "{others} and {last}")
    return pattern.format(others=", ".join(items[:-1]), last=items[-1])
