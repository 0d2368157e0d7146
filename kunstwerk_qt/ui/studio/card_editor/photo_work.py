"""A photo that is being worked on."""

import itertools
from dataclasses import replace
from typing import Any, cast

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QImage

from kunstwerk_qt.cutting.orders import Cutout, Cutting, Recipe, ToCut
from kunstwerk_qt.message import QT_TRANSLATE_NOOP, Message
from kunstwerk_qt.ui.services.engine import EngineProcess, EngineRequest

FAILED = QT_TRANSLATE_NOOP("Message", "Something went wrong with this picture. Try another one.")
_numbers = itertools.count(1)


class PhotoWork(QObject):
    """Keeps a photo and its recipes, and has the newest cut while the window goes on.

    A photo that is refused leaves the earlier one as it was.
    """

    changed = Signal()
    cut = Signal()  # There is another `cutout`.
    refused = Signal(object)  # The Message.

    def __init__(self, cutter: EngineProcess, parent: QObject) -> None:
        super().__init__(parent)
        self.source, self.transparent = QImage(), False
        self.cutout: Cutout | None = None
        self.picture = QImage()  # The cut-out's pixels.
        self.recipes = [Recipe()]  # The last one holds, and the others are for undo.
        self.cut_by = Recipe()  # That of the cut-out, which may lag behind.
        self._photo = self._order = ToCut(0, Recipe())
        self._next_photo: ToCut | None = None
        self._request = EngineRequest(cutter, self)
        self._request.answered.connect(self._receive)
        self._request.failed.connect(lambda: self._receive(Message(FAILED)))
        self._send(self._order)  # The process loads its libraries while a photo is chosen.

    @property
    def recipe(self) -> Recipe:
        return self.recipes[-1]

    @property
    def has_photo(self) -> bool:
        return not self.source.isNull()

    @property
    def busy(self) -> bool:
        return bool(self._next_photo or (self._request.question and self._order.number))

    def take(self, photo: bytes, recipe: Recipe) -> None:
        self._next_photo = ToCut(next(_numbers), recipe, photo)
        self._go_on()

    def change(self, continuing: bool = False, **changes: object) -> None:
        """Changes the recipe. A `continuing` change is undone together with the one before it."""
        if (changed := replace(self.recipe, **cast(Any, changes))) != self.recipe:
            self.recipes[len(self.recipes) - continuing :] = [changed]
            self._go_on()

    def undo(self) -> None:
        if len(self.recipes) > 1:
            self.recipes.pop()
            self._go_on()

    def stop(self) -> None:
        self._request.cancel()

    def _go_on(self) -> None:
        if not self._request.question:
            if photo := self._next_photo:
                self._next_photo = None
                self._send(photo)
            elif self.has_photo and self.recipe != self.cut_by:
                self._send(ToCut(self._photo.number, self.recipe))
        self.changed.emit()

    def _send(self, order: ToCut) -> None:
        self._order = order
        self._request.ask(order)

    def _receive(self, answer: object) -> None:
        order = self._order
        if isinstance(answer, Cutting):
            self._show(order, answer)
        elif isinstance(answer, Message) and order.number:
            if order.number == self._photo.number:
                self.recipes.append(self.cut_by)
            self.refused.emit(answer)
        elif order.number:  # The process has started anew.
            self._send(replace(order, photo=self._photo.photo))
        self._go_on()

    def _show(self, order: ToCut, answer: Cutting) -> None:
        if answer.source and order.number != self._photo.number:
            self._photo, self.recipes = order, [order.recipe]
            self.source = QImage.fromData(answer.source.webp)
            self.transparent = answer.source.transparent
        self.cutout, self.cut_by = answer.cutout, order.recipe
        self.picture = QImage.fromData(answer.cutout.webp) if answer.cutout else QImage()
        self.cut.emit()
