"""Prints a set as cards for overhead film, at the size of the board game's."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF
from PySide6.QtGui import QImage, QPagedPaintDevice, QPageLayout, QPainter

from kunstwerk_qt.content.deck import components
from kunstwerk_qt.content.own.picture import OwnPicture
from kunstwerk_qt.content.own_poses import motif_of
from kunstwerk_qt.rules.cards import Card, Subject
from kunstwerk_qt.rules.chance import shuffled
from kunstwerk_qt.storage.own.sets import CardSet
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.card import BANNER, CARD, card_units, draw_motif, draw_swatches
from kunstwerk_qt.ui.art.drawing import LEFT, RIGHT, SMOOTH, around, pen, text
from kunstwerk_qt.ui.art.painting import draw_background
from kunstwerk_qt.ui.art.subjects import draw_subject
from kunstwerk_qt.ui.export.paper import DPI
from kunstwerk_qt.wording.language import current_titles

SIZE = QSizeF(70, 120)  # In millimetres, like the marks' gap and length.
MARK_GAP, MARK = 2, 5
COLUMNS = ROWS = 2
WORD_TYPE = theme.Type(40, serif=True, least_scale=0.35)


def pages_of(own: CardSet) -> list[list[Card | OwnPicture]]:
    """Returns what each page shows. Backgrounds have pages of their own, as they go on paper."""
    deck = shuffled(components().cards, 0, "film")  # So a full set has the whole deck's swatches.
    cards = [
        replace(card, picture=picture.id, subjects=picture.label.subjects)
        for card, picture in zip(deck, own.cards, strict=False)
    ]
    step = COLUMNS * ROWS
    piles: tuple[list[Card], list[OwnPicture]] = cards, own.backgrounds
    return [[*pile[n : n + step]] for pile in piles for n in range(0, len(pile), step)]


def print_on(device: QPagedPaintDevice, own: CardSet, breathe: Callable[[], None]) -> bool:
    """Prints all pages, and returns whether that worked. It calls `breathe` after each card."""
    painter = QPainter()
    device.setPageOrientation(QPageLayout.Orientation.Portrait)  # Two rows need its height.
    if not painter.begin(device):
        return False
    millimetre, pictures = device.logicalDpiX() / 25.4, {each.id: each for each in own.cards}
    painter.scale(millimetre, millimetre)
    # As a JPEG, white would not stay quite white, and the printer would speckle the film.
    painter.setRenderHint(QPainter.RenderHint.LosslessImageRendering)
    middle = QPointF(device.width(), device.height()) / 2 / millimetre
    block = around(middle, COLUMNS * SIZE.width(), ROWS * SIZE.height())
    for number, page in enumerate(pages_of(own)):
        if number:
            device.newPage()
        for place, shown in enumerate(page):
            row, column = divmod(place, COLUMNS)
            corner = block.topLeft() + QPointF(column * SIZE.width(), row * SIZE.height())
            image = _flat(shown, pictures, number + place)
            painter.drawImage(QRectF(corner, SIZE), image)
            breathe()
        _draw_cut_marks(painter, block)
    return painter.end()


def _flat(shown: Card | OwnPicture, pictures: dict[str, OwnPicture], number: int) -> QImage:
    """Returns a card on white, which a printer leaves clear."""
    image = QImage((SIZE * DPI / 25.4).toSize(), QImage.Format.Format_RGB32)
    image.fill("white")
    with QPainter(image) as painter, card_units(painter, QRectF(image.rect())):
        painter.setRenderHints(SMOOTH)
        if isinstance(shown, OwnPicture):
            draw_background(painter, shown.id)
            draw_subject(painter, shown.label.subjects[0], QPointF(CARD.center().x(), 26), 34)
        else:
            _draw_card(painter, shown, pictures[shown.picture or ""], number)
    return image


def _draw_card(painter: QPainter, card: Card, picture: OwnPicture, number: int) -> None:
    """Draws the motif where it lives, and by turns left and right, so that a stack shows all."""
    motif = motif_of(picture)
    upright = [own for own in zip(motif.costs, motif.poses, strict=True) if own[1].scale_x == 1]
    best = sorted((pose for _, pose in sorted(upright)[:3]), key=lambda pose: pose.x)
    draw_motif(painter, card, best[-(number % 2)])
    draw_swatches(painter, card.face)
    on_left = current_titles().is_adjective(card)
    half = QRectF(BANNER.left(), BANNER.top(), BANNER.width() / 2 - 5, BANNER.height())
    if not on_left:
        half.moveRight(BANNER.right())
    text(painter, half, picture.label.word, WORD_TYPE, theme.INK, RIGHT if on_left else LEFT)
    for subject in card.subjects:  # Each has its own place, where no other card's covers it.
        place = [*Subject].index(subject)
        draw_subject(painter, subject, QPointF(26 + 40 * place + 168 * (place // 3), 26), 34)


def _draw_cut_marks(painter: QPainter, block: QRectF) -> None:
    painter.setPen(pen(theme.INK, 0.2))
    near, far = MARK_GAP, MARK_GAP + MARK
    for column in range(COLUMNS + 1):
        x = block.left() + column * SIZE.width()
        painter.drawLine(QLineF(x, block.top() - near, x, block.top() - far))
        painter.drawLine(QLineF(x, block.bottom() + near, x, block.bottom() + far))
    for row in range(ROWS + 1):
        y = block.top() + row * SIZE.height()
        painter.drawLine(QLineF(block.left() - near, y, block.left() - far, y))
        painter.drawLine(QLineF(block.right() + near, y, block.right() + far, y))
