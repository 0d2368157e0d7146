"""The set-up's rarer options: the start player, and the deal's number or the server."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, QRegularExpression, Signal
from PySide6.QtGui import QPainter, QRegularExpressionValidator

from kunstwerk_qt.message import Message
from kunstwerk_qt.rules.setup import MAX_PLAYERS
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import LEFT, box, paragraph, shadow, text
from kunstwerk_qt.ui.art.vignette import draw_vignette
from kunstwerk_qt.ui.controls.button import Button
from kunstwerk_qt.ui.controls.option_buttons import Pill
from kunstwerk_qt.ui.controls.text_field import TextField
from kunstwerk_qt.ui.scene.base_scene import BaseScene
from kunstwerk_qt.ui.scene.item import Item
from kunstwerk_qt.ui.setup.choices import Choices
from kunstwerk_qt.ui.setup.page import SetupPage, button_rect
from kunstwerk_qt.wording.descriptions import sentences
from kunstwerk_qt.wording.language import translate, translated

CARD = QRectF(140, 0, 1000, 164)
CONTROLS = QRectF(CARD.left() + 200, 104, CARD.width() - 224, 40)
MIDDLE, STEP = 330, 178


class OptionsPage(SetupPage):
    """The page that shows a card for each rarer option that applies to the chosen way to play."""

    closed = Signal()

    def __init__(self, scene: BaseScene, choices: Choices) -> None:
        super().__init__(scene, lambda: translate("NewGame", "More options"), str)
        self._choices = choices
        self._start = _Option(
            self,
            ("meadow", "geese"),
            lambda: translate("NewGame", "Start player"),
            lambda: translate("NewGame", "The others follow in the order of their place cards."),
        )
        self._deal = _Option(
            self,
            ("attic", "book"),
            lambda: translate("NewGame", "Deal number"),
            lambda: translate("NewGame", "The same number gives the same cards on every computer."),
        )
        self._place = _Option(
            self,
            ("city", "airship"),
            lambda: translate("NewGame", "Server"),
            self._server_line,
        )
        self.starters = {
            seat: self._starter(n, seat) for n, seat in enumerate((None, *range(MAX_PLAYERS)))
        }
        self.number = self.add(TextField(_control(0, 3), self._deal.title, theme.sans(18)))
        self.number.setParentItem(self._deal)
        self.number.placeholder = lambda: translate("NewGame", "At random")
        self.number.validator = QRegularExpressionValidator(QRegularExpression("[0-9]{0,16}"), self)
        self.number.changed.connect(lambda: choices.set_number(self.number.text))
        self.server = self.add(TextField(CONTROLS, self._place.title, theme.sans(16)))
        self.server.setParentItem(self._place)
        self.server.placeholder = lambda: translate(
            "NewGame", "None: the table opens on this computer"
        )
        self.server.changed.connect(lambda: choices.set_server_link(self.server.text))
        self.back = self.add(
            Button(button_rect(1004, 260), lambda: translate("Exhibition", "Done"), True)
        )
        self.back.triggered.connect(self.closed)

    def follow(self) -> None:
        seating = self._choices.seating
        numbered = not (self._choices.daily or seating.has_guests)
        shown = {self._start: seating.group, self._deal: numbered, self._place: seating.has_guests}
        top = MIDDLE - STEP * sum(shown.values()) / 2
        for option, applies in shown.items():
            option.setVisible(applies)
            option.setY(top)
            top += STEP * applies
        for seat, pill in self.starters.items():
            pill.setVisible((seat or 0) < seating.count)

    def _server_line(self) -> str:
        if isinstance(fault := self._choices.server(), Message):
            return translated(fault)
        return translate(
            "NewGame", "For friends who live apart: paste the link that “kunstwerk serve” prints."
        )

    def _starter(self, column: int, seat: int | None) -> Pill:
        seating = self._choices.seating

        def name() -> str:
            return (
                translate("NewGame", "Drawn by lot") if seat is None else seating.seats()[seat].name
            )

        pill = Pill(_control(column, MAX_PLAYERS + 1), name, lambda: seating.start == seat)
        pill.about = self._start.title
        pill.setParentItem(self._start)
        pill.triggered.connect(partial(seating.set_start, seat))
        return pill


class _Option(Item):
    def __init__(
        self,
        page: SetupPage,
        picture: tuple[str, str],
        title: Callable[[], str],
        line: Callable[[], str],
    ) -> None:
        super().__init__(CARD, page, overhang=8)
        self._picture, self.title, self._line = picture, title, line

    def words(self) -> str:
        return sentences(self.title(), self._line())

    def draw(self, painter: QPainter) -> None:
        shadow(painter, CARD, 12, 4)
        box(painter, CARD, 12, theme.PAPER)
        background, motif = self._picture
        draw_vignette(
            painter, QRectF(CARD.left() + 10, 10, 168, CARD.height() - 20), 8, background, [motif]
        )
        line = QRectF(CONTROLS.left(), 14, CONTROLS.width(), 38)
        text(painter, line, self.title(), theme.serif(26), theme.INK, LEFT)
        paragraph(
            painter, line.translated(0, 40), self._line(), theme.sans(16), theme.SOFT_INK, LEFT
        )


def _control(column: int, columns: int) -> QRectF:
    step = (CONTROLS.width() + 8) / columns
    return QRectF(CONTROLS.left() + column * step, CONTROLS.top(), step - 8, CONTROLS.height())
