"""The grid of art cards for free painting."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsSceneMouseEvent

from kunstwerk_qt.rules.cards import Card
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.card import PICTURE, card_units, draw_lone_motif
from kunstwerk_qt.ui.art.drawing import around, box, grown, pen, rounded, text, use
from kunstwerk_qt.ui.art.painting import draw_background
from kunstwerk_qt.ui.controls.tile_view import TileView
from kunstwerk_qt.ui.models.worded_list import WordedList
from kunstwerk_qt.ui.scene import stamps
from kunstwerk_qt.ui.studio import layout
from kunstwerk_qt.wording.language import current_titles, translate

COLUMNS, HEIGHT = 8, 150
Row = tuple[Card, int]  # A card, and the number of paintings that it has been part of.


class CardChoice(TileView):
    """A grid of all art cards, to click or to drag. A tag counts the paintings that each was in.

    A finger scrolls up and down, and takes a card out sideways.
    """

    toggled = Signal(object)  # A Card.
    picked_up = Signal(object)  # A Card, which `dragged` and `dropped` are then about.

    def __init__(self, model: WordedList[Row]) -> None:
        super().__init__(layout.MAIN, model, COLUMNS, HEIGHT)
        self._model = model
        self._on_easel: Sequence[Card] = ()
        self._start: QPointF | None = None  # Of a drag, until it is clear what it moves.
        self._touched = self._carrying = False
        self.activated.connect(self._toggle_by_key)

    def mark(self, on_easel: Sequence[Card]) -> None:
        """Outlines and numbers the cards that lie on the easel."""
        self._on_easel = on_easel
        self.update()

    def choose(self, row: int) -> None:
        """Lays a card on the easel or takes it off. A double click does so only once."""
        repeated = self._second_click and row == self.current
        super().choose(row)
        if not repeated:
            self.toggled.emit(self._model.rows[row][0])

    def mousePressEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        self._touched = event.source() != Qt.MouseEventSource.MouseEventNotSynthesized
        super().mousePressEvent(event)

    def take_hold(self, point: QPointF) -> None:
        self._start, self._carrying = point, False
        super().take_hold(point)

    def drag(self, point: QPointF) -> None:
        start, self._start = self._start, None
        if start is not None and (row := self.row_at(start)) is not None:
            way = point - start
            self._carrying = not self._touched or abs(way.x()) > abs(way.y())
            if self._carrying:
                self.picked_up.emit(self._model.rows[row][0])
        if not self._carrying:
            super().drag(point)

    def drop(self, point: QPointF) -> None:
        if not self._carrying:
            super().drop(point)

    def tip(self, point: QPointF) -> str:
        row = self.row_at(point)
        return "" if row is None else self.tile_words(row)

    def tile_words(self, row: int) -> str:
        laid = self._model.rows[row][0] in self._on_easel
        return super().tile_words(row) + (", " + translate("Spoken", "chosen")) * laid

    def draw_tile(self, painter: QPainter, row: int) -> None:
        card, times = self._model.rows[row]
        sheet = grown(self.tile, -4)
        name = "free card", card.id, times
        stamps.stamp(
            painter, name, self.tile, partial(draw_small_card, sheet=sheet, card=card, times=times)
        )
        if card in self._on_easel:
            box(painter, sheet, 8, None, pen(theme.GOLD, 4))
            disc = around(sheet.topLeft() + QPointF(16, 16), 24, 24)
            use(painter, theme.GOLD, pen(theme.INK))
            painter.drawEllipse(disc)
            text(
                painter, disc, str(self._on_easel.index(card) + 1), theme.sans(15, True), theme.INK
            )

    def _toggle_by_key(self) -> None:
        if self.has_keyboard():
            self.toggled.emit(self._model.rows[self.current][0])


def spoken(row: Row) -> str:
    card, times = row
    used = translate("FreePainting", "in %n painting(s)", "", times)
    unused = translate("FreePainting", "not painted with yet")
    return f"{current_titles().title([card])}, {used if times else unused}"


def draw_small_sheet(painter: QPainter, sheet: QRectF, caption: str) -> QRectF:
    """Draws a sheet with a caption, and returns the place that is left for a picture."""
    box(painter, sheet, 8, theme.PAPER)
    picture = grown(sheet, -4)
    picture.setHeight(picture.width() * (PICTURE.height() - 8) / PICTURE.width())
    line = QRectF(picture.bottomLeft(), sheet.bottomRight() - QPointF(4, 1))
    text(painter, line, caption, theme.Type(15, serif=True, least_scale=0.6), theme.INK)
    return picture


def draw_small_card(painter: QPainter, sheet: QRectF, card: Card, times: int = 0) -> None:
    picture = draw_small_sheet(painter, sheet, current_titles().title([card]))
    with rounded(painter, picture, 5), card_units(painter, picture):
        draw_background(painter, "clouds")
        draw_lone_motif(painter, card)
    if times:
        tag = QRectF(picture.right() - 38, picture.bottom() - 21, 35, 18)
        box(painter, tag, 9, theme.PAPER)
        text(painter, grown(tag, -2), f"{times}×", theme.sans(13, bold=True), theme.INK)
