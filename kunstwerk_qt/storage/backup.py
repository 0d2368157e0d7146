"""Packs and reads backups: zip files with the records, unfinished games, own cards and settings."""

import io
import json
import re
import tempfile
import zipfile
import zlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Any, Literal

from pydantic import AwareDatetime, BaseModel, TypeAdapter, ValidationError

from kunstwerk_qt.content.own import shelf
from kunstwerk_qt.message import QT_TRANSLATE_NOOP, KunstwerkError
from kunstwerk_qt.storage import disk, game_file, json_text, saved_game
from kunstwerk_qt.storage.own.sets import PICTURE_FILE, SET_FILE
from kunstwerk_qt.storage.records import profiles
from kunstwerk_qt.storage.records.connections import connect, explained, untouched
from kunstwerk_qt.storage.records.repair import checks

SUFFIX, VERSION = ".kunstwerk-backup", 1
MOST_BYTES, MOST_FILES = 512 * 2**20, 20_000
LABEL, RECORDS, SETTINGS = "backup.json", "records.sqlite3", "settings.json"
GAME_FOLDERS = "autosaves", "unrecorded"  # Named alike in the data folder and in a backup.
_GAME = re.compile(
    rf'({"|".join(GAME_FOLDERS)})/[^\x00-\x1f/\\:*?"<>|]{{1,200}}{re.escape(saved_game.SUFFIX)}'
)
_SET = re.compile(f"{shelf.FOLDER}/{SET_FILE.pattern}")
_DRAWING = re.compile(f"{shelf.FOLDER}/({SET_FILE.pattern}|{PICTURE_FILE.pattern})")
_UNPACKING_ERRORS = zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, KeyError, ValueError


class BadBackup(KunstwerkError):
    """Why a backup cannot be read or made."""

    NOT_A_BACKUP = QT_TRANSLATE_NOOP("Message", "This is not a Kunstwerk backup.")
    DAMAGED = QT_TRANSLATE_NOOP("Message", "The backup is damaged or incomplete.")
    NEWER = QT_TRANSLATE_NOOP("Message", "The backup needs a newer Kunstwerk.")
    TOO_LARGE = QT_TRANSLATE_NOOP("Message", "A backup can hold at most 512 MiB in 20,000 files.")


class _Label(BaseModel):
    format: Literal["kunstwerk-backup"]
    version: int


class _DatedLabel(_Label):
    made: AwareDatetime


@dataclass(frozen=True)
class Backup:
    """The content of a backup file, unpacked in memory."""

    made: datetime
    records: bytes
    settings: Mapping[str, object]
    games: Mapping[str, bytes]  # By folder and name, as in "autosaves/a.kunstwerk.json".
    drawings: Mapping[str, bytes] = field(default_factory=dict)  # Own pictures and sets, likewise.


@dataclass(frozen=True)
class Holdings:
    """What a backup's records hold, so that a player can tell whether it is the right one."""

    profiles: list[str]
    games: int


def to_bytes(backup: Backup) -> bytes:
    label = _DatedLabel(format="kunstwerk-backup", version=VERSION, made=backup.made)
    files = {LABEL: label.model_dump_json().encode(), RECORDS: backup.records, **backup.games}
    files |= backup.drawings
    files[SETTINGS] = json.dumps(backup.settings, indent=2).encode()
    _check_size([len(content) for content in files.values()])
    with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content, zipfile.ZIP_STORED if name.endswith(".webp") else None)
    return packed.getvalue()


def load(path: Path) -> tuple[Backup, Holdings]:
    """Reads and checks all of a backup. Raises a KunstwerkError that names the cause."""
    if disk.read_at_most(path, 2) != b"PK":
        raise BadBackup(BadBackup.NOT_A_BACKUP)
    try:
        with zipfile.ZipFile(path) as archive:
            backup = _unpacked(archive)
    except (*_UNPACKING_ERRORS, OSError) as error:
        raise BadBackup(BadBackup.DAMAGED) from error
    return backup, _holdings(backup.records)


def games_in(data_folder: Path) -> dict[str, bytes]:
    """Returns the unfinished games, and the finished ones that wait for the records."""
    return {name: game_file.read(data_folder / name) for name in _names(data_folder, _GAME)}


def drawings_in(data_folder: Path) -> dict[str, bytes]:
    return {name: game_file.read(data_folder / name) for name in _names(data_folder, _DRAWING)}


def replace_games(data_folder: Path, games: Mapping[str, bytes]) -> None:
    _replace(data_folder, games, _GAME)


def replace_drawings(data_folder: Path, drawings: Mapping[str, bytes]) -> None:
    """Replaces the sets. Pictures are only added, since game files may show the present ones."""
    _replace(data_folder, drawings, _SET)


def _replace(data_folder: Path, files: Mapping[str, bytes], outdated: re.Pattern[str]) -> None:
    """Writes these files, and only then deletes the others whose names fit the pattern."""
    for name, content in files.items():
        disk.make_folder((data_folder / name).parent)
        disk.write_atomically(data_folder / name, content)
    for name in _names(data_folder, outdated) - files.keys():
        disk.discard(data_folder / name)


def _names(data_folder: Path, pattern: re.Pattern[str]) -> set[str]:
    folders = (data_folder / folder for folder in (*GAME_FOLDERS, shelf.FOLDER))
    paths = (path for folder in folders for path in folder.glob("*") if path.is_file())
    return set(
        filter(pattern.fullmatch, (own.relative_to(data_folder).as_posix() for own in paths))
    )


def _unpacked(archive: zipfile.ZipFile) -> Backup:
    sizes = {member.filename: member.file_size for member in archive.infolist()}
    _check_size(list(sizes.values()))

    def read(name: str, most: int = json_text.MAX_BYTES + 1) -> bytes:
        with archive.open(name) as file:
            return file.read(min(most, sizes[name] + 1))

    try:
        label = _Label.model_validate_json(read(LABEL))
    except (KeyError, ValidationError) as error:
        raise BadBackup(BadBackup.NOT_A_BACKUP) from error
    if label.version > VERSION:
        raise BadBackup(BadBackup.NEWER)
    return Backup(
        _DatedLabel.model_validate_json(read(LABEL)).made,
        read(RECORDS, MOST_BYTES),
        TypeAdapter(dict[str, Any]).validate_json(read(SETTINGS)),
        {name: read(name) for name in filter(_GAME.fullmatch, sizes)},
        {name: read(name) for name in filter(_DRAWING.fullmatch, sizes)},
    )


def _check_size(sizes: list[int]) -> None:
    if len(sizes) > MOST_FILES or sum(sizes) > MOST_BYTES:
        raise BadBackup(BadBackup.TOO_LARGE)


def _holdings(records: bytes) -> Holdings:
    with explained(), tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, RECORDS)).write_bytes(records)
        with connect(untouched(path)) as db:
            if not (records and checks.is_sound(db, records, None)):
                raise BadBackup(BadBackup.DAMAGED)
            (games,) = db.execute("SELECT count(*) FROM games").fetchone()
            return Holdings(profiles.names(db), games)
