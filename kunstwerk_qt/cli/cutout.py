"""`kunstwerk cutout`: writes a photo's drawing without its paper."""

import argparse
import io
import sys
from pathlib import Path

from PIL import Image

from kunstwerk_qt.cutting import photos
from kunstwerk_qt.cutting.cutter import PHOTO_SIDE, Cutter
from kunstwerk_qt.cutting.orders import Recipe
from kunstwerk_qt.cutting.photos import BadPhoto
from kunstwerk_qt.message import KunstwerkError
from kunstwerk_qt.storage import disk


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("photo", type=Path, metavar="PHOTO", help="a JPEG, PNG, WebP, GIF or BMP")
    parser.add_argument("--out", type=Path, metavar="FILE.png", required=True)
    parser.add_argument("--keep-size", action="store_true", help="neither crop nor scale it")


def run(options: argparse.Namespace) -> int:
    try:
        picture = _cut_out(photos.read(options.photo), options.keep_size)
    except KunstwerkError as error:
        return _fail(options.photo, error)
    if options.out.exists() and options.out.samefile(options.photo):
        return _fail(options.out, "This is the photo itself. Give the cut-out another name.")
    picture.save(png := io.BytesIO(), "PNG", compress_level=1)
    try:
        disk.write_atomically(options.out, png.getvalue())
    except KunstwerkError as error:
        return _fail(options.out, error)
    return 0


def _cut_out(photo: bytes, keep_size: bool) -> Image.Image:
    cutter = Cutter(photos.decoded(photo, PHOTO_SIDE))
    if keep_size and (whole := cutter.in_full(photos.decoded(photo))).getbbox():
        return whole
    if not keep_size and (found := cutter.cut(Recipe())):
        return found[0]
    raise BadPhoto(BadPhoto.BLANK)


def _fail(path: Path, reason: object) -> int:
    print(f"{path}: {reason}", file=sys.stderr)
    return 1
