"""The mat under the market: prices, the box, and the buttons of a selected card."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from kunstwerk_qt.message import Message
from kunstwerk_qt.rules import turns
from kunstwerk_qt.rules.moves import Take
from kunstwerk_qt.rules.state import MARKET_SIZE
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import (
    around,
    box,
    grown,
    pen,
    placed,
    saved,
    shadow,
    text,
    text_width,
)
from kunstwerk_qt.ui.art.pictures import draw_picture, draw_rounded_picture
from kunstwerk_qt.ui.art.pieces import draw_token
from kunstwerk_qt.ui.controls.button import Button
from kunstwerk_qt.ui.table import layout
from kunstwerk_qt.ui.table.items.table_item import TableItem
from kunstwerk_qt.ui.table.snapshot import TableSnapshot
from kunstwerk_qt.wording import play
from kunstwerk_qt.wording.language import translate, translated

PRICE = theme.sans(14, bold=True)
LOCKED = theme.WINE.darker(120)


def obstacle(snapshot: TableSnapshot, position: int) -> Message | None:
    """Returns why a card cannot be taken, or None.

    Nothing is locked while a move is shown or a computer thinks.
    """
    if snapshot.in_transit or snapshot.waiting:
        return None
    error = turns.objection(snapshot.state, Take(position))
    return error.message if error else None


def within_reach(snapshot: TableSnapshot, position: int) -> bool:
    return obstacle(snapshot, position) is None


class MarketMat(TableItem):
    """The mat under the market's cards, with the price of each position."""

    def __init__(self, snapshot: TableSnapshot) -> None:
        super().__init__(layout.MAT, snapshot, overhang=6)

    def depends_on(self, snapshot: TableSnapshot) -> object:
        return [within_reach(snapshot, position) for position in range(MARKET_SIZE)]

    def tip(self, point: QPointF) -> str:
        for position in range(MARKET_SIZE):
            if layout.price_tag(position).contains(point):
                rule = translate(
                    "Market", "You put one inspiration token on each card that you skip."
                )
                why = obstacle(self.snapshot, position)
                return f"{translated(why)}\n{rule}" if why else rule
        return ""

    def draw(self, painter: QPainter) -> None:
        shadow(painter, self.rect, 12, 4)
        draw_rounded_picture(painter, "table/mat", grown(self.rect, -1), 11)
        box(painter, grown(self.rect, -1), 11, None, pen(theme.LINEN.darker(118), 2))
        for position in range(MARKET_SIZE):
            _draw_price(painter, position, within_reach(self.snapshot, position))


def _draw_price(painter: QPainter, position: int, reached: bool) -> None:
    """Draws a price: on a bright tag if it is within reach, or else with a padlock."""
    words, middle = play.price(position), layout.price_tag(position).center()
    style, ink = (PRICE, theme.INK) if reached else (theme.sans(14), LOCKED)
    before, after = 0 if reached else 17, 21 if position else 0
    width = min(text_width(words, style) + before + after, layout.CARD_WIDTH - 16)
    line = around(middle, width, 22)
    if reached:
        tag = line.adjusted(-10, 0, 4 if position else 10, 0)
        box(painter, tag, 11, theme.CREAM, pen(theme.faded(theme.DARK_GOLD, 0.6)))
    else:
        _draw_padlock(painter, QPointF(line.left() + 6, middle.y()))
    if position:
        with saved(painter):
            painter.setOpacity(1 if reached else 0.5)
            draw_token(painter, QPointF(line.right() - 8, middle.y()), 16)
    text(painter, line.adjusted(before, 0, -after, 0), words, style, ink)


def _draw_padlock(painter: QPainter, centre: QPointF) -> None:
    with placed(painter, centre):
        box(painter, QRectF(-3, -7, 6, 10), 3, None, pen(LOCKED, 1.6))
        box(painter, QRectF(-5.5, -2, 11, 8.5), 1.6, LOCKED)
        box(painter, QRectF(-0.9, 0.3, 1.8, 3.8), 0.9, theme.LINEN)


class Box(TableItem):
    """The box from which new cards come, with the number that are left in it."""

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
    """The buttons that take the selected market card or try it out.

    The one that takes it lies below the card, away from the first click.
    """

    def __init__(self) -> None:
        self.position = 0
        below = layout.price_tag(0)
        self.take = Button(below, lambda: play.taking(self.position), primary=True)
        on_card = QRectF(below.left() + 7, layout.market_slot(0).top() + 108, 102, 24)
        self.try_out = Button(on_card, lambda: translate("Market", "Try it out"))
        self.try_out.tooltip = lambda: translate("Market", "Lay it on the easel without buying it")

    def display(self, snapshot: TableSnapshot) -> None:
        selected = snapshot.pointer.selected
        position = snapshot.state.position_of(selected) if selected else None
        for button in (self.take, self.try_out):
            button.setVisible(position is not None)
            button.setX((position or 0) * layout.CARD_STEP)
        if position is not None:
            self.position = position
            self.take.set_available(within_reach(snapshot, position) and not snapshot.waiting)
