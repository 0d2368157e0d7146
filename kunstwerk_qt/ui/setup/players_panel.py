"""The set-up's list of players."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from kunstwerk_qt.rules.setup import MAX_PLAYERS
from kunstwerk_qt.rules.state import VINCENT
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import LEFT, around, box, paragraph, shadow, text
from kunstwerk_qt.ui.art.pictures import draw_picture
from kunstwerk_qt.ui.art.vignette import draw_vignette
from kunstwerk_qt.ui.controls.option_buttons import Cross, EmptyPlace
from kunstwerk_qt.ui.scene.item import Drawing, Item
from kunstwerk_qt.ui.setup.page import SetupPage
from kunstwerk_qt.ui.setup.place_card import PlaceCard
from kunstwerk_qt.ui.setup.seating import Seating
from kunstwerk_qt.wording.descriptions import sentences
from kunstwerk_qt.wording.language import translate

HEADER, STEP, GAP = 36, 79, 6
# The picture that fills a solo game's panel, by whether Vincent plays.
SOLO_PICTURES = {
    True: ("lavender", ("sunflower",)),
    False: ("moor", ("streetlamp", "hedgehog")),
}


class PlayersPanel(Item):
    """A panel with a place card for each player, then Vincent and the places still empty."""

    def __init__(
        self, page: SetupPage, rect: QRectF, seating: Seating, profiles: Sequence[str]
    ) -> None:
        super().__init__(rect, page)
        self._seating = seating
        self.cards = [
            PlaceCard(page, self._row(n), n, seating, profiles) for n in range(MAX_PLAYERS)
        ]
        first = self._row(0)
        self.vincent = page.add(
            Drawing(first, self._draw_vincent, overhang=6, words=_about_vincent)
        )
        corner = QRectF(first.right() - 38, first.top() + 5, 32, 33)
        self.dismiss = Cross(corner, lambda: translate("NewGame", "Play without Vincent"))
        self.dismiss.setParentItem(self.vincent)
        self.add = page.add(EmptyPlace(first, lambda: translate("NewGame", "Another player")))
        self.invite = page.add(EmptyPlace(first, lambda: translate("NewGame", "Vincent joins in")))
        self.invite.tooltip = _about_vincent
        self.add.triggered.connect(seating.add)
        self.invite.triggered.connect(lambda: seating.invite_vincent(True))
        self.dismiss.triggered.connect(lambda: seating.invite_vincent(False))

    def follow(self) -> None:
        seating = self._seating
        for card in self.cards:
            card.follow()
        self.dismiss.setVisible(seating.group)
        row = seating.count
        for item, shown in (
            (self.vincent, seating.with_vincent),
            (self.add, seating.can_add),
            (self.invite, seating.has_room_for_vincent and not seating.with_vincent),
        ):
            item.setVisible(shown)
            item.setY(row * STEP)
            row += shown

    def draw(self, painter: QPainter) -> None:
        box(painter, self.rect, 12, theme.PANEL)
        line = QRectF(self.rect.left() + 14, self.rect.top(), self.rect.width() - 28, HEADER)
        text(painter, line, translate("NewGame", "Players"), theme.serif(21), theme.CREAM, LEFT)
        if not self._seating.group:
            below = self._row(1 + self._seating.with_vincent).topLeft()
            picture = QRectF(below, self.rect.bottomRight() - QPointF(10, 10))
            draw_vignette(painter, picture, 9, *SOLO_PICTURES[self._seating.with_vincent])

    def _row(self, number: int) -> QRectF:
        top = self.rect.top() + HEADER + number * STEP
        return QRectF(self.rect.left() + 10, top, self.rect.width() - 20, STEP - GAP)

    def _draw_vincent(self, painter: QPainter) -> None:
        card = self._row(0)
        shadow(painter, card, 9, 3)
        box(painter, card, 9, theme.PAPER)
        centre = QPointF(card.left() + 37, card.center().y())
        draw_picture(painter, "table/vincent", around(centre, 66, 66))
        text(painter, card.adjusted(78, 4, -44, -40), VINCENT, theme.serif(20), theme.INK, LEFT)
        rest = card.adjusted(78, 33, -8, -4)
        paragraph(painter, rest, _vincents_part(), theme.sans(13), theme.SOFT_INK, LEFT)


def _vincents_part() -> str:
    return translate("NewGame", "He takes cards from the market at random, and paints nothing.")


def _about_vincent() -> str:
    return sentences(VINCENT, _vincents_part())
