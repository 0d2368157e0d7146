"""What `show`, `hint` and `solve` share: many files, and one report on each."""

import argparse
import json
import sys
from collections.abc import Callable, Iterable
from pathlib import Path

from kunstwerk_qt.rules.game import Game
from kunstwerk_qt.rules.message import KunstwerkError
from kunstwerk_qt.storage import game_file

Report = tuple[dict[str, object], Iterable[str]]  # For programs, and in lines for people.


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE")
    parser.add_argument("--json", action="store_true", help="print one line of JSON per file")


def run(options: argparse.Namespace, report: Callable[[Game], Report]) -> int:
    """A file that cannot be used stops none of the others."""
    status = 0
    for path in options.files:
        try:
            data, lines = report(game_file.load(path).game)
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
