"""Tells the drawing from its paper, and paints it anew without that."""

from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageFilter

from kunstwerk_qt.cutting import paper, planes
from kunstwerk_qt.cutting.planes import Mask, Plane

SIDE = 800  # The figure is found at this size at most, and painted at the photo's own.
FAINTEST_INK = 0.075  # At the usual setting, ink is so much darker than the paper's pattern.
# These are shares of the drawing's longer side.
WIDEST_GAP, NEAR, THICKENING = 0.011, 0.05, 0.0022
SMALLEST_PART = 0.02  # Of the largest part's area, for a part that is not near it.
# A camera shows paper as grey, so whitening it pales the colours. Faint lines need still more.
LEAST_GAIN, MOST_GAIN, FULL_INK = 1.55, 3.5, 0.7
PALEST_CORE = np.float32(76)  # Of 255. What is paler than this stays partly clear.
BAND = 256  # So many rows are painted at a time, which keeps the arrays small.


class DrawnFigure(NamedTuple):
    """Where the drawing lies, and what its paper looks like."""

    lines: Mask
    body: Mask  # The lines, and all that they enclose.
    paper: Plane  # Its colour, at a smaller size.
    pattern: Plane  # What counts as paper, as `paper.pattern_of` gives it.
    gain: float

    @property
    def share(self) -> float:
        """Its longer side, as a share of the photo's."""
        return _span(self.body) / max(self.body.shape) if self.body.any() else 0


def find(photo: Image.Image, sheet: paper.Paper, eagerness: float) -> DrawnFigure:
    """Finds the drawing. An `eagerness` from 0 to 1 says how faint a line may be."""
    small = photo.copy()
    small.thumbnail((SIDE, SIDE), Image.Resampling.BOX)
    darkness = _darkness(small.filter(ImageFilter.GaussianBlur(0.6)), sheet.colour)
    on_sheet = planes.resized(sheet.sheet, small.size) > 0.5
    pattern = paper.pattern_of(darkness, on_sheet) * 1.12
    threshold = FAINTEST_INK * 5 ** (1 - 2 * eagerness)
    excess = paper.beyond(darkness, pattern)
    lines = planes.touching((excess > threshold / 2) & on_sheet, excess > threshold * 1.5)
    lines = _drawing_among(lines, on_sheet)
    if not lines.any():
        return DrawnFigure(lines, lines, sheet.colour, pattern, 1)
    gap = max(1, round(WIDEST_GAP * _span(lines)))
    margin = np.s_[gap + 1 : -gap - 1]
    enclosed = planes.filled(planes.spread(np.pad(lines, gap + 1), gap))
    # The closing alone would also web every sharp corner, so only what holds a hole counts.
    closed = planes.shrunk(enclosed, gap)[margin, margin]
    holes = (enclosed & ~planes.spread(np.pad(lines, gap + 1), gap))[margin, margin]
    body = planes.filled(lines | planes.touching(closed & ~lines, holes))
    strength = float(np.percentile(excess[lines], 85))
    gain = min(MOST_GAIN, max(LEAST_GAIN, FULL_INK / strength))
    return DrawnFigure(lines, body, sheet.colour, pattern + threshold / 4, gain)


def painted(photo: Image.Image, figure: DrawnFigure, white_inside: bool) -> Image.Image:
    """Returns the figure on transparency, as large as the photo."""
    whole = Image.new("RGBA", photo.size)
    if not (box := _bounds(figure.body, photo.size)):
        return whole
    left, top, right, bottom = box
    reach = max(1, round(THICKENING * max(right - left, bottom - top)))
    inside = planes.shrunk(figure.body, 1) & white_inside
    layers = figure.paper, planes.spread(figure.lines, 1), inside

    def paint(start: int) -> Image.Image:
        """Paints one band, with enough of its neighbours that no seam shows."""
        first, end = max(top, start - 7 * reach), min(bottom, start + BAND + 7 * reach)
        band = left, first, right, end
        enlarged = (planes.enlarged(plane, photo.size, band) for plane in layers)
        pixels = _without_paper(np.asarray(photo.crop(band)), figure, reach, *enlarged)
        return Image.fromarray(pixels[start - first :][:BAND])

    starts = range(top, bottom, BAND)
    with ThreadPoolExecutor(2) as pool:
        for start, band in zip(starts, pool.map(paint, starts), strict=True):
            whole.paste(band, (left, start))
    return whole


