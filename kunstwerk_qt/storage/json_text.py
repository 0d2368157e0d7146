"""JSON as people pass it on, and as people like to read it."""

import codecs
import json
import re
from collections.abc import Mapping
from itertools import accumulate

from kunstwerk_qt.storage.errors import BadGameFile

MAX_BYTES = 2**20
MAX_DEPTH = 32

_STRING = re.compile(r'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)
_FENCE = re.compile(r"^[ \t]*+(?:```|~~~)[`~]*+[ \t]*+\w*+[ \t]*+$", re.MULTILINE)


class GivenTwice:
    """Stands for a repeated key with differing values. It matters only if the key is known."""


def parse(data: bytes) -> object:
    """Keys come back in lower case and without spaces around them."""
    if len(data) > MAX_BYTES:
        raise BadGameFile(BadGameFile.TOO_LARGE)
    # A code fence is blanked rather than cut, so that line numbers stay true.
    text = _FENCE.sub("", _decode(data).replace("\r\n", "\n").replace("\r", "\n"))
    if not text.strip():
        raise BadGameFile(BadGameFile.EMPTY)
    brackets = re.findall(r"[][{}]", _STRING.sub("", text))
    if any(depth > MAX_DEPTH for depth in accumulate(1 if b in "[{" else -1 for b in brackets)):
        raise BadGameFile(BadGameFile.TOO_DEEP)
    try:
        return json.loads(text, object_pairs_hook=_object, parse_int=_integer)
    except json.JSONDecodeError as error:
        problem = BadGameFile.NOT_JSON if text[error.pos :].strip() else BadGameFile.CUT_OFF
        raise BadGameFile(problem, line=error.lineno, column=error.colno) from error


def readable(document: Mapping[str, object]) -> str:
    """One line for each field, or for each entry where it is a list of objects."""

    def field(value: object) -> str:
        if isinstance(value, list) and any(isinstance(entry, dict) for entry in value):
            return "[\n" + ",\n".join(f"    {field(entry)}" for entry in value) + "\n  ]"
        return json.dumps(value, ensure_ascii=False)

    return "{\n" + ",\n".join(f'  "{k}": {field(v)}' for k, v in document.items()) + "\n}\n"


def _decode(data: bytes) -> str:
    encoding = json.detect_encoding(data)
    may_be_windows = encoding == "utf-8" and not data.startswith(codecs.BOM_UTF8)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        # Where part of the file is sound UTF-8, it is damaged, and Windows-1252 would garble names.
        if may_be_windows and data.decode("utf-8", "ignore").isascii():
            try:
                return data.decode("cp1252")
            except UnicodeDecodeError:
                pass
        raise BadGameFile(BadGameFile.NOT_TEXT) from error


def _object(pairs: list[tuple[str, object]]) -> dict[str, object]:
    fields: dict[str, object] = {}
    for written, value in pairs:
        key = written.strip().lower()
        fields[key] = GivenTwice() if key in fields and fields[key] != value else value
    return fields


def _integer(digits: str) -> float:
    # int() refuses thousands of digits. As a float, such a number fails at its own field.
    return int(digits) if len(digits) < 100 else float(digits)
