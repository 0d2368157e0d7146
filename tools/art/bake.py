"""Writes resources/art from the sources."""

import json
import zlib
from itertools import combinations

import numpy as np
from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage

from kunstwerk_qt import APP_ID
from kunstwerk_qt.content.composition import CLASHES_FILE
from kunstwerk_qt.content.motif import POSES_FILE
from kunstwerk_qt.content.own.picture import Silhouette
from kunstwerk_qt.content.own_poses import SILHOUETTES_FILE
from kunstwerk_qt.installation import RESOURCES
from kunstwerk_qt.storage.own.pixels import silhouette
from kunstwerk_qt.ui.art.pictures import ART, SMALL
from tools.art.layers import SOLID, Motif, names, paint_background, paint_portrait
from tools.art.page_pieces import paint_page_pieces
from tools.art.poses import Repertoire, alone, clashes
from tools.art.table_pictures import paint_table_pictures

QUALITY = 81
REDUCTION = 3
OPACITY_STEP = 5


def bake_pictures(motifs: list[Motif]) -> None:
    for file in list(ART.rglob("*.webp")):
        file.unlink()
    for name, image in paint_table_pictures().items():
        _write(f"table/{name}", image)
        if name == "icon":  # Icon themes take no WebP.
            image.save(str(RESOURCES / "desktop" / f"{APP_ID}.png"))
    for motif in motifs:
        _write_in_two_sizes(motif.picture, motif.paint())
    for name in names("backgrounds"):
        _write_in_two_sizes(f"backgrounds/{name}", paint_background(name))
    bake_portraits()
    bake_page_pieces()


def bake_page_pieces() -> None:
    for name, image in paint_page_pieces().items():
        _write(name, image)


def bake_portraits() -> None:
    for name in names("portraits"):
        _write_in_two_sizes(f"portraits/{name}", paint_portrait(name))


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


def bake_silhouettes(motifs: list[Motif]) -> None:
    """Writes the motifs' coarse shapes, beside which the game poses own pictures."""
    shapes = {motif.name: " ".join(f"{row:x}" for row in silhouette_of(motif)) for motif in motifs}
    SILHOUETTES_FILE.write_text(json.dumps(shapes, indent=0) + "\n", "utf-8")


def silhouette_of(motif: Motif) -> Silhouette:
    left, top, width, height = motif.extent.getRect()
    solid = Image.fromarray(motif.opacity[top : top + height, left : left + width] > SOLID)
    return silhouette(Image.merge("LA", [solid.convert("L")] * 2), least=0.4)


def _write_in_two_sizes(name: str, image: QImage) -> None:
    _write(name, image)
    smooth = Qt.TransformationMode.SmoothTransformation
    _write(f"{SMALL}/{name}", image.scaledToWidth(image.width() // REDUCTION, smooth))


def _write(name: str, image: QImage) -> None:
    file = ART / f"{name}.webp"
    file.parent.mkdir(parents=True, exist_ok=True)
    if not _with_coarser_opacity(image).save(str(file), quality=QUALITY):
        raise OSError(f"cannot write {file}")


def _with_coarser_opacity(image: QImage) -> QImage:
    """Coarsens the opacity. WebP stores it without loss, so grain would take half the file."""
    image = image.convertToFormat(QImage.Format.Format_RGBA8888)
    opacity = np.frombuffer(image.bits(), np.uint8)[3::4]
    opacity[:] = np.round(opacity / OPACITY_STEP) * OPACITY_STEP
    return image
