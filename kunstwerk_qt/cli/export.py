"""`kunstwerk export`: writes a PNG of each finished painting in a game file."""

import argparse
import os
import sys
from pathlib import Path

from kunstwerk_qt import LANGUAGES
from kunstwerk_qt.cli.qt_check import missing_for_qt, restart_in_utf8
from kunstwerk_qt.content.own import shelf
from kunstwerk_qt.message import KunstwerkError
from kunstwerk_qt.storage import folders, game_file
from kunstwerk_qt.wording import own_cards


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE")
    parser.add_argument("--out", type=Path, metavar="DIR", required=True, help="made if missing")
    parser.add_argument("--lang", choices=LANGUAGES, help="for the titles (default: the system's)")
    parser.add_argument("--no-swatches", action="store_true", help="show only the picture")


def run(options: argparse.Namespace) -> int:
    restart_in_utf8()
    try:
        saved = game_file.load(options.file)
    except KunstwerkError as error:
        return _fail(f"{options.file}: {error}")
    if not saved.game.state.exhibition:
        print(f"{options.file}: No painting is finished yet.", file=sys.stderr)
        return 0
    shelf.look_in(folders.user_data() / shelf.FOLDER)
    if shelf.lacking(saved.game.setup):
        print(f"{options.file}: {own_cards.LACKING}", file=sys.stderr)
    if problem := missing_for_qt(window=False):
        return _fail(f"kunstwerk: {problem}")
    if sys.platform == "linux":  # Elsewhere the native platform needs no display and has the fonts.
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    from kunstwerk_qt.ui.export.batch import export_paintings  # Only once Qt is known to load.

    try:
        for path in export_paintings(saved, options.out, options.lang, not options.no_swatches):
            print(path)
    except KunstwerkError as error:
        return _fail(f"{options.out}: {error}")
    return 0


def _fail(message: str) -> int:
    print(message, file=sys.stderr)
    return 1
