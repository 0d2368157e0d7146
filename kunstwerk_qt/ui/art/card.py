"""Draws the parts of an art card, in card units: those in which a card is 420 by 720."""

import zlib
from collections.abc import Collection, Iterator
from contextlib import contextmanager

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QRadialGradient

from kunstwerk_qt.content.composition import motif_named
from kunstwerk_qt.content.motif import Pose
from kunstwerk_qt.content.own.shelf import look_of
from kunstwerk_qt.content.titles import Titles
from kunstwerk_qt.rules.cards import Card, Face, Spot, Subject, Symbol
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import around, box, pen, placed, saved, text, use
from kunstwerk_qt.ui.art.film import draw_film, draw_film_edge, draw_film_shadow
from kunstwerk_qt.ui.art.pictures import draw_picture, motif_picture
from kunstwerk_qt.ui.art.subjects import draw_subject
from kunstwerk_qt.ui.art.symbols import draw_symbol

CARD = QRectF(0, 0, 420, 720)
PICTURE = QRectF(0, 0, 420, 500)
CORNER = 24
BANNER = QRectF(12, 508, 396, 52)
# It shrinks far enough for a painter's own title of 40 characters.
BANNER_TYPE = theme.Type(40, serif=True, least_scale=0.4)
BANNER_NOTCH = 13
BANNER_TEXT = BANNER.adjusted(BANNER_NOTCH + 6, 0, -BANNER_NOTCH - 6, 0)
HALF_BANNER_WIDTH = 310
SWATCHES = QRectF(0, 562, 420, 158)
SYMBOL_SIZE = 67  # This makes 18 pixels in the market and the hand in the smallest window.
SUBJECT_SIZE = 80


def card_rect(left: float, top: float, width: float) -> QRectF:
    return QRectF(left, top, width, width * CARD.height() / CARD.width())


@contextmanager
def card_units(painter: QPainter, rect: QRectF) -> Iterator[None]:
    """Scales the painter so that `CARD` fills `rect`, for the length of the block."""
    with placed(painter, rect.topLeft(), rect.width() / CARD.width()):
        yield


def swatch_rect(position: int) -> QRectF:
    return QRectF(7.5 + 81 * position, SWATCHES.top(), 81, SWATCHES.height())


def symbol_centre(face: Face, spot: Spot) -> QPointF:
    offset = (spot.row - (len(face[spot.position]) - 1) / 2) * (SYMBOL_SIZE + 2)
    return QPointF(swatch_rect(spot.position).center().x(), SWATCHES.top() + 76 + offset)


def symbol_at(face: Face, point: QPointF) -> Symbol | None:
    for position, swatch in enumerate(face):
        for row, symbol in enumerate(swatch):
            centre = symbol_centre(face, Spot(position, row))
            if around(centre, SYMBOL_SIZE, SYMBOL_SIZE).contains(point):
                return symbol
    return None


def subject_centres(card: Card, words: Titles) -> dict[Subject, QPointF]:
    """Returns where a card's subjects lie: in the corner that its half title leaves free."""
    x = CARD.width() - 52 if words.is_adjective(card) else 52
    return {subject: QPointF(x, 514 - 86 * n) for n, subject in enumerate(card.subjects[::-1])}


def subject_at(card: Card, words: Titles, point: QPointF) -> Subject | None:
    for subject, centre in subject_centres(card, words).items():
        if around(centre, SUBJECT_SIZE, SUBJECT_SIZE).contains(point):
            return subject
    return None


def draw_card(
    painter: QPainter, card: Card, words: Titles, on_paper: bool = False, motif_opacity: float = 1
) -> None:
    """Draws a card that lies alone. It is clear film, unless there is paper behind it."""
    if on_paper:
        box(painter, CARD, CORNER, theme.PAPER)
    else:
        draw_film_shadow(painter, CARD, CORNER)
    draw_film(painter, CARD, CORNER)
    with saved(painter):
        outline = QPainterPath()
        outline.addRoundedRect(CARD.adjusted(3, 3, -3, -3), CORNER, CORNER)
        painter.setClipPath(outline, Qt.ClipOperation.IntersectClip)
        painter.setOpacity(painter.opacity() * motif_opacity)
        if look_of(card) == card.picture and not on_paper:
            _draw_mist(painter)
        draw_lone_motif(painter, card)
    draw_film_edge(painter, CARD, CORNER)
    _draw_half_title(painter, words.title([card]), words.is_adjective(card))
    draw_swatches(painter, card.face)
    for subject, centre in subject_centres(card, words).items():
        draw_subject(painter, subject, centre, SUBJECT_SIZE)


def draw_lone_motif(painter: QPainter, card: Card) -> None:
    """Draws a card's motif as large as it lies there alone."""
    motif = motif_named(look_of(card))
    pose = motif.alone if motif else Pose()
    draw_motif(painter, card, pose.mirrored(CARD.width()) if card.mirrored else pose)


