"""Draws one painting as a picture to keep: framed, with its title and painter."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from kunstwerk_qt.progress.frames import Frame
from kunstwerk_qt.rules.state import Painting, PaintingPlace
from kunstwerk_qt.storage.file_names import safe_stem
from kunstwerk_qt.storage.saved_game import SavedGame
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.card import CARD, PICTURE, card_units
from kunstwerk_qt.ui.art.drawing import around, saved, text
from kunstwerk_qt.ui.art.painting import (
    draw_commission_seal,
    draw_frame,
    draw_framed,
    draw_picture_of,
    frame_reach,
)
from kunstwerk_qt.ui.art.pieces import draw_cloth, pin_audience_award
from kunstwerk_qt.wording import play
from kunstwerk_qt.wording.language import current_titles

# It is a little less than the picture, to leave out the ragged edge of the paint.
PICTURE_ONLY = PICTURE.adjusted(0, 0, 0, -6)
MARGIN, CAPTION = 130, 170
PICTURE_ROOM = QRectF(MARGIN, MARGIN, 1008, 1440)


@dataclass(frozen=True)
class Exhibit:
    """A painting as it is put on show: with its painter's name, its frame and any award."""

    painting: Painting
    painter: str
    audience_award: bool = False
    frame: Frame = Frame.GILT

    @property
    def title(self) -> str:
        return current_titles().of(self.painting)

    @property
    def file_stem(self) -> str:
        return safe_stem(self.painter, self.title)


def exhibits(saved_game: SavedGame) -> dict[PaintingPlace, Exhibit]:
    state = saved_game.game.state
    return {
        place: Exhibit(painting, state.players[place.seat].name, place == saved_game.audience_award)
        for place, painting in state.exhibition.items()
    }


def exhibit_rect(room: QRectF, swatches: bool) -> QRectF:
    """Returns the largest place within `room` for a painting, with or without its swatches."""
    size = (CARD if swatches else PICTURE_ONLY).size()
    size.scale(room.size(), Qt.AspectRatioMode.KeepAspectRatio)
    return around(room.center(), size.width(), size.height())


def draw_exhibit(painter: QPainter, rect: QRectF, exhibit: Exhibit, swatches: bool) -> None:
    painting = exhibit.painting
    if swatches:
        draw_framed(painter, rect, painting, current_titles(), exhibit.frame)
    else:
        draw_frame(painter, rect, exhibit.frame)
        with saved(painter):
            painter.setClipRect(rect, Qt.ClipOperation.IntersectClip)
            with card_units(painter, rect):
                draw_picture_of(painter, painting.stack, painting.background)
                draw_commission_seal(painter, painting)
    if exhibit.audience_award:
        pin_audience_award(painter, rect)


def draw_caption(painter: QPainter, rect: QRectF, exhibit: Exhibit, ink: QColor) -> None:
    """Draws the title and the painter's name, in a space that is 130 units high."""
    text(
        painter,
        rect.adjusted(0, 0, 0, -54),
        exhibit.title,
        theme.Type(62, True, least_scale=0.4),
        ink,
    )
    text(painter, rect.adjusted(0, 80, 0, 0), play.by(exhibit.painter), theme.serif(36), ink)


def poster(exhibit: Exhibit, swatches: bool) -> QImage:
    rect = exhibit_rect(PICTURE_ROOM, swatches)
    wider = frame_reach(rect, exhibit.frame) - frame_reach(rect, Frame.GILT)
    rect.moveTo(margin := MARGIN + wider, margin)
    width, height = round(rect.right() + margin), round(rect.bottom() + margin + CAPTION - 50)
    image = QImage(width, height, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        draw_cloth(painter, QRectF(image.rect()))
        draw_exhibit(painter, rect, exhibit, swatches)
        caption = QRectF(60, rect.bottom() + wider + 82, width - 120, 130)
        draw_caption(painter, caption, exhibit, theme.CREAM)
    image.setText("Title", exhibit.title)
    image.setText("Author", exhibit.painter)
    return image
