"""The screen on which a guest pastes a link and gives their name."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QRectF, QRegularExpression, Signal
from PySide6.QtGui import (
    QGuiApplication,
    QKeyEvent,
    QKeySequence,
    QPainter,
    QRegularExpressionValidator,
)

from kunstwerk_qt.message import QT_TRANSLATE_NOOP, Message
from kunstwerk_qt.network.links import LONGEST_PASTE, BadLink, KeyLink, Right
from kunstwerk_qt.network.refusals import Refusal
from kunstwerk_qt.rules.errors import InvalidSetup
from kunstwerk_qt.rules.seats import MAX_NAME_LENGTH, check_new_names
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import LEFT, box, paragraph, shadow, text
from kunstwerk_qt.ui.art.vignette import draw_vignette
from kunstwerk_qt.ui.controls.button import Button
from kunstwerk_qt.ui.controls.option_buttons import Pill
from kunstwerk_qt.ui.controls.text_field import TextField
from kunstwerk_qt.ui.remote.calls import NO_ANSWER
from kunstwerk_qt.ui.remote.entrance import Entrance
from kunstwerk_qt.ui.scene.base_scene import BaseScene
from kunstwerk_qt.ui.scene.item import Drawing
from kunstwerk_qt.wording.descriptions import sentences
from kunstwerk_qt.wording.language import translate, translated

CARD = QRectF(190, 36, 900, 548)
PICTURE = QRectF(CARD.left() + 12, CARD.top() + 12, CARD.width() - 24, 176)
HEADING = QRectF(CARD.left() + 48, PICTURE.bottom() + 12, CARD.width() - 96, 50)
LINK = QRectF(HEADING.left(), HEADING.bottom() + 36, HEADING.width() - 140, 44)
PASTE = QRectF(LINK.right() + 10, LINK.top() + 2, 130, 40)
NAME = QRectF(HEADING.left(), LINK.bottom() + 44, 340, 44)
STATUS = QRectF(HEADING.left(), NAME.bottom() + 10, HEADING.width(), 56)
ENTER = QRectF(HEADING.right() - 260, CARD.bottom() - 78, 260, 52)
WATCH = QRectF(ENTER.left() - 212, ENTER.top() + 5, 200, 42)
NO_NAME = QT_TRANSLATE_NOOP("Message", "Please give your name.")


class JoinScene(BaseScene):
    """Asks for a link and a name, and says what stands in the way. It sends nothing unasked."""

    closed = Signal()

    def __init__(
        self, name: str, profiles: Sequence[str], returns_by: Callable[[KeyLink], bool]
    ) -> None:
        """`returns_by` takes the player back to a table at which they sit already, if it can."""
        super().__init__()
        self._returns_by, self.entrance = returns_by, Entrance(self)
        self._problem: Message | None = None
        self._asking = False
        self._card = self.add(Drawing(CARD, self._draw_card, overhang=14, words=_heading))
        self.link = self.add(TextField(LINK, _link_label, theme.sans(16)))
        self.link.placeholder, self.link.max_length = lambda: "http://…", LONGEST_PASTE
        self.paste = self.add(Pill(PASTE, lambda: translate("Tables", "Paste")))
        self.name = self.add(TextField(NAME, _name_label, theme.serif(22)))
        self.name.text, self.name.suggestions = name, profiles
        lengths = QRegularExpression(f"(?s).{{0,{MAX_NAME_LENGTH}}}")
        self.name.validator = QRegularExpressionValidator(lengths, self)
        self._status = self.add(Drawing(STATUS, self._draw_status, words=self.status))
        self.watch = self.add(Button(WATCH, lambda: translate("Tables", "Just watch")))
        self.enter = self.add(Button(ENTER, lambda: translate("Tables", "Take a seat"), True))
        self.back = self.add(Button(QRectF(16, 606, 140, 40), lambda: translate("Review", "Back")))

        for field in (self.link, self.name):
            field.changed.connect(self._start_over)
        self.name.entered.connect(self.enter.triggered)
        self.paste.triggered.connect(self._paste)
        self.watch.triggered.connect(lambda: self._go_in(watching=True))
        self.enter.triggered.connect(lambda: self._go_in(watching=False))
        self.entrance.failed.connect(self._tell)
        self.presented.connect(self._ask_for_name)
        for signal in (self.back.triggered, self.escaped):
            signal.connect(self.closed)
        if copied := _link_in(QGuiApplication.clipboard().text()):
            self.link.set_text(str(copied))

    def status(self) -> str:
        if self._asking:
            return translate("Message", "Connecting to the table…")
        if not self._problem:
            return ""
        advice = {
            NO_ANSWER: translate("Tables", "Is the table open, and are you in the same network?"),
            Refusal.NO_FREE_SEAT: translate(
                "Tables", "You can still watch. If a seat is yours, ask the host for a new link."
            ),
            Refusal.WRONG_KEY: translate("Tables", "Ask the host for a new link."),
        }
        return sentences(translated(self._problem), advice.get(self._problem.template, ""))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Paste):
            self._paste()
        else:
            super().keyPressEvent(event)

    def _paste(self) -> None:
        self.finish_editing()
        copied = QGuiApplication.clipboard().text()[:LONGEST_PASTE]
        self.link.set_text(str(_link_in(copied) or " ".join(copied.split())))
        self._ask_for_name()

    def _ask_for_name(self) -> None:
        """Puts the cursor into the name's field, if that is all that is missing."""
        link = _link_in(self.link.text)
        if link and link.right is Right.INVITATION and not self.name.text:
            self.name.edit()

    def _start_over(self) -> None:
        """Follows a change to a field. A seat's own link needs no name."""
        self.entrance.hang_up()
        link = _link_in(self.link.text)
        for item in (self.name, self.watch):
            item.setVisible(not (link and link.right is Right.SEAT))
        self._card.update()
        self._tell(None)

    def _go_in(self, watching: bool) -> None:
        self.finish_editing()
        try:
            link = KeyLink.read(self.link.text)
            if link.right is Right.HOST:
                raise BadLink(BadLink.FOR_HOSTS)
            if not watching and self._returns_by(link):
                return
            if watching or link.right is Right.SEAT:
                self.entrance.enter(link)
            elif name := self.name.text.strip():
                check_new_names([name])
                self.entrance.sit_down(link, name)
            else:
                self.name.edit()
                raise InvalidSetup(NO_NAME)
        except (BadLink, InvalidSetup) as error:
            self._tell(error.message)
        else:
            self._tell(None, asking=True)

    def _tell(self, problem: Message | None, asking: bool = False) -> None:
        self._problem, self._asking = problem, asking
        self._status.update()
        if words := self.status():
            self.spoken.emit(words)

    def _draw_card(self, painter: QPainter) -> None:
        shadow(painter, CARD, 14, 8)
        box(painter, CARD, 14, theme.PAPER)
        draw_vignette(painter, PICTURE, 9, "meadow", ("hedgehog", "", "teacup", "frog", "", "fox"))
        text(painter, HEADING, _heading(), theme.serif(36), theme.INK, LEFT)
        for field, label in ((self.link, _link_label()), (self.name, _name_label())):
            line = QRectF(field.rect.left() + 2, field.rect.top() - 28, HEADING.width(), 24)
            text(painter, line, label * field.isVisible(), theme.sans(16), theme.SOFT_INK, LEFT)

    def _draw_status(self, painter: QPainter) -> None:
        style, ink = (
            theme.sans(17, bold=bool(self._problem)),
            theme.WINE if self._problem else theme.SOFT_INK,
        )
        paragraph(painter, STATUS, self.status(), style, ink, LEFT)


def _link_in(words: str) -> KeyLink | None:
    try:
        return KeyLink.read(words)
    except BadLink:
        return None


def _heading() -> str:
    return translate("Title", "Join a table")


def _link_label() -> str:
    return translate("Tables", "The link that the host has sent you")


def _name_label() -> str:
    return translate("Career", "Your name")
