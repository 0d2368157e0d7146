"""Where everything lies on the table, in scene coordinates."""

from PySide6.QtCore import QPointF, QRectF

from kunstwerk_qt.rules.draft import TOP
from kunstwerk_qt.rules.seats import Assistance, Seat
from kunstwerk_qt.ui.art.card import CARD, card_rect, swatch_rect
from kunstwerk_qt.ui.art.drawing import around
from kunstwerk_qt.ui.art.letter import LETTER

CARD_WIDTH = 116
CARD_STEP = 122
HELD_WIDTH = 128

PROMPT = QRectF(12, 5, 700, 28)
UNDO = QRectF(634, 5, 37, 28)
REDO = QRectF(675, 5, 37, 28)
INSTRUCTION = QRectF(12, 5, 614, 28)  # The prompt's line, up to UNDO and REDO.
FORECAST = QRectF(12, 153, 700, 22)
MAT = QRectF(12, 166, 700, 240)
BOX = QRectF(634, 182, 70, 175)
HINT = QRectF(632, 366, 74, 34)
HAND = QRectF(12, 413, 700, 237)
HAND_TITLE = QRectF(24, 416, 200, 26)
HAND_NOTE = QRectF(230, 416, 470, 26)
REMARK = QRectF(226, 409, 482, 34)
PURSE = QRectF(634, 442, 70, 199)
NOTICE = QPointF((HAND.left() + PURSE.left()) / 2, HAND.top() + 52)
# Whatever opens over the table covers this.
SHEET = QRectF(10, 37, 704, 615)

PAINTING = card_rect(768, 15, 198)
EASEL = QRectF(742, 2, 250, 369)
BACKGROUNDS = QRectF(998, 8, 60, 290)
TOTAL = QRectF(994, 308, 68, 58)
LAYERS = QRectF(724, 371, 336, 93)
LAYER_STEP = LAYERS.height() / (TOP + 1)
PREVIEW = QRectF(724, 466, 336, 146)
EASEL_BUTTONS = QRectF(724, 616, 336, 34)
FINISH = QRectF(724, 616, 186, 34)
ARRANGE = QRectF(916, 616, 80, 34)
CLEAR = QRectF(1002, 616, 58, 34)

SIDE = QRectF(1072, 7, 198, 643)
PANEL_GAP = 5
TAB_ORDER = (MAT, HAND, LAYERS, EASEL_BUTTONS, EASEL, PREVIEW, BACKGROUNDS, SHEET, PROMPT, SIDE)


class Z:
    """Stacking order above the table's fixed parts, which lie at 0."""

    CARD = 10
    MOVING_CARD = 20
    CONTROL = 30
    SPOTLIGHT = 35
    HELD_CARD = 40
    LANDING = 45
    SHEET = 50
    OVER_FOCUS = 910  # For a label that the ring around its card would strike through.
    UNVEILING = 920
    PIECE = 930


def scoring_field(index: int) -> QRectF:
    return QRectF(12 + index * 177, 39, 169, 120)


def market_slot(position: int) -> QRectF:
    return card_rect(22 + position * CARD_STEP, 173, CARD_WIDTH)


def price_tag(position: int) -> QRectF:
    return QRectF(market_slot(position).left(), 376, CARD_WIDTH, 26)


def token_pile(position: int) -> QPointF:
    return market_slot(position).topLeft() + QPointF(17, 17)


def hand_slot(index: int) -> QRectF:
    return card_rect(22 + index * CARD_STEP, 443, CARD_WIDTH)


def layer_slot(layer: int) -> QRectF:
    """Returns a layer's row below the painting. The top layer is the nearest to it."""
    top = LAYERS.top() + (TOP - layer) * LAYER_STEP
    return QRectF(LAYERS.left(), top + 1, LAYERS.width(), LAYER_STEP - 2)


def layer_cell(layer: int, position: int) -> QRectF:
    """Returns the part of a layer's row that lies below one of the painting's swatches."""
    column, row = on_painting(swatch_rect(position)), layer_slot(layer)
    return QRectF(column.left(), row.top(), column.width(), row.height())


def on_painting(part: QRectF) -> QRectF:
    """Maps a rectangle from card units to its place on the easel's painting."""
    scale = PAINTING.width() / CARD.width()
    return QRectF(PAINTING.topLeft() + part.topLeft() * scale, part.size() * scale)


def swap_button(lower: int) -> QRectF:
    return around(QPointF(LAYERS.right() - 22, layer_slot(lower).top() - 1), 36, 27)


def mirror_button(layer: int) -> QRectF:
    return around(QPointF(PAINTING.right() + 23, layer_slot(layer).center().y()), 44, 25)


def background_cell(index: int) -> QRectF:
    return QRectF(BACKGROUNDS.left(), BACKGROUNDS.top() + index * 74, 60, 68)


def letter(place: int) -> QRectF:
    return LETTER.translated(SIDE.left(), SIDE.top() + place * (LETTER.height() + PANEL_GAP))


def finish_button(seat: Seat) -> QRectF:
    return FINISH if seat.offers(Assistance.ARRANGEMENT) else FINISH.united(ARRANGE)


def small_card_at(centre: QPointF, width: float = 30) -> QRectF:
    rect = card_rect(0, 0, width)
    rect.moveCenter(centre)
    return rect


def between(start: QRectF, end: QRectF, share: float) -> QRectF:
    """Returns the rectangle that lies a `share` of the way from `start` to `end`."""
    corner = start.topLeft() + (end.topLeft() - start.topLeft()) * share
    return QRectF(corner, start.size() * (1 - share) + end.size() * share)
