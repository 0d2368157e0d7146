"""Shows a card, a commission, a draft or a finished painting as large as the window allows."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QObject, QPointF, QRectF, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsSceneMouseEvent

from kunstwerk_qt.progress.frames import Frame
from kunstwerk_qt.rules.cards import Card
from kunstwerk_qt.rules.draft import Draft
from kunstwerk_qt.rules.setup import Commission, Setup
from kunstwerk_qt.rules.state import Painting
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.card import card_rect, card_units, draw_card
from kunstwerk_qt.ui.art.drawing import around, box, grown, pen, placed, shadow
from kunstwerk_qt.ui.art.letter import LETTER, draw_letter, letter_units
from kunstwerk_qt.ui.art.painting import draw_background, draw_framed
from kunstwerk_qt.ui.controls.button import Button
from kunstwerk_qt.ui.export.poster import Exhibit, draw_exhibit, exhibit_rect
from kunstwerk_qt.ui.models.framing import Framing
from kunstwerk_qt.ui.scene.base_scene import SCENE_RECT, BaseScene
from kunstwerk_qt.ui.scene.item import Drawing
from kunstwerk_qt.ui.scene.plaque import WIDTH, Plaque
from kunstwerk_qt.ui.screens.frame_picker import FramePicker
from kunstwerk_qt.wording import descriptions, variants
from kunstwerk_qt.wording.language import current_titles, translate

CENTRED = card_rect(SCENE_RECT.center().x() - 172, 33, 344)
BENEATH = "dawn"  # The background that lies askew under a card, to be seen through it.
UNFOLDED = around(SCENE_RECT.center(), 4.5 * LETTER.width(), 4.5 * LETTER.height())
BESIDE_PLAQUE = QRectF(130, 33, 500, 590)
FRAMES = QRectF(660, 562, 466, 82)


class CloseUp(BaseScene):
    """The base of scenes that show one thing large. A click anywhere but on a button closes it."""

    closed = Signal()

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._pressed_aside = False
        self.close_button = self.add(
            Button(QRectF(1140, 606, 124, 38), lambda: translate("CloseUp", "Close"))
        )
        self.close_button.triggered.connect(self.closed)
        self.escaped.connect(self.closed)

    def mousePressEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        super().mousePressEvent(event)
        self._pressed_aside = not self.mouseGrabberItem()

    def mouseReleaseEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if self._pressed_aside:
            self.closed.emit()


class CardCloseUp(CloseUp):
    """Shows a draft in a frame, or a card over a background that is seen through it."""

    def __init__(self, shown: Card | Draft, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.shown = shown
        cards = shown.shown if isinstance(shown, Draft) else [shown]
        self.add(
            Drawing(CENTRED, self._draw, overhang=160, words=lambda: descriptions.stack(cards))
        )

    def _draw(self, painter: QPainter) -> None:
        if isinstance(self.shown, Draft):
            unfinished = Painting(self.shown.shown, self.shown.background or "", awards=())
            draw_framed(painter, CENTRED, unfinished, current_titles())
            return
        with placed(painter, CENTRED.center() + QPointF(-46, -2)):
            painter.rotate(-5)
            beneath = CENTRED.translated(-CENTRED.center())
            shadow(painter, beneath, 2, 14)
            with card_units(painter, beneath):
                draw_background(painter, BENEATH)
            box(painter, beneath, 2, None, pen(theme.PAPER, 3))
        with card_units(painter, CENTRED):
            draw_card(painter, self.shown, current_titles())


class LetterCloseUp(CloseUp):
    """Shows a commission as its patron's letter, large enough to read at ease."""

    def __init__(self, commission: Commission, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.commission = commission
        self.add(Drawing(UNFOLDED, self._draw, overhang=20, words=self._words))

    def _words(self) -> str:
        return descriptions.sentences(*variants.letter(self.commission))

    def _draw(self, painter: QPainter) -> None:
        with letter_units(painter, UNFOLDED):
            draw_letter(painter, self.commission)


class PaintingCloseUp(CloseUp):
    """Shows a finished painting beside its plaque, with buttons to reframe, copy and save it."""

    save_wanted = Signal(object, bool)  # The Exhibit, and whether with its swatches.
    copy_wanted = Signal(object, bool)  # The Exhibit, and whether with its swatches.

    def __init__(
        self, exhibit: Exhibit, setup: Setup | None, framing: Framing, parent: QObject | None = None
    ) -> None:
        """A free painting has no set-up, and begins without its swatches."""
        super().__init__(parent)
        self.exhibit, self._swatches = replace(exhibit, frame=framing.frame), setup is not None
        self._picture = self.add(Drawing(BESIDE_PLAQUE, self._draw, overhang=80))
        plaque = self.add(Plaque(QPointF(720, 196), exhibit.painting, exhibit.painter, setup))
        self._next = QRectF(plaque.rect.left(), plaque.rect.bottom() + 24, WIDTH, 38)
        self.toggle = self._add_button(self._toggle_label, self._toggle)
        self.copy = self._add_button(
            lambda: translate("CloseUp", "Copy to clipboard"),
            lambda: self.copy_wanted.emit(self.exhibit, self._swatches),
        )
        self.save = self._add_button(
            lambda: translate("CloseUp", "Save as picture…"),
            lambda: self.save_wanted.emit(self.exhibit, self._swatches),
            primary=True,
        )
        self._framing, self.frames = framing, None
        # A newcomer, who has only the gilt frame, is spared the picker.
        if framing.earned[1:] or framing.frame is not Frame.GILT:
            self.frames = FramePicker(self, FRAMES, framing.earned, framing.frame)
            self.frames.picked.connect(self._reframe)

    def _add_button(
        self, label: Callable[[], str], action: Callable[[], None], primary: bool = False
    ) -> Button:
        button = self.add(Button(self._next, label, primary))
        button.triggered.connect(action)
        self._next.translate(0, 48)
        return button

    def _toggle_label(self) -> str:
        if self._swatches:
            return translate("CloseUp", "Hide the swatches")
        return translate("CloseUp", "Show the swatches")

    def _toggle(self) -> None:
        self._swatches = not self._swatches
        self._picture.update()
        self.toggle.update()

    def _reframe(self, frame: Frame) -> None:
        self._framing.choose(frame)
        self.exhibit = replace(self.exhibit, frame=frame)
        self._picture.update()

    def _draw(self, painter: QPainter) -> None:
        room = BESIDE_PLAQUE if self.exhibit.frame is Frame.GILT else grown(BESIDE_PLAQUE, -24)
        rect = exhibit_rect(room, self._swatches)
        draw_exhibit(painter, rect, self.exhibit, self._swatches)
