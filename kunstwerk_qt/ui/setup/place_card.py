"""One player's card on the set-up screen."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QRegularExpression
from PySide6.QtGui import QPainter, QRegularExpressionValidator
from PySide6.QtWidgets import QGraphicsItem

from kunstwerk_qt.rules.seats import MAX_NAME_LENGTH, Level
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import around, box, grown, pen, shadow, text
from kunstwerk_qt.ui.art.pieces import draw_portrait
from kunstwerk_qt.ui.controls.button import Button
from kunstwerk_qt.ui.controls.option_buttons import Cross, Pill
from kunstwerk_qt.ui.controls.text_field import TextField
from kunstwerk_qt.ui.scene.item import Item
from kunstwerk_qt.ui.setup.page import SetupPage
from kunstwerk_qt.ui.setup.seating import Seating
from kunstwerk_qt.wording import play
from kunstwerk_qt.wording.advice import level_name
from kunstwerk_qt.wording.descriptions import colour_name
from kunstwerk_qt.wording.language import translate

BAND = 52  # The width of a place card's coloured end.


class PlaceCard(Item):
    """A card that sets a seat's colour and name, and whether a person or a computer plays it."""

    def __init__(
        self, page: SetupPage, rect: QRectF, number: int, seating: Seating, profiles: Sequence[str]
    ) -> None:
        super().__init__(rect, page, overhang=6)
        self._number, self._seating, self._profiles = number, seating, profiles
        inner = rect.adjusted(BAND + 6, 5, -6, -5)
        self.colour = _ColourBand(
            QRectF(rect.left(), rect.top(), BAND, rect.height()), number, seating
        )
        self.name = TextField(
            QRectF(inner.left(), inner.top(), inner.width() - 36, 33), self._title, theme.serif(20)
        )
        self.name.placeholder = partial(seating.default_name, number)
        # A name that is a little too long is let in, so that the rules can say what is wrong.
        lengths = QRegularExpression(f"(?s).{{0,{MAX_NAME_LENGTH + 2}}}")
        self.name.validator = QRegularExpressionValidator(lengths, self)
        self.remove = Cross(QRectF(inner.right() - 32, inner.top(), 32, 33), self._removal)
        step = (inner.width() + 4) / (len(Level) + 2)
        self.levels = {
            level: self._pill(
                QRectF(inner.left() + n * step, inner.bottom() - 26, step - 4, 26), level
            )
            for n, level in enumerate((None, *Level))
        }
        self.rival = Pill(
            self.levels[Level.MASTER].rect.translated(step, 0),
            lambda: translate("Rivals", "Rival…"),
            lambda: bool(seating.seats()[number].rival),
        )
        self.rival.about = self._title
        parts: list[QGraphicsItem] = [self.colour, self.name, self.remove, self.rival]
        for part in (*parts, *self.levels.values()):
            page.add(part).setParentItem(self)
        self.name.changed.connect(lambda: seating.set_name(number, self.name.text))
        self.remove.triggered.connect(lambda: seating.remove(number))

    def follow(self) -> None:
        seating, number = self._seating, self._number
        self.setVisible(number < seating.count)
        if number >= seating.count:
            return
        seats = seating.seats()
        self.name.set_text(seating.typed_name(number))
        free = [name for name in self._profiles if name not in {seat.name for seat in seats}]
        self.name.suggestions = () if seats[number].computer else free
        self.remove.setVisible(seating.can_remove)
        self.rival.setVisible(seating.allows_computers)
        for level, pill in self.levels.items():
            pill.setVisible(seating.allows_computers or not level)

    def draw(self, painter: QPainter) -> None:
        shadow(painter, self.rect, 9, 3)
        box(painter, self.rect, 9, theme.PAPER)

    def _pill(self, rect: QRectF, level: Level | None) -> Pill:
        seating, number = self._seating, self._number

        def is_chosen() -> bool:
            seat = seating.seats()[number]
            return seat.computer is level and not seat.rival

        pill = Pill(rect, partial(level_name, level), is_chosen)
        pill.about = self._title
        pill.tooltip = lambda: translate("NewGame", "A person, or one of three computer painters")
        pill.triggered.connect(lambda: seating.set_computer(number, level))
        return pill

    def _title(self) -> str:
        return translate("NewGame", "Player {number}").format(number=self._number + 1)

    def _removal(self) -> str:
        name = self._seating.seats()[self._number].name
        return translate("NewGame", "Take {name} off the table").format(name=name)


class _ColourBand(Button):
    def __init__(self, rect: QRectF, number: int, seating: Seating) -> None:
        super().__init__(rect, self._describe)
        self._number, self._seating = number, seating
        self.tooltip = lambda: translate("NewGame", "Click for another colour")
        self.triggered.connect(lambda: seating.next_colour(number))

    def draw(self, painter: QPainter) -> None:
        seats = self._seating.seats()
        colour = theme.seat_colour(seats, self._number)
        box(
            painter,
            band := grown(self.rect, -5),
            7,
            colour,
            pen(theme.INK, 2) if self.hovered else None,
        )
        if rival := seats[self._number].rival:
            draw_portrait(painter, around(band.center(), BAND - 2, BAND - 2), rival)
            return
        initial = play.initial(seats[self._number].name)
        text(painter, band.translated(QPointF(-1, 0)), initial, theme.serif(28, True), theme.INK)

    def _describe(self) -> str:
        seat = self._seating.seats()[self._number]
        pattern = translate("NewGame", "{name} plays in {colour}")
        return pattern.format(name=seat.name, colour=colour_name(seat.colour))
