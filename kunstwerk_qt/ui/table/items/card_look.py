"""How a card on the table looks, with whatever lies on it. All in card units."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QRadialGradient

from kunstwerk_qt.rules.cards import Card, Subject
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.card import CARD, CORNER, PICTURE, SUBJECT_SIZE, draw_card, subject_centres
from kunstwerk_qt.ui.art.drawing import around, box, grown, pen, placed, text, use
from kunstwerk_qt.ui.art.film import SHADOW_REACH
from kunstwerk_qt.ui.art.pieces import draw_token
from kunstwerk_qt.ui.art.subjects import draw_subject
from kunstwerk_qt.ui.scene import stamps
from kunstwerk_qt.ui.table.snapshot import Highlight
from kunstwerk_qt.wording.language import current_titles, translate

LOUPE = QRectF(322, 14, 84, 84)
TOKENS = QRectF(14, 14, 266, 96)
MOST_TOKENS_DRAWN = 4


class CardLook(NamedTuple):
    """What a card shows besides its own art: tokens, bands and outlines."""

    tokens: int = 0
    selected: bool = False
    laid: bool = False  # It is a hand card that lies on the easel.
    on_trial: bool = False
    at_stake: bool = False
    mark: Highlight | None = None
    lit: Subject | None = None  # The subject that is pointed at, if this card shows it.


def draw_lying(painter: QPainter, card: Card, look: CardLook, pointed_at: bool) -> None:
    draw = partial(draw_card, card=card, words=current_titles())
    if look.lit:
        _draw_glow(painter)
    if look.laid:
        draw = partial(_draw_laid, card=card)
    stamps.stamp(painter, (card, look.laid), grown(CARD, SHADOW_REACH), draw)
    if look.lit:
        centre = subject_centres(card, current_titles())[look.lit]
        draw_subject(painter, look.lit, centre, SUBJECT_SIZE, lit=True)
    if look.on_trial:
        _draw_band(painter, translate("Card", "on trial"), theme.PLUM)
    if look.at_stake:
        box(painter, CARD, CORNER, theme.faded(theme.WINE, 0.1), pen(theme.WINE, 9))
        draw_token(painter, QPointF(CARD.center().x(), 330), 110)
        _draw_band(painter, translate("Card", "lost"), theme.WINE)
    if look.mark is Highlight.PLAYED:
        _draw_band(painter, translate("Card", "played"), theme.INK)
    if look.mark is Highlight.ADVISED:
        _draw_band(painter, translate("Card", "master"), theme.PLUM)
    if look.selected or look.mark or look.lit or pointed_at:
        box(painter, CARD, CORNER, None, pen(theme.GOLD, 16 if look.selected or look.mark else 9))
    _draw_tokens(painter, look.tokens)


def draw_loupe(painter: QPainter) -> None:
    box(painter, LOUPE, LOUPE.width() / 2, theme.faded(theme.INK, 0.75))
    use(painter, None, pen(theme.CREAM, 7))
    lens = LOUPE.center() - QPointF(5, 5)
    painter.drawEllipse(lens, 17, 17)
    painter.drawLine(lens + QPointF(13, 13), lens + QPointF(27, 27))


def _draw_laid(painter: QPainter, card: Card) -> None:
    """Draws a card whose motif has gone to the easel. Its title and symbols can still be read."""
    draw_card(painter, card, current_titles(), motif_opacity=0.22)
    with placed(painter, PICTURE.center(), 1.3):
        use(painter, theme.GOLD)
        painter.drawEllipse(QPointF(), 54, 54)
        use(painter, theme.CREAM, pen(theme.INK, 6))
        for foot in (-22, 22):
            painter.drawLine(QPointF(0, -38), QPointF(foot, 36))
        painter.drawRect(QRectF(-20, -26, 40, 40))
        painter.drawLine(QPointF(-28, 14), QPointF(28, 14))


def _draw_glow(painter: QPainter) -> None:
    light = QRadialGradient(PICTURE.center(), 330)
    for offset, colour in ((0, theme.CREAM), (0.6, theme.GOLD), (1, theme.faded(theme.GOLD, 0))):
        light.setColorAt(offset, colour)
    box(painter, CARD, CORNER, light)


def _draw_tokens(painter: QPainter, tokens: int) -> None:
    drawn = tokens if tokens <= MOST_TOKENS_DRAWN else 1
    for token in range(drawn):
        draw_token(painter, QPointF(62 + 56 * token, 62), 92)
    if drawn < tokens:
        label = QRectF(112, 24, 130, 76)
        box(painter, label, 38, theme.INK)
        text(painter, label, f"×{tokens}", theme.sans(54, bold=True), theme.CREAM)


def _draw_band(painter: QPainter, words: str, colour: QColor) -> None:
    band = around(QPointF(CARD.center().x(), 440), CARD.width() - 16, 104)
    box(painter, band, 20, colour)
    text(painter, grown(band, -10), words, theme.sans(68, bold=True), theme.CREAM)
