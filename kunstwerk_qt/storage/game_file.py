"""Loads and saves games.

The schema and pydantic are imported with the first game, since the title screen needs neither.
"""

import json
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from kunstwerk_qt.message import Message
from kunstwerk_qt.rules.moves import Paint
from kunstwerk_qt.storage import disk, json_text
from kunstwerk_qt.storage.complaints import in_field, quoted
from kunstwerk_qt.storage.errors import BadGameFile
from kunstwerk_qt.storage.saved_game import SavedGame


def load(path: Path) -> SavedGame:
    """Reads a game file. Raises a KunstwerkError that names the cause and its place."""
    return from_bytes(read(path))


def read(path: Path) -> bytes:
    """Returns a file's bytes, but no more than it takes to tell that it is too large."""
    return disk.read_at_most(path, json_text.MAX_BYTES + 1)


def save(path: Path, saved: SavedGame) -> None:
    disk.write_atomically(path, to_bytes(saved))


def from_bytes(data: bytes) -> SavedGame:
    """Reads a game file as people pass it on, in any usual encoding."""
    if len(data) > json_text.MAX_BYTES:
        raise BadGameFile(BadGameFile.TOO_LARGE)
    saved = from_text(json_text.decode(data))
    for place, words in _typed_texts(saved):
        # A garbled name would get a profile of its own. One that the game saved always stands.
        if _is_garbled(words) and json.dumps(words, ensure_ascii=False).encode() not in data:
            raise in_field(place, Message(BadGameFile.GARBLED, {"value": quoted(words)}))
    return saved


def from_text(text: str) -> SavedGame:
    from kunstwerk_qt.storage import game_json

    return game_json.from_json(text)


def to_bytes(saved: SavedGame) -> bytes:
    """Returns the file's content, without unknown fields if they make it too large to open."""
    data = _whole(saved)
    return data if len(data) <= json_text.MAX_BYTES else _whole(replace(saved, unknown_fields=()))


def has_room_for_unknown_fields(saved: SavedGame) -> bool:
    return not saved.unknown_fields or len(_whole(saved)) <= json_text.MAX_BYTES


def _whole(saved: SavedGame) -> bytes:
    from kunstwerk_qt.storage import game_fields

    return json_text.readable(game_fields.of_game(saved), saved.unknown_fields).encode()


def _typed_texts(saved: SavedGame) -> Iterator[tuple[list[str | int], str]]:
    """Yields the players' names and the paintings' titles, each with its place in the file."""
    for seat, name in enumerate(saved.game.setup.names):
        yield ["players", seat, "name"], name
    for number, move in enumerate(saved.game.moves):
        if isinstance(move, Paint) and move.title:
            yield ["moves", number, "title"], move.title


def _is_garbled(name: str) -> bool:
    """Whether a name looks like “JÃ¶rg”, which PowerShell 5 can make of “Jörg”."""
    try:
        return name.encode("cp1252").decode() != name
    except UnicodeError:
        return False
