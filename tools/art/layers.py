"""Finds the sources of motifs, backgrounds and portraits and paints them."""

import importlib
import math
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType

import numpy as np
from PySide6.QtCore import QMargins, QRect, Qt
from PySide6.QtGui import QImage

from tools.art.finish import FINE, LOOSE, Brushwork, watercolour
from tools.art.kit.geometry import polygon
from tools.art.kit.sketch import HEIGHT, PICTURE_HEIGHT, WIDTH, Sketch
from tools.art.kit.zones import Facing, Zone
from tools.art.pixels import Pixels, rasterise, to_array

# Pixels per card unit. Motifs get more, as they are enlarged on a card that lies alone.
MOTIF_SCALE, BACKGROUND_SCALE = 3, 2
SOLID = 0.72  # From this opacity on, a pixel hides what is below it.
CARD = QRect(0, 0, WIDTH, HEIGHT)
# A portrait is enlarged before it is painted, so that the paper's wobble spares its eyes.
MEDALLION, PORTRAIT_ZOOM, PORTRAIT_PIXELS = 200, 2, 440


@dataclass(frozen=True)
class Motif:
    name: str
    zone: Zone
    facing: Facing
    svg: str
    opacity: Pixels  # Of the whole card, one value per unit.

    @property
    def picture(self) -> str:
        """The name under which it is baked."""
        return f"motifs/{self.zone.name.lower()}/{self.name}"

    @property
    def body(self) -> QRect:
        """The box around what is solid."""
        return bounds(self.opacity > SOLID)

    @property
    def extent(self) -> QRect:
        """The box around everything, glows included."""
        return (bounds(self.opacity > 0.01) + QMargins(3, 3, 3, 3)) & CARD

    def paint(self) -> QImage:
        return paint(self.svg, self.extent, MOTIF_SCALE, FINE)

    def complaints(self) -> list[str]:
        """Returns why the motif may compose badly."""
        measured = self.body.width(), self.body.height(), int((self.opacity > SOLID).sum())
        return [
            f"{self.name}: its {what} is {value}, over the {limit} of {self.zone.name}"
            for what, value, limit in zip(
                ("width", "height", "area"), measured, self.zone.value, strict=True
            )
            if value > limit
        ]


def names(folder: str) -> list[str]:
    return sorted(file.stem for file in (Path(__file__).parent / folder).rglob("[a-z]*.py"))


def load_motif(name: str) -> Motif:
    source = _source("motifs", name)
    svg = sketch(name, source.draw)
    facing = getattr(source, "FACING", Facing.RIGHT)
    return Motif(name, source.ZONE, facing, svg, to_array(rasterise(svg, 1))[..., 3])


def paint_background(name: str) -> QImage:
    source = _source("backgrounds", name)
    return paint(sketch(name, source.draw, _bare_paper), CARD, BACKGROUND_SCALE, LOOSE)


def paint_portrait(name: str) -> QImage:
    source = _source("portraits", name)
    surface, side = Sketch(name), MEDALLION * PORTRAIT_ZOOM
    with surface.at(0, 0, PORTRAIT_ZOOM):
        source.draw(surface)
    image = paint(surface.svg(), QRect(0, 0, side, side), BACKGROUND_SCALE, FINE)
    return image.scaledToWidth(PORTRAIT_PIXELS, Qt.TransformationMode.SmoothTransformation)


def sketch(name: str, *steps: Callable[[Sketch], None]) -> str:
    surface = Sketch(name)
    for step in steps:
        step(surface)
    return surface.svg()


def paint(svg: str, area: QRect, scale: int, brushwork: Brushwork) -> QImage:
    pixels = QRect(area.topLeft() * scale, area.size() * scale)
    return watercolour(rasterise(svg, scale), pixels, brushwork)


def bounds(mask: Pixels) -> QRect:
    columns, rows = np.flatnonzero(mask.any(0)).tolist(), np.flatnonzero(mask.any(1)).tolist()
    return QRect(columns[0], rows[0], columns[-1] - columns[0] + 1, rows[-1] - rows[0] + 1)


def _source(folder: str, name: str) -> ModuleType:
    """Imports the module of that name, in whichever subfolder it lies."""
    file = next((Path(__file__).parent / folder).rglob(f"{name}.py"))
    parts = file.relative_to(Path(__file__).parent).with_suffix("").parts
    return importlib.import_module(".".join(("tools.art", *parts)))


def _bare_paper(s: Sketch) -> None:
    """The unpainted strip for title and swatches."""
    edge = [
        (x, PICTURE_HEIGHT + 3 * math.sin(x / 37) + s.between(-1.5, 1.5)) for x in range(-7, 435, 7)
    ]
    s.shape(polygon([*edge, (430, 730), (-9, 730)]), "#f6eedc")
