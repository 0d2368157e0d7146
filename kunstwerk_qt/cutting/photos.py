"""Reads a photo within limits, as its pixels alone: upright, and without place, date or camera."""

import io
import struct
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PIL import Image, ImageOps, UnidentifiedImageError

from kunstwerk_qt.message import QT_TRANSLATE_NOOP, KunstwerkError
from kunstwerk_qt.storage import disk

MOST_BYTES, MOST_PIXELS, LEAST_SIDE = 40 * 2**20, 64_000_000, 16
FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP")
_HEIF_BRANDS = (b"heic", b"heix", b"hevc", b"mif1", b"msf1")
_DAMAGE = OSError, ValueError, SyntaxError, EOFError, struct.error


class BadPhoto(KunstwerkError):
    """Why a picture is of no use, and what to do about it."""

    TOO_LARGE = QT_TRANSLATE_NOOP(
        "Message", "The picture has more than 64 megapixels or 40 MiB. Use a smaller copy of it."
    )
    TOO_SMALL = QT_TRANSLATE_NOOP("Message", "The picture is too small. Use a larger one.")
    HEIC = QT_TRANSLATE_NOOP(
        "Message", "Kunstwerk cannot read HEIC. Save the photo as a JPEG, and use that."
    )
    UNREADABLE = QT_TRANSLATE_NOOP(
        "Message", "Kunstwerk cannot read this file as a picture. Use a JPEG, a PNG or a WebP."
    )
    DAMAGED = QT_TRANSLATE_NOOP(
        "Message", "The picture is damaged or incomplete. Copy it again, or take a new photo."
    )
    BLANK = QT_TRANSLATE_NOOP(
        "Message", "No drawing was found. Take the photo from closer up, in good light."
    )


def read(path: Path) -> bytes:
    """Returns a file's bytes, but no more than it takes to tell that it is too large."""
    return disk.read_at_most(path, MOST_BYTES + 1)


def check(data: bytes) -> None:
    """Raises BadPhoto for whatever can be told without decoding the pixels."""
    with _opened(data):
        pass


def decoded(data: bytes, longest_side: int | None = None) -> Image.Image:
    """Returns the pixels as RGBA if it is transparent, or else as RGB. Raises BadPhoto."""
    with _opened(data) as stored:
        if longest_side:  # A JPEG decodes several times faster at half or a quarter of its size.
            share = 0.95 * longest_side / max(stored.size)
            stored.draft(None, (round(stored.width * share) + 1, round(stored.height * share) + 1))
        photo = ImageOps.exif_transpose(stored)
        if photo.mode == "I;16":  # Converting would clip all but the darkest greys to white.
            photo = photo.point(lambda value: value / 257)
        photo = photo.convert("RGBA" if photo.has_transparency_data else "RGB")
    if photo.mode == "RGBA" and not _is_transparent(photo):
        photo = Image.alpha_composite(Image.new("RGBA", photo.size, "white"), photo).convert("RGB")
    if longest_side and max(photo.size) > longest_side * 1.1:
        photo.thumbnail((longest_side, longest_side))
    photo.info.clear()
    return photo


def _is_transparent(photo: Image.Image) -> bool:
    """Whether more is transparent than the round corners of a screenshot."""
    return sum(photo.getchannel("A").histogram()[:128]) > 0.005 * photo.width * photo.height


@contextmanager
def _opened(data: bytes) -> Iterator[Image.Image]:
    if len(data) > MOST_BYTES:
        raise BadPhoto(BadPhoto.TOO_LARGE)
    try:
        # Pillow warns of odd EXIF data, which is dropped, and of sizes that are refused here.
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(io.BytesIO(data), formats=FORMATS) as stored,
        ):
            if stored.width * stored.height > MOST_PIXELS:
                raise BadPhoto(BadPhoto.TOO_LARGE)
            if min(stored.size) < LEAST_SIDE:
                raise BadPhoto(BadPhoto.TOO_SMALL)
            yield stored
    except Image.DecompressionBombError as error:
        raise BadPhoto(BadPhoto.TOO_LARGE) from error
    except UnidentifiedImageError as error:
        heic = data[4:8] == b"ftyp" and data[8:12] in _HEIF_BRANDS
        raise BadPhoto(BadPhoto.HEIC if heic else BadPhoto.UNREADABLE) from error
    except _DAMAGE as error:
        raise BadPhoto(BadPhoto.DAMAGED) from error
