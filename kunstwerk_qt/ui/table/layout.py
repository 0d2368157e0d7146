"""Where everything lies on the table, in scene coordinates."""

from PySide6.QtCore import QPointF, QRectF

from kunstwerk_qt.rules import solo
from kunstwerk_qt.rules.draft import TOP
from kunstwerk_qt.rules.setup import Assistance, Setup
from kunstwerk_qt.rules.variants import commissions
from kunstwerk_qt.ui.art.card import card_rect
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
PURSE = QRectF(634, 442, 70, 199)
# Whatever opens over the table covers this.
SHEET = QRectF(10, 37, 704, 615)

PAINTING = card_rect(738, 26, 228)
EASEL = QRectF(720, 2, 264, 446)
TOTAL = QRectF(782, 424, 140, 24)
LAYERS = QRectF(986, 4, 76, 352)
BACKGROUNDS = QRectF(990, 360, 70, 84)
PREVIEW = QRectF(724, 452, 336, 156)
EASEL_BUTTONS = QRectF(724, 614, 336, 36)
FINISH = QRectF(724, 614, 186, 36)
ARRANGE = QRectF(916, 614, 80, 36)
CLEAR = QRectF(1002, 614, 58, 36)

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
    return card_rect(997, 8 + (TOP - layer) * 117, 56)


def swap_button(lower: int) -> QRectF:
    above = layer_slot(lower)
    return around(QPointF(above.center().x(), above.top() - 10.5), 40, 20)


def background_cell(index: int) -> QRectF:
    corner = BACKGROUNDS.topLeft() + QPointF(index % 2 * 37, index // 2 * 43)
    return QRectF(corner.x(), corner.y(), 33, 38.3)


def mirror_button(layer: int) -> QRectF:
    return QRectF(1043, layer_slot(layer).top() + 4, 25, 46)


def letter(place: int) -> QRectF:
    return LETTER.translated(SIDE.left(), SIDE.top() + place * (LETTER.height() + PANEL_GAP))


def finish_button(setup: Setup) -> QRectF:
    return FINISH.united(ARRANGE) if Assistance.ARRANGEMENT in setup.switched_off else FINISH


def player_panel(setup: Setup, seat: int) -> QRectF:
    """Returns a seat's panel. The panels give way to the commissions' letters above them."""
    crowded = setup.vincent or setup.stage
    top, heights = SIDE.top(), (176, 176, 112 if crowded else 172, 112, 102)
    if setup.commissions:
        top = letter(commissions.OPEN).top()
        heights = (176, *((112, 92) if crowded else (176, 112)), 96, 78)
    height = heights[len(setup.seats) - 1]
    return QRectF(SIDE.left(), top + seat * (height + PANEL_GAP), SIDE.width(), height)


def remark(setup: Setup, seat: int) -> QRectF:
    """Returns the place of a speech bubble, over the lower part of the speaker's panel."""
    panel = player_panel(setup, seat)
    return QRectF(
        panel.left() + 2, panel.bottom() - (height := min(84, panel.height() - 24)), 193, height
    )


def goal_panel(setup: Setup) -> QRectF:
    """Returns the place of a solo game's goals, or in the career of the stage's stars."""
    lines = solo.is_rated(setup) + (solo.goal(setup) is not None)
    height = 106 if setup.stage else 53 + 17 * lines if lines else 0
    return _below(player_panel(setup, len(setup.seats) - 1), height)


def vincents_panel(setup: Setup) -> QRectF:
    return _below(goal_panel(setup), 104 if setup.vincent else 0)


def log(setup: Setup) -> QRectF:
    return QRectF(_below(vincents_panel(setup), 1).topLeft(), SIDE.bottomRight())


def _below(above: QRectF, height: float) -> QRectF:
    """Returns the place below another part. A part of no height takes no gap either."""
    return QRectF(above.left(), above.bottom() + PANEL_GAP * bool(height), above.width(), height)


def small_card_at(centre: QPointF, width: float = 30) -> QRectF:
    rect = card_rect(0, 0, width)
    rect.moveCenter(centre)
    return rect


def between(start: QRectF, end: QRectF, share: float) -> QRectF:
    """Returns the rectangle that lies a `share` of the way from `start` to `end`."""
    corner = start.topLeft() + (end.topLeft() - start.topLeft()) * share
    return QRectF(corner, start.size() * (1 - share) + end.size() * share)
