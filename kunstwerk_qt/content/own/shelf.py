"""Looks own pictures up by their ids, in the folder of this process or of this request.

Drawing and wording ask for them as for installed pictures, so the folder is not passed around.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from kunstwerk_qt.content.own.picture import ID, OwnPicture
from kunstwerk_qt.rules import own_cards
from kunstwerk_qt.rules.cards import Card
from kunstwerk_qt.rules.setup import Setup

if TYPE_CHECKING:
    from pydantic import TypeAdapter

FOLDER = "drawings"  # Its name in a data folder.
_usual: Path | None = None
_passing: ContextVar[Path] = ContextVar("shelf")
_unsaved: dict[str, OwnPicture] = {}


def look_in(folder: Path | None) -> None:
    """Sets the folder of the whole process."""
    global _usual
    _usual = folder


@contextmanager
def looking_in(folder: Path) -> Iterator[None]:
    """Sets the folder for the length of the block, in this task or thread alone."""
    token = _passing.set(folder)
    try:
        yield
    finally:
        _passing.reset(token)


def show_unsaved(picture: OwnPicture) -> None:
    """Lets a picture that is still being made be found, in place of the last such one."""
    _unsaved.clear()
    _unsaved[picture.id] = picture


def find(name: str) -> OwnPicture | None:
    own = _passing.get(_usual)
    return _unsaved.get(name) or (find_in(own, name) if own else None)


def find_in(folder: Path, name: str) -> OwnPicture | None:
    try:
        return _read(folder, name) if ID.fullmatch(name) else None
    except (OSError, ValueError):
        return None


def folder() -> Path:
    own = _passing.get(_usual)
    assert own
    return own


def pixels_file(name: str) -> Path:
    return folder() / f"{name}.webp"


def look_of(card: Card) -> str:
    """Returns the name of a card's motif and word. Without its own picture, it has the standard."""
    return card.picture if card.picture and find(card.picture) else card.id


def lacking(setup: Setup) -> list[str]:
    """Returns the own pictures of a game that are not here."""
    return [name for name in own_cards.in_play(setup).ids if not find(name)]


def forget() -> None:
    """Has pictures read anew, after some were removed."""
    _read.cache_clear()


@cache
def as_json() -> "TypeAdapter[OwnPicture]":
    from pydantic import TypeAdapter  # Late, for a quick launch.

    return TypeAdapter(OwnPicture)


@lru_cache(maxsize=1024)
def _read(folder: Path, name: str) -> OwnPicture:
    (folder / f"{name}.webp").stat()
    picture = as_json().validate_json((folder / f"{name}.json").read_bytes())
    if picture.id != name:
        raise ValueError(name)
    return picture
