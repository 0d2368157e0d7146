"""Reads and writes resources/career.json, with each part of a stage on one line."""

import json
from typing import Any

from kunstwerk_qt.content.stages import FILE

Entries = list[dict[str, Any]]


def read() -> Entries:
    entries: Entries = json.loads(FILE.read_bytes())
    return entries


def write(entries: Entries) -> None:
    def parts(entry: dict[str, Any]) -> str:
        lines = (f'"{key}": {json.dumps(own, ensure_ascii=False)}' for key, own in entry.items())
        return "  {\n    " + ",\n    ".join(lines) + "\n  }"

    FILE.write_bytes(("[\n" + ",\n".join(map(parts, entries)) + "\n]\n").encode())
