"""The file that passes a set on: a zip file of one JSON text and WebP pictures.

No name in it ever becomes a path, since a picture is stored under the hash of its content.
"""

import io
import json
import zipfile
import zlib
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Literal, NamedTuple

from pydantic import AfterValidator, BaseModel, BeforeValidator, Field, ValidationError

from kunstwerk_qt.content.own.picture import Label, OwnPicture, tidied
from kunstwerk_qt.storage import disk, json_text
from kunstwerk_qt.storage.complaints import quoted
from kunstwerk_qt.storage.errors import BadGameFile
from kunstwerk_qt.storage.own import pixels, sets
from kunstwerk_qt.storage.own.errors import BadCardSet
from kunstwerk_qt.storage.own.pixels import Artwork
from kunstwerk_qt.storage.own.sets import CardSet, SetFolder
from kunstwerk_qt.storage.schema import Listed, keyword

VERSION, INDEX = 1, "cards.json"
MOST_BYTES, MOST_INDEX_BYTES, MOST_FILES = 32 * 2**20, 128 * 1024, 200
_UNPACKING_ERRORS = (
    *(zipfile.BadZipFile, zlib.error, EOFError, OSError),
    *(RuntimeError, KeyError, ValueError, OverflowError),
)


class UnpackedSet(NamedTuple):
    """A file's set, which is not stored yet, with the files of its pictures."""

    set: CardSet
    artworks: list[Artwork]


class _Header(BaseModel):
    format: Literal["kunstwerk-cards"]
    version: int


def _as_typed(label: object) -> object:
    """Tidies what an editor may have left in a label: spaces, accents as two signs, capitals."""
    if not isinstance(label, dict):
        return label
    return {
        name: tidied(own) if name == "word" and isinstance(own, str) else _keywords(own)
        for name, own in label.items()
    }


def _keywords(value: object) -> object:
    return [*map(keyword, value)] if isinstance(value, list) else keyword(value)


class _PictureEntry(BaseModel):
    file: str
    label: Annotated[Label, BeforeValidator(_as_typed)]


class _Index(_Header):
    name: Annotated[str, Field(max_length=sets.MAX_NAME_LENGTH), AfterValidator(tidied)]
    pictures: Listed[_PictureEntry]


def packed(name: str, pictures: Iterable[OwnPicture], folder: SetFolder) -> bytes:
    """Returns the file of these pictures. Raises FileError."""
    files = {f"{number}.webp": own for number, own in enumerate(pictures, 1)}
    entries = [_PictureEntry(file=file, label=own.label) for file, own in files.items()]
    index = _Index(format="kunstwerk-cards", version=VERSION, name=name, pictures=entries)
    text = json.dumps(index.model_dump(mode="json"), indent=2, ensure_ascii=False)
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        # A ZipInfo has no date, which would tell when the drawings were made.
        archive.writestr(zipfile.ZipInfo(INDEX), text)
        for file, own in files.items():
            archive.writestr(zipfile.ZipInfo(file), folder.pixels(own))
    return data.getvalue()


def load(path: Path) -> UnpackedSet:
    """Reads and checks all of a set that somebody has passed on. Raises KunstwerkError."""
    found = unpacked(disk.read_at_most(path, MOST_BYTES + 1))
    if not found.set.cards:
        raise BadCardSet(BadCardSet.NO_CARD)
    return found


def unpacked(data: bytes) -> UnpackedSet:
    """Reads and checks a file's pictures. Raises BadCardSet."""
    if not data.startswith(b"PK"):
        raise BadCardSet(BadCardSet.NOT_A_SET)
    if len(data) > MOST_BYTES:
        raise BadCardSet(BadCardSet.TOO_LARGE)
    if data.count(b"PK\x01\x02") > MOST_FILES:  # Opening it would first list every file.
        raise BadCardSet(BadCardSet.TOO_MANY)
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            index = _index(archive)
            files = [_read(archive, own.file, pixels.MOST_BYTES) for own in index.pictures]
    except _UNPACKING_ERRORS as error:
        raise BadCardSet(BadCardSet.DAMAGED) from error
    artworks: dict[str, Artwork] = {}
    for number, (entry, webp) in enumerate(zip(index.pictures, files, strict=True), 1):
        try:
            artwork = pixels.artwork(entry.label, webp)
        except ValueError as error:
            raise BadCardSet(BadCardSet.BAD_PICTURE, number=number) from error
        artworks[artwork.picture.id] = artwork
    pictures = tuple(own.picture for own in artworks.values())
    return UnpackedSet(CardSet(index.name, pictures), [*artworks.values()])


def _index(archive: zipfile.ZipFile) -> _Index:
    if INDEX not in archive.namelist():
        raise BadCardSet(BadCardSet.NOT_A_SET)
    if len(data := _read(archive, INDEX, MOST_INDEX_BYTES)) > MOST_INDEX_BYTES:
        raise BadCardSet(BadCardSet.TOO_LARGE)
    try:
        document = json_text.parse(json_text.decode(data))
        version = _Header.model_validate(document).version
    except BadGameFile as error:
        raise BadCardSet(BadCardSet.BAD_TEXT, problem=error.message) from error
    except ValidationError as error:
        raise BadCardSet(BadCardSet.NOT_A_SET) from error
    if version > VERSION:
        raise BadCardSet(BadCardSet.NEWER)
    try:
        index = _Index.model_validate(document)
    except ValidationError as error:
        field = quoted(".".join(map(str, error.errors()[0]["loc"])))
        raise BadCardSet(BadCardSet.BAD_LABEL, field=field) from error
    if len(index.pictures) > sets.MOST_CARDS + sets.MOST_BACKGROUNDS:
        raise BadCardSet(BadCardSet.TOO_MANY)
    return index


def _read(archive: zipfile.ZipFile, name: str, most: int) -> bytes:
    """Returns a file, but no more of it than it takes to tell that it is too large."""
    # Python unpacks the other methods without a limit.
    if archive.getinfo(name).compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise ValueError(name)
    with archive.open(name) as file:
        return file.read(most + 1)
