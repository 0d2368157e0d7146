"""JSON as people pass it on, and as people like to read it."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate
from typing import NamedTuple

from kunstwerk_qt.storage.errors import BadGameFile

MAX_BYTES = 2**20
MAX_DEPTH = 32

_ENCODINGS = [
    *("utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be", "cp1252")
]
_STRING = re.compile(r'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)
_FENCE = re.compile(r"^[ \t]*+(?:```|~~~)[`~]*+[ \t]*+\w*+[ \t]*+$", re.MULTILINE)
_TRAILING_COMMA = re.compile(r",\s*+[]}]")
_BETWEEN_VALUES = re.compile(r"\s*+[{:,]\s*+")


class GivenTwice:
    """Stands for a repeated key with differing values. It matters only if the key is known."""


class WrittenField(NamedTuple):
    """A field of the outermost object."""

    key: str  # As `parse` gives it.
    text: str  # Key and value, to the letter.


def parse(data: bytes) -> object:
    """Keys come back in lower case and without spaces around them."""
    return parse_text(decode(data))


def decode(data: bytes) -> str:
    from charset_normalizer import from_bytes  # The launch reads no game of unknown origin.

    if len(data) > MAX_BYTES:
        raise BadGameFile(BadGameFile.TOO_LARGE)
    # It judges text as prose, and the threshold makes it put up with odd names and notes.
    readings = from_bytes(data, threshold=3, cp_isolation=_ENCODINGS, preemptive_behaviour=False)
    reading = min(readings, key=lambda each: each.encoding != "utf_8", default=None)
    # A file that is partly UTF-8 is damaged, and Windows-1252 would garble its names.
    if not reading or (reading.encoding == "cp1252" and not data.decode(errors="ignore").isascii()):
        raise BadGameFile(BadGameFile.NOT_TEXT)
    return str(reading)


def parse_text(text: str) -> object:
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
    """For a text that `parse_text` has read as an object with at least one field."""
    text, decoder, end = _bare(text), json.JSONDecoder(parse_int=str), 0
    while gap := _BETWEEN_VALUES.match(text, end):
        key, end = decoder.raw_decode(text, gap.end())
        colon = _BETWEEN_VALUES.match(text, end)
        _, end = decoder.raw_decode(text, colon.end() if colon else end)
        yield WrittenField(_plain_key(key), text[gap.end() : end])


def readable(document: Mapping[str, object], others: Sequence[WrittenField] = ()) -> str:
    """One line for each field, or for each entry where it is a list of objects."""

    def field(value: object) -> str:
        if isinstance(value, list) and any(isinstance(entry, dict) for entry in value):
            return "[\n" + ",\n".join(f"    {field(entry)}" for entry in value) + "\n  ]"
        return json.dumps(value, ensure_ascii=False)

    lines = [f'"{key}": {field(value)}' for key, value in document.items()]
    return "{\n  " + ",\n  ".join([*lines, *(other.text for other in others)]) + "\n}\n"


def _bare(text: str) -> str:
    """A code fence is blanked rather than cut, so that line numbers stay true."""
    return _FENCE.sub("", text.replace("\r\n", "\n").replace("\r", "\n"))


def _syntax_error(text: str, at: int) -> BadGameFile:
    # Before Python 3.13, a trailing comma is reported at the bracket that follows it.
    places = len(text[:at].rstrip()) - 1, at
    commas = [place for place in places if _TRAILING_COMMA.match(text, place)]
    if not any(map(str.isascii, text)):  # Any few bytes can pass for UTF-16.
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
