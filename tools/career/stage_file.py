"""Reads and writes resources/career.json, with each part of a stage on one line."""

import json
from pathlib import Path
from typing import Any

from kunstwerk_qt.content.stages import FILE
from kunstwerk_qt.progress.career import STAGES_PER_CHAPTER

Entries = list[dict[str, Any]]


def proof_file(number: int) -> Path:
    """Returns the file of the game that proves that a stage's three stars can be won."""
    chapter = (number - 1) // STAGES_PER_CHAPTER + 1
    return Path(__file__).parents[2] / f"tests/cases/stages/chapter-{chapter}/{number:02}.json"


def read() -> Entries:
    entries: Entries = json.loads(FILE.read_bytes())
    return entries


def write(entries: Entries) -> None:
    def parts(entry: dict[str, Any]) -> str:
        lines = (f'"{key}": {json.dumps(own, ensure_ascii=False)}' for key, own in entry.items())
        return "  {\n    " + ",\n    ".join(lines) + "\n  }"

    FILE.write_bytes(("[\n" + ",\n".join(map(parts, entries)) + "\n]\n").encode())
