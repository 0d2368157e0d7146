"""Draws a daily puzzle's result as a picture that shows nothing of the deal."""

from datetime import date

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QImage, QPainter

from kunstwerk_qt.content.deck import components
from kunstwerk_qt.progress.daily import daily_seed
from kunstwerk_qt.progress.medals import Medal
from kunstwerk_qt.rules import chance
from kunstwerk_qt.rules.setup import Kind
from kunstwerk_qt.storage.records.dailies import Day
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import SMOOTH, around, box, grown, pen, shadow, text, use
from kunstwerk_qt.ui.art.medal import draw_band, draw_metal, draw_rank, metal_of
from kunstwerk_qt.ui.art.pieces import draw_cloth
from kunstwerk_qt.ui.art.vignette import draw_vignette
from kunstwerk_qt.wording import play
from kunstwerk_qt.wording.solo import kind_name
from kunstwerk_qt.wording.with_qt import daily, dates

CARD = QRectF(0, 0, 364, 420)
PICTURE = QRectF(10, 10, 344, 226)
SCALE, MARGIN = 3, 22


def landscape(day: date) -> str:
    """Returns the name of the background that stands for a day."""
    backgrounds = components().backgrounds
    return backgrounds[chance.draw(daily_seed(day), "calendar", len(backgrounds))]


def draw_day(painter: QPainter, day: date, figures: tuple[str, ...] = ()) -> None:
    """Draws the card with the day's landscape and its date, within `CARD`."""
    shadow(painter, CARD, 12, 6)
    box(painter, CARD, 12, theme.PAPER)
    draw_vignette(painter, PICTURE, 8, landscape(day), figures)
    text(painter, line_at(0), dates.long_day(day), theme.serif(23), theme.INK)


def line_at(number: float) -> QRectF:
    """Returns the space of a line of text below the picture, counted from 0."""
    return QRectF(18, PICTURE.bottom() + 10 + 34 * number, CARD.width() - 36, 34)


def draw_result(painter: QPainter, result: Day, name: str, streak: int) -> None:
    draw_day(painter, result.day)
    disc = around(PICTURE.center() + QPointF(0, 30), 124, 124)
    if result.medal:
        draw_band(painter, QPointF(disc.center().x(), PICTURE.top()), 92, metal_of(result.medal))
    draw_points(painter, disc, result.points, result.medal, result.ranked)
    pattern = f"{name} · {play.points(result.points)}"
    text(painter, line_at(1.1), pattern, theme.sans(20, bold=True), theme.INK, names=(name,))
    text(painter, line_at(2), daily.verdict(result), theme.sans(16), theme.INK)
    if result.optimum:
        track = around(line_at(2.9).center(), 280, 12)
        box(painter, track, 6, theme.LINEN)
        track.setWidth(max(12, track.width() * result.points / result.optimum))
        box(painter, track, 6, theme.GOLD, pen(theme.DARK_GOLD))
    if streak > 1:
        text(painter, line_at(3.8), daily.streak(streak), theme.sans(16, bold=True), theme.PLUM)


def draw_points(
    painter: QPainter, disc: QRectF, points: int, medal: Medal | None, ranked: bool
) -> None:
    """Draws the points on the day's medal, or else on a plain disc."""
    if medal:
        draw_metal(painter, disc, metal_of(medal), dullness=90)
        draw_rank(
            painter,
            disc.center() + QPointF(0, disc.height() * 0.31),
            disc.width() * 0.5,
            medal,
        )
    else:
        use(painter, theme.CREAM, pen(theme.SOFT_INK, 1.2, dashed=not ranked))
        painter.drawEllipse(disc)
    style = theme.sans(round(disc.height() * 0.44), bold=True)
    text(painter, grown(disc, -disc.width() / 10), str(points), style, theme.INK)


def picture(result: Day, name: str, streak: int) -> QImage:
    area = grown(CARD, MARGIN).adjusted(0, -44, 0, 0)
    image = QImage((area.size() * SCALE).toSize(), QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        painter.setRenderHints(SMOOTH)
        draw_cloth(painter, QRectF(image.rect()))
        painter.scale(SCALE, SCALE)
        painter.translate(-area.topLeft())
        heading = f"Kunstwerk · {kind_name(Kind.DAILY)}"
        text(painter, QRectF(0, -54, CARD.width(), 44), heading, theme.serif(28), theme.PALE_GOLD)
        draw_result(painter, result, name, streak)
    return image
