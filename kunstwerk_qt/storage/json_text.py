"""Reads JSON as people pass it on, and writes it as people like to read it."""

import json
import logging
import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate
from typing import NamedTuple

from kunstwerk_qt.storage.errors import BadGameFile

MAX_BYTES = 2**20
MAX_DEPTH = 32

_STRING = re.compile(r'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)
_FENCE = re.compile(r"^[ \t]*+(?:```|~~~)[`~]*+[ \t]*+\w*+[ \t]*+$", re.MULTILINE)
_NO_TEXT = re.compile(r"[\0\x80-\x9f]")  # No editor writes these control characters.
_TRAILING_COMMA = re.compile(r",\s*+[]}]")
_BETWEEN_VALUES = re.compile(r"\s*+[{:,]\s*+")

# Latin-1 fits any bytes, so the decoder's only warning is a false one about an empty file.
logging.getLogger("bs4.dammit").setLevel(logging.ERROR)


class GivenTwice:
    """Stands for a repeated key with differing values. It matters only if the key is known."""


class WrittenField(NamedTuple):
    """A field of the outermost object, as the file spells it."""

    key: str  # As `parse` gives it.
    text: str  # Key and value, to the letter.


def decode(data: bytes) -> str:
    """Reads bytes as their byte-order mark says, or else in the first encoding that fits."""
    from bs4 import UnicodeDammit  # The launch reads no game of unknown origin.

    return UnicodeDammit(data, user_encodings=["utf-8", "cp1252", "latin-1"]).unicode_markup or ""


def parse(text: str) -> object:
    """Parses JSON. Keys come back in lower case and without spaces around them."""
    text = _bare(text)
    if not text.strip():
        raise BadGameFile(BadGameFile.EMPTY)
    brackets = re.findall(r"[][{}]", _STRING.sub("", text))
    if any(depth > MAX_DEPTH for depth in accumulate(1 if b in "[{" else -1 for b in brackets)):
        raise BadGameFile(BadGameFile.TOO_DEEP)
    try:
        return json.loads(text, object_pairs_hook=_object, parse_int=_integer)
    except json.JSONDecodeError as error:
        raise _syntax_error(text, error.pos) from error


def written_fields(text: str) -> Iterator[WrittenField]:
    """Yields the outermost fields of a text that `parse` has read as a non-empty object."""
    text, decoder, end = _bare(text), json.JSONDecoder(parse_int=str), 0
    while gap := _BETWEEN_VALUES.match(text, end):
        key, end = decoder.raw_decode(text, gap.end())
        colon = _BETWEEN_VALUES.match(text, end)
        _, end = decoder.raw_decode(text, colon.end() if colon else end)
        yield WrittenField(_plain_key(key), text[gap.end() : end])


def readable(document: Mapping[str, object], others: Sequence[WrittenField] = ()) -> str:
    """Returns JSON with a line for each field, or for each entry in a list of objects."""

    def field(value: object) -> str:
        if isinstance(value, list) and any(isinstance(entry, dict) for entry in value):
            return "[\n" + ",\n".join(f"    {field(entry)}" for entry in value) + "\n  ]"
        return json.dumps(value, ensure_ascii=False)

    lines = [f'"{key}": {field(value)}' for key, value in document.items()]
    return "{\n  " + ",\n  ".join([*lines, *(other.text for other in others)]) + "\n}\n"


def _bare(text: str) -> str:
    """Unifies line ends and blanks code fences. Cutting them out would shift the line numbers."""
    return _FENCE.sub("", text.replace("\r\n", "\n").replace("\r", "\n"))


def _syntax_error(text: str, at: int) -> BadGameFile:
    # Before Python 3.13, a trailing comma is reported at the bracket that follows it.
    places = len(text[:at].rstrip()) - 1, at
    commas = [place for place in places if _TRAILING_COMMA.match(text, place)]
    if _NO_TEXT.search(text):
        problem = BadGameFile.NOT_TEXT
    elif text.startswith(("//", "/*", "#"), at):
        problem = BadGameFile.COMMENT
    elif commas and not text[: commas[0]].rstrip().endswith((",", ":", "[", "{")):
        problem, at = BadGameFile.TRAILING_COMMA, commas[0]
    else:
        problem = BadGameFile.NOT_JSON if text[at:].strip() else BadGameFile.CUT_OFF
    line, column = text.count("\n", 0, at) + 1, at - text.rfind("\n", 0, at)
    return BadGameFile(problem, line=line, column=column)


def _plain_key(written: str) -> str:
    return written.strip().lower()


def _object(pairs: list[tuple[str, object]]) -> dict[str, object]:
    fields: dict[str, object] = {}
    for written, value in pairs:
        key = _plain_key(written)
        fields[key] = GivenTwice() if key in fields and fields[key] != value else value
    return fields


def _integer(digits: str) -> float:
    # int() refuses thousands of digits. As a float, such a number fails at its own field.
    return int(digits) if len(digits) < 100 else float(digits)
