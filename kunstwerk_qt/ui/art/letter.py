"""Draws a commission as a letter from its patron, in units of its own (`LETTER`)."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QLinearGradient, QPainter, QPen

from kunstwerk_qt.rules.cards import Subject
from kunstwerk_qt.rules.setup import Commission
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import LEFT, box, grown, paragraph, pen, placed, shadow, text, use
from kunstwerk_qt.ui.art.subjects import draw_seal, draw_subject
from kunstwerk_qt.ui.art.vignette import draw_vignette
from kunstwerk_qt.wording.patrons import patron_of

LETTER = QRectF(0, 0, 198, 88)
STAMP = QRectF(8, 7, 39, 47)
NAME, LINE = QRectF(53, 4, 139, 18), QRectF(53, 21, 138, 37)
NAME_TYPE = theme.Type(15, serif=True, bold=True, largest=16)
LINE_TYPE = theme.Type(12, serif=True, least_scale=0.75, largest=12)
SUBJECT_SIZE, SEAL = 22, QPointF(178, 70)
# What lies behind each patron's portrait goes by the last subject that they want.
GROUNDS = {Subject.BUILDING: "meadow", Subject.WATER: "sea", Subject.SKY: "clouds"}


@contextmanager
def letter_units(painter: QPainter, rect: QRectF) -> Iterator[None]:
    """Scales the painter so that `LETTER` fills `rect`, for the length of the block."""
    with placed(painter, rect.topLeft(), rect.width() / LETTER.width()):
        yield


def subject_centres(commission: Commission) -> dict[Subject, QPointF]:
    step = min(36, 146 / len(commission.wants))
    return {own: QPointF(20 + step * n, SEAL.y() + 1) for n, own in enumerate(commission.wants)}


def draw_letter(painter: QPainter, commission: Commission) -> None:
    patron = patron_of(commission)
    shadow(painter, LETTER, 3, 2)
    paper = QLinearGradient(LETTER.topLeft(), LETTER.bottomLeft())
    for offset, colour in (
        (0, theme.CREAM),
        (0.66, theme.PAPER),
        (0.665, theme.LINEN),
        (1, theme.PAPER),
    ):
        paper.setColorAt(offset, colour)  # The step in colour is a fold above the subjects.
    box(painter, LETTER, 3, paper)
    for colour, offset in ((theme.WAX, 0), (theme.RIBBONS[2], 4.5)):  # An airmail border.
        stripes = QPen(colour, 2, Qt.PenStyle.DashLine, Qt.PenCapStyle.FlatCap)
        stripes.setDashPattern([3, 6])
        stripes.setDashOffset(offset)
        box(painter, grown(LETTER, -1), 2, None, stripes)
    _draw_stamp(painter, patron.portrait, GROUNDS.get(commission.wants[-1], "dawn"))
    text(painter, NAME, patron.name, NAME_TYPE, theme.INK, LEFT)
    paragraph(painter, LINE, patron.line, LINE_TYPE, theme.INK, LEFT)
    for subject, centre in subject_centres(commission).items():
        draw_subject(painter, subject, centre, SUBJECT_SIZE)
    draw_seal(painter, SEAL, 28, str(commission.points))


def draw_ticks(painter: QPainter, commission: Commission, shown: Collection[Subject]) -> None:
    """Ticks off those of the commission's subjects that are `shown`."""
    for subject, centre in subject_centres(commission).items():
        if subject in shown:
            with placed(painter, centre + QPointF(12, 4)):
                use(painter, theme.GOLD, pen(theme.INK, 0.8))
                painter.drawEllipse(QPointF(), 6.2, 6.2)
                use(painter, None, pen(theme.INK, 1.8))
                painter.drawPolyline([QPointF(-3, 0.2), QPointF(-0.9, 2.5), QPointF(3, -2.5)])


def _draw_stamp(painter: QPainter, motif: str, background: str) -> None:
    box(painter, STAMP, 0, theme.FOCUS, pen(theme.faded(theme.SOFT_INK, 0.6), 0.6))
    perforation = pen(theme.CREAM, 2.2)
    perforation.setDashPattern([0.001, 1.8])
    box(painter, grown(STAMP, 0.2), 0, None, perforation)
    draw_vignette(painter, grown(STAMP, -2.8), 0.5, background, [motif])