def draw_motif(painter: QPainter, card: Card, pose: Pose, goal: Pose | None = None) -> None:
    """Draws a card's motif. On its way to a `goal`, it uses the picture that is sharp there."""
    growth = abs(goal.scale_x / pose.scale_x) if goal and pose.scale_x else 1
    with saved(painter):
        painter.translate(pose.x, pose.y)
        painter.scale(pose.scale_x, pose.scale_y)
        motif = motif_named(look := look_of(card))
        if not (
            motif and draw_picture(painter, motif_picture(look), QRectF(*motif.extent), growth)
        ):
            _draw_stand_in(painter, card.id)


def draw_swatches(painter: QPainter, face: Face, lit: Collection[Spot] | None = None) -> None:
    """Draws a face's swatches. With `lit`, those symbols shine and the others recede."""
    for position, swatch in enumerate(face):
        if not swatch:
            continue
        with saved(painter):
            if lit is not None:
                painter.setOpacity(painter.opacity() * 0.4)
            draw_brush_mark(painter, position)
            for row, symbol in enumerate(swatch):
                draw_symbol(painter, symbol, symbol_centre(face, Spot(position, row)), SYMBOL_SIZE)
    for spot in lit or ():
        _draw_halo(painter, symbol_centre(face, spot))
    for spot in lit or ():
        draw_symbol(painter, face[spot.position][spot.row], symbol_centre(face, spot), SYMBOL_SIZE)


def ring_symbol(painter: QPainter, face: Face, spot: Spot) -> None:
    """Draws one symbol of a face enlarged and ringed, so that it shows on a small card."""
    centre, size = symbol_centre(face, spot), SYMBOL_SIZE * 1.7
    use(painter, theme.GOLD, pen(theme.INK, 6))
    painter.drawEllipse(centre, size * 0.68, size * 0.68)
    draw_symbol(painter, face[spot.position][spot.row], centre, size)


def draw_brush_mark(painter: QPainter, position: int) -> None:
    draw_picture(painter, f"table/swatch-{position}", swatch_rect(position))


def draw_title(painter: QPainter, title: str) -> None:
    draw_blank_banner(painter)
    write_on_banner(painter, title)


def draw_blank_banner(painter: QPainter) -> None:
    _draw_banner(painter, BANNER, BANNER_NOTCH, BANNER_NOTCH)


def write_on_banner(painter: QPainter, title: str) -> None:
    text(painter, BANNER_TEXT, title, BANNER_TYPE, theme.INK)


def _draw_half_title(painter: QPainter, word: str, on_left: bool) -> None:
    half = QRectF(BANNER.left(), BANNER.top() - 12, HALF_BANNER_WIDTH, BANNER.height() + 12)
    if not on_left:
        half.moveRight(BANNER.right())
    _draw_banner(painter, half, BANNER_NOTCH * on_left, BANNER_NOTCH * (not on_left))
    text(painter, half.adjusted(18, 0, -18, 0), word, BANNER_TYPE.sized(50), theme.INK)


def _draw_banner(painter: QPainter, rect: QRectF, left_notch: float, right_notch: float) -> None:
    middle = rect.center()
    band = QPainterPath(rect.topLeft())
    band.quadTo(QPointF(middle.x(), rect.top() - 3), rect.topRight())
    band.lineTo(rect.right() - right_notch, middle.y())
    band.lineTo(rect.bottomRight())
    band.quadTo(QPointF(middle.x(), rect.bottom() + 3), rect.bottomLeft())
    band.lineTo(rect.left() + left_notch, middle.y())
    band.closeSubpath()
    use(painter, QColor("#fffaec"), pen(QColor("#b9935f"), 1.6))
    painter.drawPath(band)


def _draw_mist(painter: QPainter) -> None:
    """Lightens the film behind a drawing, whose dark lines would vanish on the hand's night."""
    mist = QRadialGradient(PICTURE.center(), 290)
    for offset, opacity in ((0, 0.5), (0.6, 0.36), (1, 0)):
        mist.setColorAt(offset, theme.faded(theme.CREAM, opacity))
    painter.fillRect(CARD, mist)


def _draw_halo(painter: QPainter, centre: QPointF) -> None:
    reach = SYMBOL_SIZE * 0.85
    light = QRadialGradient(centre, reach)
    light.setColorAt(0.6, theme.GOLD)
    light.setColorAt(1, theme.faded(theme.GOLD, 0))
    use(painter, light)
    painter.drawEllipse(centre, reach, reach)


def _draw_stand_in(painter: QPainter, card_id: str) -> None:
    """Draws a plain wash for a missing motif. Its colour and place follow from the id."""
    number = zlib.crc32(card_id.encode())
    centre = QPointF(120 + number % 181, 120 + number // 181 % 261)
    colour = QColor.fromHsl(number % 360, 130, 140)
    wash = QRadialGradient(centre, 95)
    for offset, opacity in ((0, 0.55), (0.85, 0.8), (1, 0)):
        wash.setColorAt(offset, theme.faded(colour, opacity))
    use(painter, wash)
    painter.drawEllipse(around(centre, 190, 190))
