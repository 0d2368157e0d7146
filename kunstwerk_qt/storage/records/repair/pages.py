"""Reads the records' file as bytes. The offsets are those of SQLite's documented file format."""

import errno
from pathlib import Path
from typing import NamedTuple

SIZE = 4096  # The bytes in a page. It is SQLite's default, which all records have.
MAGIC = b"SQLite format 3\0"
WRITE_FORMAT = slice(18, 19)
CHANGE_COUNTER = slice(24, 28)
PAGE_COUNT = slice(28, 32)
USER_VERSION = slice(60, 64)
APPLICATION_ID = slice(68, 72)


class Spare(NamedTuple):
    """A spare copy that is known to be sound."""

    path: Path
    content: bytes


def read(path: Path) -> bytes:
    """Returns the file's content, with zeros for each page that the disk cannot read."""
    try:
        return path.read_bytes()
    except OSError as error:
        if error.errno != errno.EIO:
            raise
    return b"".join(_page(path, start) for start in range(0, path.stat().st_size, SIZE))


def number(content: bytes, field: slice) -> int:
    return int.from_bytes(content[field], "big")


def is_same_state(content: bytes, spare: bytes) -> bool:
    """Whether no transaction lies between the two, so that any difference is damage."""
    if len(content) == len(spare) and content[SIZE:] == spare[SIZE:]:
        return content[CHANGE_COUNTER] == spare[CHANGE_COUNTER] or not content.startswith(MAGIC)
    return all(content[field] == spare[field] for field in (CHANGE_COUNTER, PAGE_COUNT))


def count_differing(content: bytes, other: bytes) -> int:
    starts = range(0, max(len(content), len(other)), SIZE)
    return sum(content[start : start + SIZE] != other[start : start + SIZE] for start in starts)


def _page(path: Path, start: int) -> bytes:
    with path.open("rb", buffering=0) as file:
        file.seek(start)
        try:
            return file.read(SIZE)
        except OSError:
            return bytes(SIZE)
