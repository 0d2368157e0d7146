"""Made-up photos of drawings, each with the mask of its figure."""

import io
import math
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

FELT, PENCIL, RED = (40, 35, 50), (205, 205, 208), (205, 40, 50)
GREEN, ORANGE, PALE_BLUE = (90, 180, 80), (245, 150, 40), (200, 225, 250)


class Case(NamedTuple):
    pen: tuple = FELT
    width: float = 7
    fill: tuple | None = None
    squares: tuple | None = None  # Their colour.
    shadow: tuple | None = None  # What is left of each channel in it.
    softness: float = 25
    table: tuple | None = None
    gap: bool = False


CASES = {
    "felt pen": Case(),
    "coloured in": Case(fill=GREEN),
    "pale colour": Case(fill=PALE_BLUE),
    "no outline": Case(pen=ORANGE, fill=ORANGE),
    "open outline": Case(pen=RED, gap=True),
    "faint pencil": Case(pen=PENCIL, width=3),
    "blue squares": Case(squares=(165, 190, 225)),
    "grey squares": Case(pen=RED, squares=(180, 180, 180), shadow=(0.7, 0.7, 0.7)),
    "pencil on squares": Case(pen=(165, 165, 168), width=3, squares=(185, 205, 235)),
    "pink on grey squares": Case(pen=(250, 185, 205), width=4, squares=(180, 180, 180)),
    "bluish shadow": Case(shadow=(0.6, 0.66, 0.8)),
    "hard warm shadow": Case(fill=GREEN, shadow=(0.72, 0.63, 0.55), softness=5),
    "pencil in a shadow": Case(pen=PENCIL, width=3, shadow=(0.6, 0.66, 0.8)),
    "dark table": Case(table=(60, 55, 55), shadow=(0.75, 0.75, 0.8)),
    "wooden table": Case(pen=RED, table=(175, 120, 70)),
    "pale table": Case(fill=ORANGE, table=(205, 185, 150)),
    "all at once": Case(squares=(165, 190, 225), shadow=(0.6, 0.66, 0.8), table=(150, 100, 60)),
}
SIZE = 1200, 900


def dragon(draw, pen, width, fill, scale=1, gap=False):
    """Draws a plump dragon with a spiky back, in a picture of `SIZE` times `scale`."""
    back = [(455 + 42 * n, 375 - 55 * (n % 2) - 40 * math.sin(n / 2.2)) for n in range(7)]
    head = [(735, 300), (750, 235), (775, 190), (800, 232), (870, 245), (925, 290), (915, 335)]
    belly = [(820, 360), (790, 470), (750, 560), (765, 680), (690, 680), (670, 595), (560, 600)]
    tail = [(545, 680), (470, 680), (470, 560), (370, 540), (290, 450), (275, 350), (375, 440)]
    outline = [(x * scale, y * scale) for x, y in back + head + belly + tail]
    if fill is not None:
        draw.polygon(outline, fill=fill)
    start, last = np.array(outline[0]), np.array(outline[-1])
    end = start + (last - start) * (0.14 if gap else 0)
    draw.line([*outline, tuple(end)], fill=pen, width=round(width * scale), joint="curve")
    draw.ellipse([n * scale for n in (815, 268, 833, 286)], fill=pen)
    wing = [(x * scale, y * scale) for x, y in ((560, 440), (620, 520), (650, 470), (690, 500))]
    draw.line(wing, fill=pen, width=round(width * scale), joint="curve")


def photo(case=CASES["felt pen"], scale=1):
    """Returns a photo, askew and unevenly lit, and the mask of the figure in it."""
    width, height = size = tuple(round(side * scale) for side in SIZE)
    sheet, mask = Image.new("RGB", size, "white"), Image.new("L", size)
    draw = ImageDraw.Draw(sheet)
    for at in range(0, width, round(24 * scale)) if case.squares else ():
        for ends in ((at, 0, at, height), (0, at, width, at)):
            draw.line(ends, fill=case.squares, width=round(2 * scale))
    dragon(draw, case.pen, case.width, case.fill, scale, case.gap)
    dragon(ImageDraw.Draw(mask), 255, case.width, 255, scale)
    sheet, mask = (
        picture.rotate(4, Image.Resampling.BICUBIC, fillcolor=blank)
        for picture, blank in ((sheet, "white"), (mask, 0))
    )
    pixels, chance = np.asarray(sheet, np.float32), np.random.default_rng(27)
    y, x = np.mgrid[:height, :width].astype(np.float32) / scale
    if case.table:
        on_sheet = (abs(x - 600 + 0.07 * (y - 450)) < 470) & (abs(y - 450 - 0.07 * (x - 600)) < 350)
        grain = 1 + 0.09 * np.sin(y / 3 + 4 * np.sin(x / 170)) + 0.05 * np.sin(y / 23)
        pixels = np.where(on_sheet[..., None], pixels, grain[..., None] * case.table)
    if case.shadow:
        beyond = x - 0.5 * y - 380 + 30 * np.sin(y / 70)
        depth = (1 + np.tanh(beyond / case.softness))[..., None] / 2
        pixels = pixels * (1 - depth + depth * np.array(case.shadow, np.float32))
    light = 1 - 0.2 * ((x - 400) ** 2 + (y - 300) ** 2) / 1000**2
    pixels = pixels * light[..., None] * np.array([0.9, 0.87, 0.8], np.float32)
    pixels += 3 * chance.standard_normal((height, width, 1), np.float32)
    taken = Image.fromarray(pixels.clip(0, 255).astype(np.uint8))
    return Image.open(io.BytesIO(saved(taken.filter(ImageFilter.GaussianBlur(0.7))))), mask


def saved(picture, kind="JPEG", **options):
    picture.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def transparent(colour=GREEN):
    """Returns a dragon that has no paper."""
    picture = Image.new("RGBA", SIZE)
    dragon(ImageDraw.Draw(picture), FELT, 7, colour)
    return picture
