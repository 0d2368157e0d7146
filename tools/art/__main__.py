"""The command behind tools/bake-art."""

import argparse
from pathlib import Path

from PySide6.QtGui import QGuiApplication

from tools.art.preview import preview


def main() -> None:
    parser = argparse.ArgumentParser(prog="tools/bake-art")
    parser.add_argument("--preview", nargs="+", metavar="NAME", help="draw these and bake nothing")
    parser.add_argument("--out", type=Path, default=Path("build/art"), help="where sheets go")
    options = parser.parse_args()
    options.out.mkdir(parents=True, exist_ok=True)
    _application = QGuiApplication([])
    for name in options.preview:
        print(preview(name, options.out))


main()
