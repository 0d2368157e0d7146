"""The market, large enough to be read from a sofa."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from kunstwerk_qt.rules.state import MARKET_SIZE, Offer, State
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.card import card_rect, card_units, draw_card
from kunstwerk_qt.ui.art.drawing import around, box, grown, pen, shadow, text, text_width
from kunstwerk_qt.ui.art.pictures import draw_rounded_picture
from kunstwerk_qt.ui.art.pieces import draw_token
from kunstwerk_qt.ui.scene import durations
from kunstwerk_qt.ui.scene.animator import Animator
from kunstwerk_qt.ui.scene.item import Item
from kunstwerk_qt.wording import descriptions, play
from kunstwerk_qt.wording.language import current_titles

MAT = QRectF(12, 237, 930, 361)
FIRST_SLOT, STEP = card_rect(25, 247, 172), 183
PRICE = theme.sans(26, bold=True)


class RoomMarket(Item):
    """The mat with its prices. Its cards slide along, and a taken one flies to its player."""

    def __init__(self, state: State, animator: Animator) -> None:
        super().__init__(MAT, overhang=6)
        self._state, self._animator = state, animator
        self.cards = {own.card: _OfferedCard(own, n, self) for n, own in enumerate(state.market)}

    def follow(self, state: State, taker: QPointF) -> None:
        """Shows another position. `taker` is where the cards go that have left the market."""
        self._state, earlier, self.cards = state, self.cards, {}
        for position, offer in enumerate(state.market):
            item = earlier.pop(offer.card, None) or self._new_card(offer)
            item.offer = offer
            item.repaint()
            self.cards[offer.card] = item
            slide = partial(item.move, item.pos(), QPointF(STEP * position, 0), item.opacity(), 1)
            self._animator.tween(item, durations.FLIGHT, slide)
        for item in earlier.values():
            item.setZValue(1)
            flight = partial(item.move, item.pos(), taker - FIRST_SLOT.center(), 1, 0)
            self._animator.tween(item, 2 * durations.FLIGHT, flight, item.dispose)

    def words(self) -> str:
        return " ".join(descriptions.offer(self._state, n) for n in range(MARKET_SIZE))

    def draw(self, painter: QPainter) -> None:
        shadow(painter, MAT, 12, 4)
        draw_rounded_picture(painter, "table/mat", grown(MAT, -1), 11)
        box(painter, grown(MAT, -1), 11, None, pen(theme.LINEN.darker(118), 2))
        for position in range(MARKET_SIZE):
            middle = QPointF(FIRST_SLOT.center().x() + STEP * position, MAT.bottom() - 28)
            tag, words = around(middle, FIRST_SLOT.width(), 40), play.price(position)
            box(painter, tag, 20, theme.CREAM, pen(theme.faded(theme.DARK_GOLD, 0.6)))
            line = tag.adjusted(12, 0, -38 if position else -12, 0)
            text(painter, line, words, PRICE, theme.INK)
            if position:
                end = line.center().x() + min(line.width(), text_width(words, PRICE)) / 2
                draw_token(painter, QPointF(end + 18, middle.y()), 26)

    def _new_card(self, offer: Offer) -> "_OfferedCard":
        item = _OfferedCard(offer, MARKET_SIZE - 0.7, self)
        item.setOpacity(0)
        return item


class _OfferedCard(Item):
    def __init__(self, offer: Offer, position: float, market: RoomMarket) -> None:
        super().__init__(FIRST_SLOT, market, overhang=10)
        self.offer = offer
        self.setX(STEP * position)

    def move(self, start: QPointF, end: QPointF, first: float, last: float, share: float) -> None:
        """Places the card on its way, on which its opacity goes from `first` to `last`."""
        self.setPos(start + (end - start) * share)
        self.setOpacity(first + (last - first) * share**2)

    def draw(self, painter: QPainter) -> None:
        with card_units(painter, FIRST_SLOT):
            draw_card(painter, self.offer.card, current_titles())
        if self.offer.tokens:
            pile = QRectF(FIRST_SLOT.left() - 3, FIRST_SLOT.top() - 3, 82, 42)
            box(painter, pile, 21, theme.INK)
            draw_token(painter, pile.topLeft() + QPointF(21, 21), 38)
            count = theme.sans(29, bold=True)
            text(painter, pile.adjusted(42, 0, -7, 0), str(self.offer.tokens), count, theme.CREAM)
