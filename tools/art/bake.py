"""Writes resources/art from the sources."""

import json
import zlib
from itertools import combinations

from PySide6.QtGui import QImage

from kunstwerk_qt.ui.art.composition import CLASHES_FILE, POSES_FILE
from kunstwerk_qt.ui.art.pictures import ART
from tools.art.furniture import paint_furniture
from tools.art.layers import Motif, names, paint_background
from tools.art.poses import Repertoire, alone, clashes

QUALITY = 84


def bake_pictures(motifs: list[Motif]) -> None:
    written = {_write(f"motifs/{motif.name}", motif.paint()) for motif in motifs}
    written |= {_write(f"backgrounds/{n}", paint_background(n)) for n in names("backgrounds")}
    written |= {_write(f"table/{name}", image) for name, image in paint_furniture().items()}
    for file in ART.glob("*/*.webp"):
        if f"{file.parent.name}/{file.stem}" not in written:
            file.unlink()


def bake_poses(motifs: list[Motif], repertoires: dict[str, Repertoire]) -> None:
    lines = []
    for motif in motifs:
        own = repertoires[motif.name]
        entry = {
            "extent": motif.extent.getRect(),
            "alone": alone(motif),
            "poses": own.poses,
            "costs": own.costs,
        }
        lines.append(f'"{motif.name}": {json.dumps(entry, separators=(",", ":"))}')
    POSES_FILE.write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8")
    pairs = combinations(sorted(repertoires), 2)
    table = b"".join(clashes(repertoires[one], repertoires[other]) for one, other in pairs)
    CLASHES_FILE.write_bytes(zlib.compress(table, 9))


def _write(name: str, image: QImage) -> str:
    file = ART / f"{name}.webp"
    file.parent.mkdir(parents=True, exist_ok=True)
    if not image.save(str(file), quality=QUALITY):
        raise OSError(f"cannot write {file}")
    return name
