"""Chooses the scoring card for each field, or leaves it to chance."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSignalBlocker, QSize, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QComboBox, QGridLayout, QPushButton, QWidget

from kunstwerk_qt.rules.conditions import CONDITIONS
from kunstwerk_qt.rules.setup import MAX_SCORING_CARDS, MIN_SCORING_CARDS
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import SMOOTH, text
from kunstwerk_qt.ui.art.pictogram import draw_pictogram
from kunstwerk_qt.ui.art.pieces import draw_ribbon
from kunstwerk_qt.ui.services.language import in_alphabet, translate
from kunstwerk_qt.ui.wording.scoring_cards import describe

RANDOM, EMPTY = "random", "empty"
SAMPLE = QSize(190, 50)


class ScoringPicker(QWidget):
    changed = Signal()

    def __init__(self, zoom: float) -> None:
        super().__init__()
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        self.all_random = QPushButton(translate("NewGame", "All at random"), autoDefault=False)
        self.all_random.clicked.connect(self.choose_at_random)
        self.fields: list[QComboBox] = []
        self._samples: list[_Sample] = []
        for field in range(MAX_SCORING_CARDS):
            self.fields.append(self._combo_box(field))
            self._samples.append(_Sample(zoom))
            grid.addWidget(_Ribbon(field, zoom), field + 1, 0)
            grid.addWidget(self.fields[-1], field + 1, 1)
            grid.addWidget(self._samples[-1], field + 1, 2)
        grid.setRowStretch(MAX_SCORING_CARDS + 1, 1)
        grid.addWidget(self.all_random, MAX_SCORING_CARDS + 2, 0, 1, 3)

    def choice(self) -> tuple[str | None, ...]:
        """None is a card to be drawn. The fields after an empty one stay empty."""
        cards = [field.currentData() for field in self.fields]
        used = cards[: cards.index(EMPTY)] if EMPTY in cards else cards
        return tuple(None if card == RANDOM else card for card in used)

    def choose_at_random(self) -> None:
        self.choose((None,) * MAX_SCORING_CARDS)

    def choose(self, cards: Sequence[str | None]) -> None:
        for field, card in zip(self.fields, [*cards, EMPTY, EMPTY], strict=False):
            with QSignalBlocker(field):
                field.setCurrentIndex(field.findData(str(card or RANDOM)))
        self._follow()

    def _combo_box(self, field: int) -> QComboBox:
        box = QComboBox(maxVisibleItems=len(CONDITIONS) + 2)
        place = translate("Spoken", "Scoring card {number}").format(number=field + 1)
        box.setAccessibleDescription(place)
        box.addItem(translate("NewGame", "At random"), RANDOM)
        for card in in_alphabet(CONDITIONS, lambda card: describe(card).name):
            box.addItem(describe(card).name, card)
        if field >= MIN_SCORING_CARDS:
            box.addItem(translate("NewGame", "No card"), EMPTY)
        box.currentIndexChanged.connect(self._follow)
        return box

    def _follow(self) -> None:
        cards = self.choice()
        for index, (field, sample) in enumerate(zip(self.fields, self._samples, strict=True)):
            field.setEnabled(index <= len(cards))
            sample.show_card(cards[index] if index < len(cards) else None, index < len(cards))
        self.changed.emit()


class _Ribbon(QWidget):
    def __init__(self, colour: int, zoom: float) -> None:
        super().__init__()
        self._colour = colour
        self.setFixedSize(QSize(30, 44) * zoom)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHints(SMOOTH)
            draw_ribbon(painter, self._colour, QRectF(self.rect()).center(), self.width() * 0.8)


class _Sample(QWidget):
    """A card's condition, as a picture and a line."""

    def __init__(self, zoom: float) -> None:
        super().__init__()
        self._card: str | None = None
        self._in_use = True
        self.setFixedSize(SAMPLE * zoom)

    def show_card(self, card: str | None, in_use: bool) -> None:
        self._card, self._in_use = card, in_use
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._in_use:
            return
        pictogram, line = "?", translate("NewGame", "Drawn when the game starts")
        if self._card:
            pictogram, line = describe(self._card).pictogram, describe(self._card).line
        with QPainter(self) as painter:
            painter.setRenderHints(SMOOTH)
            painter.scale(zoom := self.width() / SAMPLE.width(), zoom)
            draw_pictogram(painter, QRectF(0, 3, SAMPLE.width(), 24), pictogram)
            text(painter, QRectF(0, 30, SAMPLE.width(), 18), line, theme.sans(13), theme.SOFT_INK)
