"""Finds the sheet in a photo, and the colour that its bare paper has at each place.

A shadow's edge is soft and a drawing's is sharp. So bare paper is what can be reached from the
sheet's rim without crossing a line or a sharp edge.
"""

from itertools import pairwise, product
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageFilter

from kunstwerk_qt.cutting import planes
from kunstwerk_qt.cutting.planes import Mask, Plane

SIDE = 400  # The paper is judged at this size. Lengths are in these pixels.
WIDEST_LINE = 5  # As a radius.
SHARP_EDGE = 0.055  # The change of brightness within three pixels, as a logarithm.
TILES = 8
COLOUR_NOISE = 0.02
# How far paper in a shadow may differ from that in the light, as logarithms.
MOST_SHADE, MOST_TINT = 0.95, 0.36
SAME_SHADE, SAME_TINT = 0.09, 0.05  # Enclosed paper may differ so much from that around it.


class Paper(NamedTuple):
    """What is known of the sheet, at a small size."""

    sheet: Mask
    colour: Plane  # From 0 to 255, as if nothing were drawn on it.


def find(photo: Image.Image) -> Paper:
    share = SIDE / max(photo.size)
    size = max(TILES, round(photo.width * share)), max(TILES, round(photo.height * share))
    small = photo.resize(size, Image.Resampling.BOX).filter(ImageFilter.GaussianBlur(0.8))
    pixels = np.asarray(small)
    unlined = planes.shrunk(planes.spread(pixels, WIDEST_LINE), WIDEST_LINE).astype(np.float32) + 1
    darkness, logs = 1 - pixels / unlined, np.log(unlined + 12)
    lines = beyond(darkness, pattern_of(darkness, np.ones(size[::-1], bool))) > 0.06
    edges = planes.strongest(planes.spread(logs, 1) - planes.shrunk(logs, 1)) > SHARP_EDGE
    even = ~planes.spread(lines | edges, 1)
    numbers = planes.parts(even)
    areas = planes.totals(numbers)
    means = _means(numbers, logs)
    if not even.any():
        return Paper(~even, np.broadcast_to(unlined.max((0, 1)), unlined.shape))
    # Of two large areas, the paper is the paler one.
    main = 1 + np.argmax((np.log(areas + 1) + 5 * means.min(1))[1:])
    shade, tint = _differences(logs - means[main])
    like_paper = even & (shade < MOST_SHADE) & (tint < MOST_TINT)
    large = like_paper & (areas > 0.004 * even.size)[numbers]
    sheet = _spanned(planes.spread(large if large.any() else even, 3))
    bare = planes.touching(like_paper, planes.rim_of(sheet, 6) & large) | (numbers == main)
    shade, tint = _differences(_means(numbers, logs - planes.continued(logs, bare)))
    same = (shade < SAME_SHADE) & (tint < SAME_TINT)
    for known in means[np.unique(numbers[bare & large])]:  # In a hard shadow, or beside it.
        shade, tint = _differences(means - known)
        same |= (shade < SAME_SHADE / 2) & (tint < SAME_TINT)
    bare |= even & same[numbers]
    # A narrow band with paper on both sides and no line in it is the edge of a hard shadow.
    between = planes.shrunk(planes.spread(bare, WIDEST_LINE + 2), WIDEST_LINE + 2)
    bare |= between & ~planes.spread(lines, 1) & (_differences(logs - means[main])[1] < MOST_TINT)
    return Paper(sheet, planes.continued(unlined, bare))


def pattern_of(darkness: Plane, sheet: Mask) -> Plane:
    """Returns how dark each channel gets all over the sheet, by its grain, lines or squares.

    A fourth number says how colourful that pattern is.
    """
    spans = (np.flatnonzero(sheet.any(axis)) for axis in (1, 0))
    rows, columns = (np.linspace(own[0], own[-1], TILES + 1).astype(int) for own in spans)
    signs = np.dstack([darkness, _colourfulness(darkness)])
    tiles = (np.s_[slice(*y), slice(*x)] for y, x in product(pairwise(rows), pairwise(columns)))
    inner = planes.shrunk(sheet, 4)
    samples = [
        signs[tile][inner[tile]] for tile in tiles if 2 * inner[tile].sum() > sheet[tile].size
    ]
    strongest = [np.percentile(sample, 99, axis=0) for sample in samples]
    usual: Plane = np.percentile(strongest, 15, axis=0) if strongest else np.zeros(4)
    return usual.clip(0, 0.4).astype(np.float32)


def beyond(darkness: Plane, pattern: Plane) -> Plane:
    """Returns by how much each pixel is darker, or more colourful, than the pattern."""
    darker = planes.strongest(darkness - pattern[:3])
    excess: Plane = np.maximum(darker, _colourfulness(darkness) - pattern[3] - COLOUR_NOISE)
    return excess


def _colourfulness(darkness: Plane) -> Plane:
    spread: Plane = planes.strongest(darkness) - (-planes.strongest(-darkness)).clip(0, None)
    return spread


def _means(numbers: Plane, colours: Plane) -> Plane:
    sums = np.transpose([planes.totals(numbers, colours[..., n]) for n in range(3)])
    means: Plane = sums / np.maximum(1, planes.totals(numbers))[:, None]
    return means


def _differences(logs: Plane) -> tuple[Plane, Plane]:
    """Splits the differences of two colours' channels into those of brightness and of hue."""
    most, least = planes.strongest(logs), -planes.strongest(-logs)
    return np.abs(most + least) / 2, most - least


def _spanned(mask: Mask) -> Mask:
    """Returns all that lies between two of a mask's pixels, in a row or in a column."""
    between = np.zeros_like(mask)
    for axis in (0, 1):
        onwards, back = (np.logical_or.accumulate(m, axis) for m in (mask, np.flip(mask, axis)))
        between |= onwards & np.flip(back, axis)
    return between
