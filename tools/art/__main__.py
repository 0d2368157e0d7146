"""The command behind tools/bake-art."""

import argparse
import sys
from itertools import combinations
from pathlib import Path

from PySide6.QtGui import QGuiApplication

from tools.art import survey
from tools.art.bake import bake_pictures, bake_poses, bake_silhouettes
from tools.art.layers import load_motif, names
from tools.art.poses import repertoire
from tools.art.preview import preview
from tools.art.sheets import draw_sheets


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="tools/bake-art",
        description="Bakes resources/art, measures all triples and draws contact sheets.",
    )
    parser.add_argument(
        "--preview",
        nargs="+",
        choices=names("motifs") + names("backgrounds") + names("portraits"),
        metavar="NAME",
        help="only draw these motifs, backgrounds or portraits, enlarged",
    )
    parser.add_argument("--sheets", action="store_true", help="only draw the contact sheets")
    parser.add_argument("--seed", type=int, default=1, help="chooses the sheets' paintings")
    parser.add_argument("--out", type=Path, default=Path("build/art"), help="where pictures go")
    options = parser.parse_args()
    options.out.mkdir(parents=True, exist_ok=True)
    _application = QGuiApplication([])
    if options.preview:
        print(*(preview(name, options.out) for name in options.preview), sep="\n")
        return
    if not options.sheets:
        _bake()
    print(*draw_sheets(options.out, options.seed), sep="\n")


def _bake() -> None:
    motifs = [load_motif(name) for name in names("motifs")]
    if complaints := [complaint for motif in motifs for complaint in motif.complaints()]:
        sys.exit("\n".join(complaints))
    bake_pictures(motifs)
    repertoires = {motif.name: repertoire(motif) for motif in motifs}
    bake_poses(motifs, repertoires)
    bake_silhouettes(motifs)
    print(survey.report(survey.hidden_shares(repertoires, combinations(repertoires, 3))))


main()
