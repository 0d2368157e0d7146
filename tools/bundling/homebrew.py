"""Finds the Homebrew package that a file belongs to."""

import re
from pathlib import Path
from typing import NamedTuple

_NOTICE = re.compile(r"licen[cs]e|copying|copyright|notice|authors", re.IGNORECASE)


class Keg(NamedTuple):
    """One installed version of a package, which lies in Cellar/NAME/VERSION."""

    name: str
    version: str
    notices: list[Path]


def keg_of(file: Path) -> Keg | None:
    folder = next((own for own in file.parents if own.parent.parent.name == "Cellar"), None)
    if not folder:
        return None
    files = sorted([*folder.glob("*"), *folder.glob("share/doc/*/*")])
    notices = [own for own in files if own.is_file() and _NOTICE.match(own.name)]
    return Keg(folder.parent.name, folder.name, notices)