def _without_paper(
    photo: Plane, figure: DrawnFigure, reach: int, bare: Plane, lines: Plane, white: Plane
) -> Plane:
    darkness = 1 - photo / bare
    floor = figure.pattern[:3].min()
    # The pattern decides what shows. Taking it from the channels one by one would tint the lines.
    shows = (paper.beyond(darkness, figure.pattern) / 0.04).clip(0, 1) * lines
    darkness = ((darkness - floor) / (1 - floor)).clip(0, 1) * shows[..., None]
    darkness = _thickened(_strengthened(darkness, figure.gain), reach)
    # A line's edge is its core's colour mixed with paper. So it gets that colour, and less opacity.
    core = planes.spread(darkness, reach + 3)
    inked = planes.strongest(darkness) / planes.strongest(core).clip(PALEST_CORE, None)
    solid = np.maximum(white, (3 * inked - 2).clip(0, 1))[..., None]
    opacity = np.maximum(white, (2.2 * inked - 0.1).clip(0, 1))
    colour = 255 - (darkness * solid + core * (1 - solid))
    pixels: Plane = np.dstack([colour * (opacity > 0)[..., None], 255 * opacity]) + 0.5
    return pixels.astype(np.uint8)


def _darkness(photo: Image.Image, paper_colour: Plane) -> Plane:
    darkness: Plane = 1 - (np.asarray(photo, np.float32) + 1) / planes.resized(
        paper_colour, photo.size
    )
    return darkness


def _drawing_among(ink: Mask, sheet: Mask) -> Mask:
    """Returns the ink without specks, and without what runs along the sheet's rim."""
    if not ink.any():
        return ink
    numbers = planes.parts(planes.spread(ink, 2)) * ink
    areas = planes.totals(numbers)
    areas[0] = 0
    rim = planes.rim_of(sheet, max(2, round(0.02 * max(ink.shape))))
    at_rim = planes.totals(numbers, rim) / np.maximum(1, areas)
    main = np.argmax(areas * (1 - at_rim) ** 6)
    near = planes.spread(numbers == main, round(NEAR * _span(numbers == main)))
    near = planes.filled(near)
    beside = (planes.totals(numbers, near) > 0) & (areas >= 6) & (at_rim < 0.3)
    kept = beside | ((areas > SMALLEST_PART * areas[main]) & (at_rim == 0))
    kept[main] = areas[main] > 0.0002 * ink.size and at_rim[main] < 0.6
    drawing: Mask = kept[numbers] & ink & kept[main]
    return drawing


def _span(mask: Mask) -> int:
    return max(int(np.ptp(np.flatnonzero(mask.any(axis)))) + 1 for axis in (0, 1))


def _bounds(mask: Mask, size: planes.Size) -> tuple[int, int, int, int] | None:
    """Returns the box around a mask and a margin, in a picture of another size."""
    if not (box := Image.fromarray(planes.spread(mask, 4)).getbbox()):
        return None
    x, y = size[0] / mask.shape[1], size[1] / mask.shape[0]
    return round(box[0] * x), round(box[1] * y), round(box[2] * x), round(box[3] * y)


def _strengthened(darkness: Plane, gain: float) -> Plane:
    """Darkens as if the pen had gone over it `gain` times, but keeps the hue."""
    own = planes.strongest(darkness).clip(1e-4, 1)
    stronger: Plane = darkness * ((1 - (1 - own) ** np.float32(gain)) / own)[..., None]
    return stronger


def _thickened(darkness: Plane, reach: int) -> Plane:
    """Widens thin lines, which would vanish on a card in the market. The result goes to 255."""
    as_bytes = (darkness * 255).astype(np.uint8)
    wider = Image.fromarray(planes.spread(as_bytes, reach))
    rounded = np.asarray(wider.filter(ImageFilter.GaussianBlur(reach / 2)))
    thick: Plane = np.maximum(as_bytes, rounded - rounded // 10)
    return thick
