"""One player's card on the set-up screen."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QRegularExpression
from PySide6.QtGui import QPainter, QRegularExpressionValidator

from kunstwerk_qt.rules.seats import MAX_NAME_LENGTH, Assistance, Level, Seat
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import LEFT, around, box, divided, grown, pen, shadow, text
from kunstwerk_qt.ui.art.pieces import draw_portrait, draw_steps
from kunstwerk_qt.ui.controls.button import Button
from kunstwerk_qt.ui.controls.option_buttons import Cross, Pill, Switch
from kunstwerk_qt.ui.controls.text_field import TextField
from kunstwerk_qt.ui.scene.base_scene import AnyItem
from kunstwerk_qt.ui.scene.item import Item
from kunstwerk_qt.ui.setup.page import SetupPage
from kunstwerk_qt.ui.setup.seating import Seating
from kunstwerk_qt.wording import play, solo
from kunstwerk_qt.wording.advice import level_name, step_name
from kunstwerk_qt.wording.descriptions import colour_name
from kunstwerk_qt.wording.language import translate

BAND = 52  # The width of a place card's coloured end.
ROLES = 186  # The width of the choice between a person, the computer and a guest.
NAME_TYPE = theme.Type(20, serif=True, least_scale=0.55)


class PlaceCard(Item):
    """A card that sets a seat's colour and name, and a person's help or a computer's strength."""

    def __init__(
        self, page: SetupPage, rect: QRectF, number: int, seating: Seating, profiles: Sequence[str]
    ) -> None:
        super().__init__(rect, page, overhang=6)
        self._number, self._seating, self._profiles = number, seating, profiles
        self._page = page
        inner = rect.adjusted(BAND + 6, 5, -6, -5)
        band = QRectF(rect.left(), rect.top(), BAND, rect.height())
        self.colour = self._add(_ColourBand(band, number, seating))
        field = QRectF(inner.left(), inner.top(), inner.width() - ROLES - 38, 33)
        self.name = self._add(TextField(field, self._title, NAME_TYPE))
        self.name.placeholder = self._placeholder
        # A name that is a little too long is let in, so that the rules can say what is wrong.
        lengths = QRegularExpression(f"(?s).{{0,{MAX_NAME_LENGTH + 2}}}")
        self.name.validator = QRegularExpressionValidator(lengths, self)
        cross = QRectF(inner.right() - 30, inner.top(), 30, 33)
        self.remove = self._add(Cross(cross, self._removal))
        self._add_roles(QRectF(field.right() + 6, inner.top() + 3, ROLES, 27))
        below = QRectF(inner.left(), inner.bottom() - 26, inner.width(), 26)
        self._add_help(below)
        self._add_strengths(below)
        self.name.changed.connect(lambda: seating.set_name(number, self.name.text))
        self.remove.triggered.connect(lambda: seating.remove(number))

    @property
    def _seat(self) -> Seat:
        return self._seating.seats()[self._number]

    def follow(self) -> None:
        seating, number = self._seating, self._number
        self.setVisible(number < seating.count)
        if number >= seating.count:
            return
        seats, person = seating.seats(), not self._seat.computer
        self.name.set_text(seating.typed_name(number))
        free = [name for name in self._profiles if name not in {seat.name for seat in seats}]
        self.name.suggestions = free if person else ()
        shown: list[tuple[Iterable[Item], bool]] = [
            ([self.remove], seating.can_remove),
            ([self.person, self.computer], seating.allows_computers),
            ([self.guest], seating.group),
            (self.help.values(), person and seating.allows_help),
            ([self.head_start], person and seating.group),
            ([self.rival, *self.levels.values()], not person),
            ([self.matched], not person and seating.group),
        ]
        for items, visible in shown:
            for item in items:
                item.setVisible(visible)

    def draw(self, painter: QPainter) -> None:
        shadow(painter, self.rect, 9, 3)
        box(painter, self.rect, 9, theme.PAPER)
        if not self._seating.allows_help:
            line = self.rect.adjusted(BAND + 10, 42, -6, -5)
            words = translate("NewGame", "Everybody plays this puzzle without help.")
            text(painter, line, words, theme.sans(14), theme.SOFT_INK, LEFT)

    def _add(self, item: AnyItem) -> AnyItem:
        self._page.add(item).setParentItem(self)
        return item

    def _offer(
        self, pill: Pill, action: Callable[[int], None], tip: Callable[[], str] = str
    ) -> Pill:
        pill.about, pill.tooltip = self._title, tip
        pill.triggered.connect(lambda: action(self._number))
        return self._add(pill)

    def _add_roles(self, area: QRectF) -> None:
        person, computer, guest = divided(area, 3, 60, 75, 49)
        self.person = self._offer(
            Pill(person, partial(level_name, None), self._is_person_here),
            partial(self._seating.set_computer, level=None),
        )
        self.computer = self._offer(
            Pill(
                computer, lambda: translate("Level", "Computer"), lambda: bool(self._seat.computer)
            ),
            self._seating.seat_opponent,
        )
        self.guest = self._offer(
            Pill(guest, lambda: translate("NewGame", "Guest"), lambda: self._seat.elsewhere),
            self._seating.seat_guest,
            _elsewhere,
        )

    def _placeholder(self) -> str:
        return _elsewhere() if self._seat.elsewhere else self._seating.default_name(self._number)

    def _is_person_here(self) -> bool:
        return not (self._seat.computer or self._seat.elsewhere)

    def _add_help(self, area: QRectF) -> None:
        arrangement, hint, head_start = divided(area, 4, 37, 21, 36)
        self.help = {
            Assistance.ARRANGEMENT: self._switch(
                arrangement,
                Assistance.ARRANGEMENT,
                lambda: translate("Easel", "Best arrangement"),
                lambda: translate("NewGame", "A button lays this player’s best three cards."),
            ),
            Assistance.HINT: self._switch(
                hint,
                Assistance.HINT,
                lambda: translate("NewGame", "Hints"),
                lambda: translate("NewGame", "A button shows what the master would do."),
            ),
        }
        self.head_start = self._offer(
            Switch(head_start, self._head_start_label, lambda: bool(self._seat.head_start)),
            self._seating.next_head_start,
            lambda: translate("NewGame", "Begin with 5 points, or click again for 10."),
        )

    def _switch(
        self, rect: QRectF, help_: Assistance, label: Callable[[], str], tip: Callable[[], str]
    ) -> Pill:
        switch = Switch(rect, label, lambda: self._seat.offers(help_))
        return self._offer(switch, partial(self._seating.toggle_help, assistance=help_), tip)

    def _add_strengths(self, area: QRectF) -> None:
        rival, *cells, matched = divided(area, 3, 58, 58, 54, 58, 116)
        self.matched = self._offer(
            Pill(
                matched,
                lambda: translate("Level", "Evenly matched"),
                lambda: bool(self._seat.strength),
            ),
            self._seating.match_evenly,
            self._about_the_match,
        )
        self.rival = self._add(
            Pill(rival, lambda: translate("Rivals", "Rival…"), lambda: bool(self._seat.rival))
        )
        self.rival.about = self._title
        self.levels = {
            level: self._offer(
                Pill(cell, partial(level_name, level), partial(self._plays_at, level)),
                partial(self._seating.set_computer, level=level),
            )
            for level, cell in zip(Level, cells, strict=True)
        }

    def _plays_at(self, level: Level) -> bool:
        return self._seat.computer is level and not (self._seat.rival or self._seat.strength)

    def _about_the_match(self) -> str:
        about = translate("Level", "The computer’s strength follows your results.")
        return play.side_by_side([about, step_name(own) if (own := self._seat.strength) else ""])

    def _head_start_label(self) -> str:
        points = self._seat.head_start
        return solo.head_start(points) if points else translate("NewGame", "Head start")

    def _title(self) -> str:
        return translate("NewGame", "Player {number}").format(number=self._number + 1)

    def _removal(self) -> str:
        return translate("NewGame", "Take {name} off the table").format(name=self._seat.name)


def _elsewhere() -> str:
    return translate("Tables", "On another device")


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
        if strength := seats[self._number].strength:
            draw_steps(painter, band.adjusted(4, 24, -4, -5), strength, theme.INK)
            text(
                painter,
                band.adjusted(0, 4, -10, -30),
                str(strength),
                theme.serif(26, True),
                theme.INK,
            )
            return
        unknown = seats[self._number].elsewhere and not self._seating.typed_name(self._number)
        initial = "?" if unknown else play.initial(seats[self._number].name)
        text(painter, band.translated(QPointF(-1, 0)), initial, theme.serif(28, True), theme.INK)

    def _describe(self) -> str:
        seat = self._seating.seats()[self._number]
        pattern = translate("NewGame", "{name} plays in {colour}")
        return pattern.format(name=seat.name, colour=colour_name(seat.colour))
