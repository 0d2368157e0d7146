"""Keeps own pictures and their sets in one folder.

A picture stays when its card is edited or deleted, since a game file anywhere may still show it.
"""

import re
import secrets
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING, Self

from pydantic import BaseModel, ValidationError

from kunstwerk_qt.content.own import shelf
from kunstwerk_qt.content.own.picture import ID, OwnPicture
from kunstwerk_qt.rules.own_cards import OwnCards
from kunstwerk_qt.storage import disk, json_text
from kunstwerk_qt.storage.errors import FileError
from kunstwerk_qt.storage.own.errors import BadCardSet

if TYPE_CHECKING:
    from kunstwerk_qt.storage.own.pixels import Artwork

MOST_CARDS, MOST_BACKGROUNDS, MAX_NAME_LENGTH = 60, 20, 30
SET_FILE = re.compile(r"set-[0-9a-f]{16}\.json")
PICTURE_FILE = re.compile(rf"{ID.pattern}\.(json|webp)")


@dataclass(frozen=True)
class CardSet:
    """Own cards and backgrounds that are dealt together. Making one raises BadCardSet."""

    name: str
    pictures: tuple[OwnPicture, ...] = ()
    id: str = field(default_factory=lambda: f"set-{secrets.token_hex(8)}")

    def __post_init__(self) -> None:
        if len(self.cards) > MOST_CARDS or len(self.backgrounds) > MOST_BACKGROUNDS:
            raise BadCardSet(BadCardSet.TOO_MANY)

    @property
    def cards(self) -> list[OwnPicture]:
        return [own for own in self.pictures if not own.is_background]

    @property
    def backgrounds(self) -> list[OwnPicture]:
        return [own for own in self.pictures if own.is_background]

    def to_deal(self) -> OwnCards:
        kinds = self.cards, self.backgrounds
        return OwnCards(*({own.id: own.label.subjects for own in kind} for kind in kinds))

    def exchanged(self, old: OwnPicture | None, new: OwnPicture | None) -> Self:
        """Returns the set with one picture in the place of another, added, or taken out."""
        listed = self.pictures if old in self.pictures else (*self.pictures, old)
        pictures = (new if own == old else own for own in listed)
        return replace(self, pictures=tuple(dict.fromkeys(filter(None, pictures))))


class _StoredSet(BaseModel):
    version: int = 1
    name: str
    pictures: list[str]


class SetFolder:
    """The folder. It is read anew each time, as another window may have changed it.

    Whatever writes raises FileError.
    """

    def __init__(self, path: Path) -> None:
        self.path = path

    def sets(self) -> list[CardSet]:
        files = (file for file in self.path.glob("set-*.json") if SET_FILE.fullmatch(file.name))
        return [*filter(None, map(self._read, sorted(files)))]

    def save(self, own: CardSet, new: Iterable["Artwork"] = ()) -> None:
        """Stores a set with its new pictures. If that fails, the folder stays as it was."""
        stored = _StoredSet(name=own.name, pictures=[picture.id for picture in own.pictures])
        self._write([*_files(new), (f"{own.id}.json", stored.model_dump_json(indent=2).encode())])

    def keep(self, new: Iterable["Artwork"]) -> None:
        """Stores pictures that belong to no set here, such as those of somebody else's table."""
        self._write([*_files(new)])

    def delete(self, own: CardSet) -> None:
        try:
            (self.path / f"{own.id}.json").unlink(missing_ok=True)
        except OSError as error:
            raise FileError.caused_by(error) from error

    def find(self, name: str) -> OwnPicture | None:
        return shelf.find_in(self.path, name)

    def pixels(self, picture: OwnPicture) -> bytes:
        return disk.read_at_most(self.path / f"{picture.id}.webp", json_text.MAX_BYTES)

    def stored_before(self, moment: float) -> set[str]:
        """Returns the ids of the pictures that were last written before a time since 1970."""
        files = (file for file in self.path.glob("*.webp") if PICTURE_FILE.fullmatch(file.name))
        with suppress(OSError):
            return {file.stem for file in files if file.stat().st_mtime < moment}
        return set()

    def remove_pictures(self, names: Iterable[str]) -> None:
        for name in names:
            for suffix in (".json", ".webp"):
                disk.discard(self.path / f"{name}{suffix}")
        shelf.forget()

    def _read(self, file: Path) -> CardSet | None:
        """Returns a set, or None if it is unreadable or newer. Its file is then left alone."""
        with suppress(FileError, ValidationError, BadCardSet):
            stored = _StoredSet.model_validate_json(disk.read_at_most(file, json_text.MAX_BYTES))
            pictures = filter(None, map(self.find, stored.pictures))
            return CardSet(stored.name, tuple(pictures), file.stem) if stored.version == 1 else None
        return None

    def _write(self, files: list[tuple[str, bytes]]) -> None:
        disk.make_folder(self.path, private=True)
        added = [path for name, _ in files if not (path := self.path / name).exists()]
        try:
            for name, content in files:
                disk.write_atomically(self.path / name, content)
        except FileError:
            for path in added:
                disk.discard(path)
            shelf.forget()
            raise


def _files(artworks: Iterable["Artwork"]) -> Iterator[tuple[str, bytes]]:
    for picture, webp in artworks:
        yield f"{picture.id}.webp", webp
        yield f"{picture.id}.json", shelf.as_json().dump_json(picture)
