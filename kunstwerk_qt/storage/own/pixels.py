"""Makes an own picture from its label and its WebP file, and makes that file from pixels."""

import hashlib
import io
import json
import warnings
from dataclasses import asdict
from typing import NamedTuple

from PIL import Image

from kunstwerk_qt.content.own.picture import GRID, Label, OwnPicture, Silhouette
from kunstwerk_qt.rules.own_cards import PREFIX

MOST_BYTES, MOST_SIDE = 400 * 1024, 1440
QUALITIES = (88, 75, 50, 20)


class Artwork(NamedTuple):
    """An own picture with its file."""

    picture: OwnPicture
    webp: bytes


def artwork(label: Label, webp: bytes) -> Artwork:
    """Decodes a file to see that it is sound. Raises ValueError if not, or if it is too large."""
    if len(webp) > MOST_BYTES or max(_stated_size(webp)) > MOST_SIDE:
        raise ValueError("too large")
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(webp), formats=["WEBP"])
            if getattr(image, "is_animated", False) or max(image.size) > MOST_SIDE:
                raise ValueError("not one small picture")
            shape = silhouette(image.convert("RGBA"))
    except (OSError, EOFError, Image.DecompressionBombError) as error:
        raise ValueError("damaged") from error
    # The fields are named, so that one which a later release adds changes no id.
    said = asdict(label)
    fields = [said[name] for name in ("word", "role", "subjects", "language", "gender", "home")]
    digest = hashlib.sha256(json.dumps(fields).encode() + webp).hexdigest()
    return Artwork(OwnPicture(PREFIX + digest[:32], label, image.size, shape), webp)


def silhouette(image: Image.Image, least: float = 0.3) -> Silhouette:
    """Returns the cells of a picture that are at least that share as solid as the most solid."""
    cells = image.getchannel("A").resize((GRID, GRID), Image.Resampling.BOX).tobytes()
    enough = max(1, max(cells) * least)
    rows = (cells[start : start + GRID] for start in range(0, len(cells), GRID))
    return tuple(sum(1 << n for n, cell in enumerate(row) if cell >= enough) for row in rows)


def encoded(image: Image.Image) -> bytes:
    """Returns a WebP file with nothing but pixels, in the best quality that fits the limit."""
    for quality in QUALITIES:
        image.save(file := io.BytesIO(), "WEBP", quality=quality, method=2)
        if file.tell() <= MOST_BYTES:
            return file.getvalue()
    return encoded(image.reduce(2))  # Its opacity is all noise, which no quality shrinks.


def _stated_size(webp: bytes) -> tuple[int, int]:
    """Returns the canvas that a file's header asks for. Merely opening it would allocate that."""
    kind, head = webp[12:16], int.from_bytes(webp[20:30], "little")
    if kind == b"VP8X":
        return (head >> 32 & 0xFFFFFF) + 1, (head >> 56) + 1
    if kind == b"VP8L":
        return (head >> 8 & 0x3FFF) + 1, (head >> 22 & 0x3FFF) + 1
    return head >> 48 & 0x3FFF, head >> 64 & 0x3FFF
