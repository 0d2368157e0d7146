"""The mat under the market: prices, the box, and the buttons of a selected card."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath

from kunstwerk_qt.rules import turns
from kunstwerk_qt.rules.moves import Take
from kunstwerk_qt.rules.state import MARKET_SIZE
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import around, box, grown, pen, saved, shadow, text, text_width
from kunstwerk_qt.ui.art.pictures import draw_picture
from kunstwerk_qt.ui.art.pieces import draw_token
from kunstwerk_qt.ui.scene.button import Button
from kunstwerk_qt.ui.services.language import translate
from kunstwerk_qt.ui.table import layout
from kunstwerk_qt.ui.table.items.table_item import TableItem
from kunstwerk_qt.ui.table.snapshot import TableSnapshot

PRICE = theme.sans(14, bold=True)


def within_reach(snapshot: TableSnapshot, position: int) -> bool:
    """Nothing is greyed out while a move is shown or a computer thinks."""
    return (
        snapshot.in_transit
        or snapshot.waiting
        or not turns.objection(snapshot.state, Take(position))
    )


def price_label(position: int) -> str:
    if position:
        return translate("Market", "costs {price}").format(price=position)
    return translate("Market", "free")


def take_label(position: int) -> str:
    if position:
        return translate("Market", "Take for {price}").format(price=position)
    return translate("Market", "Take for free")


class Mat(TableItem):
    def __init__(self, snapshot: TableSnapshot) -> None:
        super().__init__(layout.MAT, snapshot, overhang=6)

    def depends_on(self, snapshot: TableSnapshot) -> object:
        return [within_reach(snapshot, position) for position in range(MARKET_SIZE)]

    def tip(self, point: QPointF) -> str:
        if any(layout.price_tag(position).contains(point) for position in range(MARKET_SIZE)):
            return translate("Market", "You put one inspiration token on each card that you skip.")
        return ""

    def draw(self, painter: QPainter) -> None:
        shadow(painter, self.rect, 12, 4)
        box(painter, self.rect, 12, theme.LINEN)
        with saved(painter):
            inside = QPainterPath()
            inside.addRoundedRect(grown(self.rect, -1), 11, 11)
            painter.setClipPath(inside, Qt.ClipOperation.IntersectClip)
            painter.setOpacity(0.5)
            draw_picture(painter, "table/mat", self.rect)
        box(painter, grown(self.rect, -1), 11, None, pen(theme.LINEN.darker(118), 2))
        for position in range(MARKET_SIZE):
            stitches = pen(theme.faded(theme.DARK_GOLD, 0.4), 1, dashed=True)
            box(painter, grown(layout.market_slot(position), -2), 6, None, stitches)
            self._draw_price(painter, position)

    def _draw_price(self, painter: QPainter, position: int) -> None:
        tag = layout.price_tag(position)
        words = price_label(position)
        reached = within_reach(self.snapshot, position)
        style, ink = (PRICE, theme.INK) if reached else (theme.sans(14), theme.SOFT_INK.darker(115))
        if position:
            tag.translate(-10, 0)
            with saved(painter):
                painter.setOpacity(1 if reached else 0.45)
                draw_token(
                    painter, tag.center() + QPointF(text_width(words, style) / 2 + 12, 0), 16
                )
        text(painter, tag, words, style, ink)


class Box(TableItem):
    def __init__(self, snapshot: TableSnapshot) -> None:
        super().__init__(layout.BOX, snapshot, overhang=10)

    def depends_on(self, snapshot: TableSnapshot) -> object:
        return len(snapshot.counted.box)

    def tip(self, point: QPointF) -> str:
        return self.words()

    def words(self) -> str:
        return translate("Market", "%n card(s) left in the box", "", len(self.snapshot.counted.box))

    def draw(self, painter: QPainter) -> None:
        shadow(painter, self.rect, 4, 6)
        box(painter, self.rect.translated(1.5, 3), 4, theme.PLUM.darker(190))
        draw_picture(painter, "table/box", self.rect)
        count = str(len(self.snapshot.counted.box))
        text(painter, around(self.rect.center(), 50, 40), count, theme.serif(26), theme.CREAM)


class MarketButtons:
    """They appear on the selected card. Taking it is confirmed away from the first click."""

    def __init__(self) -> None:
        self.position = 0
        below = layout.price_tag(0)
        self.take = Button(below, lambda: take_label(self.position), primary=True)
        on_card = QRectF(below.left() + 7, layout.market_slot(0).top() + 108, 102, 24)
        self.try_out = Button(on_card, lambda: translate("Market", "Try it out"))
        self.try_out.hint = lambda: translate("Market", "Lay it on the easel without buying it")

    def display(self, snapshot: TableSnapshot) -> None:
        selected = snapshot.pointer.selected
        position = snapshot.state.position_of(selected) if selected else None
        for button in (self.take, self.try_out):
            button.setVisible(position is not None)
            button.setX((position or 0) * layout.CARD_STEP)
        if position is not None:
            self.position = position
            self.take.set_available(within_reach(snapshot, position) and not snapshot.waiting)
