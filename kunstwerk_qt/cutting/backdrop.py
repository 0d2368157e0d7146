"""Makes a background from a photo: its picture above, and the paper for the swatches below."""

import math

from PIL import Image, ImageDraw, ImageFilter, ImageOps

from kunstwerk_qt.installation import RESOURCES

PAPER = RESOURCES / "art" / "backgrounds" / "dawn.webp"  # Its lower part is bare.
BARE_FROM = 0.7  # Below this share of its height, a finished background may show paper.
PICTURE_SHARE = 0.715  # Of the height. It hides all of that background's own picture.


def made_from(photo: Image.Image, brightness: float) -> Image.Image:
    """Fills the picture with the photo's middle. A `brightness` of 0.5 only evens its contrast."""
    with Image.open(PAPER) as file:
        sheet = file.convert("RGB")
    size = width, height = sheet.width, round(sheet.height * PICTURE_SHARE)
    view = Image.new("RGBA", size, "white")
    view.alpha_composite(ImageOps.fit(photo, size).convert("RGBA"))
    view = view.convert("RGB")
    # Paper comes out grey in a photo. A dark photo, though, is meant to stay dark.
    lightest = max(view.convert("L").reduce(16).tobytes())
    gain, gamma = min(1.5, 250 / max(1, lightest)), 4 ** (0.5 - brightness)
    view = view.point(lambda value: round(255 * min(1, gain * value / 255) ** gamma))
    mask = Image.new("L", size)
    torn = [(x, height - 10 + 4 * math.sin(x / 47) + 2.5 * math.sin(x / 13)) for x in range(width)]
    ImageDraw.Draw(mask).polygon([(width, height - 10), (width, 0), (0, 0), *torn], fill=255)
    sheet.paste(view, mask=mask.filter(ImageFilter.BoxBlur(1)))
    return sheet
