"""Shows a set: its pictures as tiles, the current one large, or how to make the first."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from kunstwerk_qt.content.deck import loose_card
from kunstwerk_qt.content.own.picture import OwnPicture
from kunstwerk_qt.rules.cards import Card
from kunstwerk_qt.rules.state import Painting
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.card import card_rect, card_units, draw_card
from kunstwerk_qt.ui.art.drawing import (
    around,
    box,
    divided,
    grown,
    paragraph,
    pen,
    rounded,
    text,
)
from kunstwerk_qt.ui.art.painting import draw_frame, draw_framed
from kunstwerk_qt.ui.art.strip import draw_emblem
from kunstwerk_qt.ui.art.vignette import draw_vignette
from kunstwerk_qt.ui.controls.background_sheet import draw_thumbnail
from kunstwerk_qt.ui.controls.tile_view import TileView
from kunstwerk_qt.ui.models.worded_list import WordedList
from kunstwerk_qt.ui.scene import stamps
from kunstwerk_qt.ui.scene.item import Item
from kunstwerk_qt.ui.studio import layout
from kunstwerk_qt.ui.studio.card_editor import doodle
from kunstwerk_qt.ui.studio.free_painting.cards import draw_small_card, draw_small_sheet
from kunstwerk_qt.wording import own_cards
from kunstwerk_qt.wording.descriptions import sentences
from kunstwerk_qt.wording.language import current_titles, translate

COLUMNS, HEIGHT = 6, 196
LARGE = layout.SIDE.adjusted(0, 0, 0, -46)


class PictureTiles(TileView):
    """A grid of a set's cards and backgrounds."""

    def __init__(self, model: WordedList[OwnPicture]) -> None:
        super().__init__(layout.MAIN, model, COLUMNS, HEIGHT)
        self._model = model

    @property
    def picture(self) -> OwnPicture | None:
        return self._model.rows[self.current] if self._model.rows else None

    def draw_tile(self, painter: QPainter, row: int) -> None:
        own, sheet = self._model.rows[row], grown(self.tile, -5)
        stamps.stamp(painter, ("own picture", own.id), self.tile, partial(_draw_small, own, sheet))
        if row == self.current:
            box(painter, sheet, 8, None, pen(theme.GOLD, 4))


def _draw_small(own: OwnPicture, sheet: QRectF, painter: QPainter) -> None:
    if own.is_background:
        picture = draw_small_sheet(painter, sheet, own.label.word)
        with rounded(painter, picture, 5):
            draw_thumbnail(painter, picture, own.id, False)
    else:
        draw_small_card(painter, sheet, loose_card(own))


class LargePicture(Item):
    """The current card or background, large, with what is known of it."""

    def __init__(self, tiles: PictureTiles) -> None:
        super().__init__(LARGE)
        self._tiles = tiles
        tiles.current_changed.connect(self.repaint)

    def draw(self, painter: QPainter) -> None:
        box(painter, LARGE, 10, theme.PANEL)
        if not (own := self._tiles.picture):
            return
        place = card_rect(LARGE.center().x() - 118, LARGE.top() + 20, 236)
        if own.is_background:
            draw_framed(painter, place, Painting((), own.id, ()), current_titles())
        else:
            draw_vignette(painter, QRectF(LARGE.x() + 8, LARGE.y() + 8, 300, 428), 8, "meadow")
            card = replace(loose_card(own), face=((),) * 5, subjects=own.label.subjects)
            with card_units(painter, place):
                draw_card(painter, card, current_titles())
        line = QRectF(LARGE.left() + 12, LARGE.bottom() - 52, LARGE.width() - 24, 46)
        paragraph(painter, line, own_cards.about(own.label), theme.sans(16), theme.CREAM)


class FirstSteps(Item):
    """Three pictures that show how a drawing becomes a card."""

    def __init__(self) -> None:
        super().__init__(layout.MAIN.united(QRectF(layout.SIDE.x(), layout.MAIN.y(), 316, 1)))

    def words(self) -> str:
        return sentences(*(line for step in _steps() for line in step))

    def draw(self, painter: QPainter) -> None:
        for number, card in enumerate(divided(self.rect, 16, 1, 1, 1)):
            box(painter, card, 14, theme.PAPER)
            picture = QRectF(card.left() + 10, card.top() + 10, card.width() - 20, 330)
            draw_vignette(painter, picture, 9, ("attic", "meadow", "theatre")[number])
            draw = (doodle.draw_doodle_on_paper, doodle.draw_doodle_on_phone, _draw_hung)[number]
            draw(painter, picture.center(), 310)
            heading, words = _steps()[number]
            line = QRectF(card.left() + 20, picture.bottom() + 12, card.width() - 40, 44)
            text(painter, line, heading, theme.serif(30), theme.INK)
            below = QRectF(line.bottomLeft(), card.bottomRight() - QPointF(20, 12))
            paragraph(painter, below, words, theme.sans(18), theme.INK, from_top=True)


def _draw_hung(painter: QPainter, centre: QPointF, width: float) -> None:
    picture = around(centre, width * 0.76, width * 0.9)
    draw_frame(painter, picture)
    draw_vignette(painter, picture, 0, "dawn")
    draw_emblem(painter, around(centre + QPointF(24, -76), 170, 120), Card("whale", ()))
    doodle.draw_doodle(painter, centre + QPointF(-6, 54), width * 0.6)


def _steps() -> list[tuple[str, str]]:
    return [
        (
            translate("OwnCards", "Draw"),
            translate("OwnCards", "A dragon, a house or your cat, with any pens on light paper."),
        ),
        (
            translate("OwnCards", "Take a photo"),
            translate("OwnCards", "The paper vanishes, and the drawing becomes a clear card."),
        ),
        (
            translate("OwnCards", "Play"),
            translate("OwnCards", "It turns up in the market, and then in your paintings."),
        ),
    ]
