"""Tells the drawing from its paper, and paints it anew without that."""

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


class Figure(NamedTuple):
    """Where the drawing lies, and what its paper looks like."""

    lines: Mask
    body: Mask  # The lines, and all that they enclose.
    paper: Plane  # Its colour, at a smaller size.
    pattern: Plane  # By channel, the darkness that counts as paper.
    gain: float

    @property
    def share(self) -> float:
        """Its longer side, as a share of the photo's."""
        return _span(self.body) / max(self.body.shape) if self.body.any() else 0


def find(photo: Image.Image, sheet: paper.Paper, eagerness: float) -> Figure:
    """Finds the drawing. An `eagerness` from 0 to 1 says how faint a line may be."""
    small = photo.copy()
    small.thumbnail((SIDE, SIDE), Image.Resampling.BOX)
    darkness = _darkness(small.filter(ImageFilter.GaussianBlur(0.6)), sheet.colour)
    on_sheet = planes.resized(sheet.sheet, small.size) > 0.5
    pattern = paper.pattern_of(darkness, on_sheet) * 1.12
    threshold = FAINTEST_INK * 5 ** (1 - 2 * eagerness)
    excess = planes.strongest(darkness - pattern)
    lines = planes.touching((excess > threshold / 2) & on_sheet, excess > threshold * 1.5)
    lines = _drawing_among(lines, on_sheet)
    if not lines.any():
        return Figure(lines, lines, sheet.colour, pattern, 1)
    gap = max(1, round(WIDEST_GAP * _span(lines)))
    margin = np.s_[gap + 1 : -gap - 1]
    enclosed = planes.filled(planes.spread(np.pad(lines, gap + 1), gap))
    # The closing alone would also web every sharp corner, so only what holds a hole counts.
    closed = planes.shrunk(enclosed, gap)[margin, margin]
    holes = (enclosed & ~planes.spread(np.pad(lines, gap + 1), gap))[margin, margin]
    body = planes.filled(lines | planes.touching(closed & ~lines, holes))
    strength = float(np.percentile(excess[lines], 85))
    gain = min(MOST_GAIN, max(LEAST_GAIN, FULL_INK / strength))
    return Figure(lines, body, sheet.colour, pattern + threshold / 4, gain)


def painted(photo: Image.Image, figure: Figure, white_inside: bool) -> Image.Image:
    """Returns the figure on transparency, as large as the photo."""
    whole = Image.new("RGBA", photo.size)
    if not (box := _bounds(figure.body, photo.size)):
        return whole
    part = photo.crop(box)

    def enlarged(plane: Plane) -> Plane:
        height, width = plane.shape[:2]
        x, y = width / photo.width, height / photo.height
        within = box[0] * x, box[1] * y, min(width, box[2] * x), min(height, box[3] * y)
        return planes.resized(plane, part.size, within)

    darkness = 1 - np.asarray(part, np.float32) / enlarged(figure.paper)
    floor = figure.pattern.min()
    # The pattern decides what shows. Taking it from the channels one by one would tint the lines.
    shows = (planes.strongest(darkness - figure.pattern) / 0.04).clip(0, 1)
    shows *= enlarged(planes.spread(figure.lines, 1))
    darkness = ((darkness - floor) / (1 - floor)).clip(0, 1) * shows[..., None]
    darkness = _strengthened(darkness, figure.gain)
    reach = max(1, round(THICKENING * max(part.size)))
    darkness = _thickened(darkness, reach)
    own = planes.strongest(darkness)
    # A line's edge is its core's colour mixed with paper. So it gets that colour, and less opacity.
    core = planes.spread(own, reach + 1).clip(0.3, 1)
    inked = own / core
    white = enlarged(planes.shrunk(figure.body, 1)) if white_inside else 0
    colour = 1 - darkness / np.maximum(inked + 1e-4, white)[..., None]
    opacity = np.maximum(white, (1.6 * inked - 0.05).clip(0, 1))
    pixels = np.dstack([colour.clip(0, 1) * (opacity > 0)[..., None], opacity])
    whole.paste(Image.fromarray((pixels * 255 + 0.5).astype(np.uint8)), box)
    return whole


def _darkness(photo: Image.Image, paper_colour: Plane) -> Plane:
    darkness: Plane = 1 - np.asarray(photo, np.float32) / planes.resized(paper_colour, photo.size)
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
    """Widens thin lines, which would vanish on a card in the market."""
    as_bytes = (darkness * 255).astype(np.uint8)
    wider = Image.fromarray(planes.spread(as_bytes, reach))
    rounded = np.asarray(wider.filter(ImageFilter.GaussianBlur(reach / 2)), np.float32) / 255
    return np.maximum(darkness, rounded * 0.9)
