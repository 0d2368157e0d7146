"""The process that cuts, so that the window never waits for it. It ends with its input."""

import io

from kunstwerk_qt.cutting import photos
from kunstwerk_qt.cutting.cutter import PHOTO_SIDE, Cutter
from kunstwerk_qt.cutting.orders import Cutout, Cutting, Source, ToCut, ToUnpack
from kunstwerk_qt.message import KunstwerkError
from kunstwerk_qt.players.process import wire
from kunstwerk_qt.storage.own import pixels

SOURCE_SIDE = 1000


class Workbench:
    """Answers orders, with a Message if one fails, and with None if it needs the photo again."""

    def __init__(self) -> None:
        self._number = 0
        self._cutter: Cutter | None = None

    def answer(self, order: object) -> object:
        try:
            if isinstance(order, ToUnpack):
                from kunstwerk_qt.storage.own import set_file  # Cutting does without pydantic.

                return set_file.load(order.path)
            return self._cut(order) if isinstance(order, ToCut) else None
        except KunstwerkError as error:
            return error.message

    def _cut(self, order: ToCut) -> Cutting | None:
        if order.photo is not None:
            self._cutter = Cutter(photos.decoded(order.photo, PHOTO_SIDE))
            self._number = order.number
        if not (cutter := self._cutter) or order.number != self._number:
            return None
        source = None if order.photo is None else _source(cutter)
        if not (found := cutter.cut(order.recipe)):
            return Cutting(None, source)
        picture, box = found
        shape = pixels.silhouette(picture.convert("RGBA"))
        return Cutting(Cutout(pixels.encoded(picture), shape, box) if any(shape) else None, source)


def _source(cutter: Cutter) -> Source:
    small = cutter.photo.copy()
    small.thumbnail((SOURCE_SIDE, SOURCE_SIDE))
    small.save(file := io.BytesIO(), "WEBP", method=0)
    return Source(file.getvalue(), cutter.transparent)


def main() -> None:
    wire.serve(Workbench().answer)


if __name__ == "__main__":
    main()
