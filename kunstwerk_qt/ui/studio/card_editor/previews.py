"""Shows the picture that is being made as it will look in a game."""

import itertools
from dataclasses import replace

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from kunstwerk_qt.content.composition import warm_up
from kunstwerk_qt.content.deck import components
from kunstwerk_qt.content.own import shelf
from kunstwerk_qt.content.own.picture import Home, Label, OwnPicture, Silhouette
from kunstwerk_qt.rules.cards import Card
from kunstwerk_qt.rules.own_cards import PREFIX
from kunstwerk_qt.rules.state import Painting
from kunstwerk_qt.ui.art import pictures, theme
from kunstwerk_qt.ui.art.card import card_rect, card_units, draw_card
from kunstwerk_qt.ui.art.drawing import box, divided
from kunstwerk_qt.ui.art.painting import draw_framed
from kunstwerk_qt.ui.art.vignette import draw_vignette
from kunstwerk_qt.ui.scene.item import Item
from kunstwerk_qt.ui.studio.card_editor import layout
from kunstwerk_qt.wording.language import current_titles, translate

# For each home, an adjective and a noun that live elsewhere.
COMPANY = {
    Home.SKY: ("fox", "butterfly"),
    Home.AIR: ("fox", "whale"),
    Home.GROUND: ("comet", "butterfly"),
    Home.EDGE: ("fox", "whale"),
}
TRIOS = ("whale", "butterfly", "fox"), ("comet", "tree", "hedgehog")  # They try out a background.
GROUNDS = "clouds", "space", "meadow"
CARD_WIDTH = 184
_revisions = itertools.count()


class Previews(Item):
    """A card on a light and a dark ground and in a painting, or a background in three."""

    def __init__(self) -> None:
        super().__init__(layout.PREVIEWS)
        self._own: OwnPicture | None = None
        self._pixels = QImage()
        # Decoding these only once the photo is there would halt the window.
        pictures.prepare(f"backgrounds/{name}" for name in GROUNDS)
        pictures.prepare(map(pictures.motif_picture, COMPANY[Home.GROUND]))
        warm_up()

    def show_picture(self, label: Label, pixels: QImage, silhouette: Silhouette | None) -> None:
        earlier, self._own = self._own, None
        if silhouette:
            # Caches go by the id, so it changes with the pixels and the poses, but not the word.
            same = earlier and pixels is self._pixels and earlier.label.home == label.home
            name = earlier.id if earlier and same else f"{PREFIX}unsaved-{next(_revisions)}"
            self._own = OwnPicture(name, label, (pixels.width(), pixels.height()), silhouette)
            self._pixels = pixels
            shelf.show_unsaved(self._own)
            pictures.show_unsaved(name, pixels)
        self.update()

    def words(self) -> str:
        if not self._own:
            return ""
        title = current_titles().of(self._paintings(self._own)[-1])
        return translate("OwnCards", "Preview of the painting “{title}”").format(title=title)

    def draw(self, painter: QPainter) -> None:
        panels, words = divided(self.rect, 8, 1, 1, 1), current_titles()
        paintings = self._paintings(self._own) if self._own else []
        cards = len(panels) - len(paintings)
        for number, panel in enumerate(panels):
            place = card_rect(0, 0, CARD_WIDTH)
            place.moveCenter(panel.center())
            if number >= cards:
                box(painter, panel, 10, theme.PANEL)
                draw_framed(painter, place, paintings[number - cards], words)
            else:
                self._draw_card(painter, panel, place, GROUNDS[number])

    def _draw_card(self, painter: QPainter, panel: QRectF, place: QRectF, ground: str) -> None:
        draw_vignette(painter, panel, 10, ground)
        if own := self._own:
            with card_units(painter, place):
                draw_card(
                    painter, replace(_card(own), subjects=own.label.subjects), current_titles()
                )

    def _paintings(self, own: OwnPicture) -> list[Painting]:
        if own.is_background:
            return [Painting(_standard(trio), own.id, ()) for trio in ((), *TRIOS)]
        return [Painting((*_standard(COMPANY[own.label.home]), _card(own)), GROUNDS[-1], ())]


def _standard(names: tuple[str, ...]) -> tuple[Card, ...]:
    return tuple(card for name in names for card in components().cards if card.id == name)


def _card(own: OwnPicture) -> Card:
    return replace(components().cards[0], picture=own.id)
