"""What `show`, `hint` and `solve` share: many files, and one report on each."""

import argparse
import glob
import json
import os
import sys
from collections.abc import Callable, Iterable
from itertools import chain
from pathlib import Path

from kunstwerk_qt.content.own import shelf
from kunstwerk_qt.message import KunstwerkError
from kunstwerk_qt.rules.game import Game
from kunstwerk_qt.storage import folders, game_file
from kunstwerk_qt.storage.errors import FileError
from kunstwerk_qt.storage.saved_game import SavedGame

Report = tuple[dict[str, object], Iterable[str]]  # The data for --json, and the lines of text.


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE")
    parser.add_argument("--json", action="store_true", help="print one line of JSON per file")


def run(options: argparse.Namespace, report: Callable[[Game], Report]) -> int:
    return run_on_files(options, lambda saved: report(saved.game))


def run_on_files(options: argparse.Namespace, report: Callable[[SavedGame], Report]) -> int:
    """Prints a report on each file, and returns the exit status. A bad file stops no other."""
    status = 0
    shelf.look_in(folders.user_data() / shelf.FOLDER)
    for path in chain.from_iterable(map(_matches, options.files)):
        try:
            if _is_pattern(path):
                raise FileError(FileError.NOT_FOUND)
            data, lines = report(game_file.load(path))
        except KunstwerkError as error:
            status = 1
            if options.json:
                print(json.dumps({"error": str(error)}, ensure_ascii=False))
            else:
                print(f"{path}: {error}", file=sys.stderr)
        else:
            text = f"{path}: " + "\n".join(lines)
            print(json.dumps(data, ensure_ascii=False) if options.json else text, flush=True)
    return status


def _matches(path: Path) -> list[Path]:
    """Expands * and ?, which Windows' shells leave to the program. A bracket is no wildcard."""
    names = glob.glob(str(path).replace("[", "[[]")) if _is_pattern(path) else []  # noqa: PTH207
    return [Path(name) for name in sorted(names)] or [path]  # Paths sort differently on Windows.


def _is_pattern(path: Path) -> bool:
    return any(sign in str(path) for sign in "*?") and not os.path.lexists(path)
