"""The set-up's page for choosing a rival."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter

from kunstwerk_qt.progress import rivals
from kunstwerk_qt.rules.seats import Rival
from kunstwerk_qt.storage.records.totals import Duels
from kunstwerk_qt.ui.art.drawing import grown
from kunstwerk_qt.ui.art.hanging import grid
from kunstwerk_qt.ui.controls.button import Button
from kunstwerk_qt.ui.controls.option_buttons import OptionButton
from kunstwerk_qt.ui.scene.base_scene import BaseScene
from kunstwerk_qt.ui.screens.rival_card import about, draw_rival_card
from kunstwerk_qt.ui.setup.page import BODY, SetupPage, button_rect
from kunstwerk_qt.ui.setup.seating import Seating
from kunstwerk_qt.wording.language import translate
from kunstwerk_qt.wording.rivals import score

COLUMNS = 3


class RivalChoicePage(SetupPage):
    """The page that offers the six rivals for one seat, but none who sits at another."""

    closed = Signal()

    def __init__(self, scene: BaseScene, seating: Seating, duels: Callable[[Rival], Duels]) -> None:
        super().__init__(
            scene,
            lambda: translate("Rivals", "Rivals"),
            lambda: translate("Rivals", "Computer painters, each with a style of their own."),
        )
        self._seating, self._duels = seating, duels
        self.number = 0  # The seat for which a rival is being chosen.
        self.cards: dict[Rival, OptionButton] = {}
        cells = grid(BODY, len(Rival), COLUMNS, BODY.width() / COLUMNS, BODY.height() / 2)
        for rival, cell in zip(Rival, cells, strict=True):
            card = _Card(grown(cell, -5), rival, partial(self._foot, rival))
            card.chosen = partial(self._sits_here, rival)
            card.triggered.connect(partial(self._choose, rival))
            self.cards[rival] = self.add(card)
        self.back = self.add(Button(button_rect(16, 170), lambda: translate("Review", "Back")))
        self.back.triggered.connect(self.closed)

    def follow(self) -> None:
        seated = [seat.rival for seat in self._seating.seats()]
        for rival, card in self.cards.items():
            card.set_available(rival not in seated or self._sits_here(rival))

    def _sits_here(self, rival: Rival) -> bool:
        return [seat.rival for seat in self._seating.seats()[self.number :][:1]] == [rival]

    def _foot(self, rival: Rival) -> str:
        if self.cards[rival].available:
            return score(self._duels(rival))
        return translate("Rivals", "Already at the table")

    def _choose(self, rival: Rival) -> None:
        self._seating.set_rival(self.number, rival)
        self.closed.emit()


class _Card(OptionButton):
    def __init__(self, rect: QRectF, rival: Rival, foot: Callable[[], str]) -> None:
        super().__init__(rect, partial(rivals.name_of, rival))
        self._rival, self._foot = rival, foot
        self.about = lambda: about(rival, foot())

    def draw(self, painter: QPainter) -> None:
        draw_rival_card(painter, self.rect, self._rival, self._foot())
        self.draw_outline(painter, self.rect, 10)
