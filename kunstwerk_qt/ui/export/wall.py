"""Draws a game's whole exhibition, on screen and as one picture."""

from datetime import date

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from kunstwerk_qt.rules.state import PaintingPlace, State
from kunstwerk_qt.storage.saved_game import SavedGame
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import box, pen, text
from kunstwerk_qt.ui.art.hanging import bays, hang_three
from kunstwerk_qt.ui.art.pieces import draw_cloth
from kunstwerk_qt.ui.export.poster import draw_exhibit, exhibits
from kunstwerk_qt.wording import play
from kunstwerk_qt.wording.with_qt import dates

HEADING = QRectF(30, 8, 1220, 50)
WALL = QRectF(10, 58, 1260, 542)
NAME_HEIGHT = 30
CAPTION = QRectF(30, 600, 1220, 32)
SHEET = QRectF(0, 0, 1280, 644)
SCALE = 3


def hooks(state: State) -> dict[PaintingPlace, QRectF]:
    """Returns where on the wall each finished painting hangs."""
    return {
        place: rect
        for seat, bay in enumerate(bays(WALL, len(state.players)))
        for number, rect in enumerate(_hang(bay))
        if (place := PaintingPlace(seat, number)) in state.exhibition
    }


def draw_names(painter: QPainter, state: State) -> None:
    """Draws each player's name and points, and an outline for each painting still to come."""
    for seat, bay in enumerate(bays(WALL, len(state.players))):
        for empty in _hang(bay)[len(state.players[seat].paintings) :]:
            box(painter, empty, 2, None, pen(theme.faded(theme.MIST, 0.4), 1, dashed=True))
        first = _hang(bay)[0]
        below = first.bottom() + first.width() * 0.08
        words = f"{state.players[seat].name} · {play.points(state.points(seat))}"
        line = QRectF(bay.left() + 16, below, bay.width() - 32, NAME_HEIGHT)
        text(
            painter,
            line,
            words,
            theme.serif(19),
            theme.seat_colour(state.setup.seats, seat),
            names=state.setup.names,
        )


def caption(state: State, day: date) -> str:
    return play.side_by_side([play.headline(state) if state.over else "", dates.day(day)])


def wall_picture(saved: SavedGame, day: date) -> QImage:
    state, shown = saved.game.state, exhibits(saved)
    image = QImage((SHEET.size() * SCALE).toSize(), QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        painter.scale(SCALE, SCALE)
        draw_cloth(painter, SHEET)
        heading = play.exhibition_heading(state, saved.audience_award)
        text(painter, HEADING, heading, theme.serif(30), theme.PALE_GOLD, names=state.setup.names)
        text(
            painter,
            CAPTION,
            caption(state, day),
            theme.serif(21),
            theme.CREAM,
            names=state.setup.names,
        )
        draw_names(painter, state)
        for place, rect in hooks(state).items():
            draw_exhibit(painter, rect, shown[place], swatches=True)
    return image


def _hang(bay: QRectF) -> list[QRectF]:
    return hang_three(bay.adjusted(14, 4, -14, -NAME_HEIGHT))
