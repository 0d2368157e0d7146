"""Shows a card, a commission or a draft as large as the window allows."""

from PySide6.QtCore import QObject, QPointF, QRectF, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsSceneMouseEvent

from kunstwerk_qt.rules.cards import Card
from kunstwerk_qt.rules.draft import Draft
from kunstwerk_qt.rules.setup import Commission
from kunstwerk_qt.rules.state import Painting
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.card import card_rect, card_units, draw_card
from kunstwerk_qt.ui.art.drawing import around, box, pen, placed, shadow
from kunstwerk_qt.ui.art.letter import LETTER, draw_letter, letter_units
from kunstwerk_qt.ui.art.painting import draw_background, draw_framed
from kunstwerk_qt.ui.controls.button import Button
from kunstwerk_qt.ui.scene.base_scene import SCENE_RECT, BaseScene
from kunstwerk_qt.ui.scene.item import Drawing
from kunstwerk_qt.wording import descriptions, variants
from kunstwerk_qt.wording.language import current_titles, translate

CENTRED = card_rect(SCENE_RECT.center().x() - 172, 33, 344)
BENEATH = "dawn"  # The background that lies askew under a card, to be seen through it.
UNFOLDED = around(SCENE_RECT.center(), 4.5 * LETTER.width(), 4.5 * LETTER.height())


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

    def closes_on_a_press(self) -> bool:
        return True

    def mousePressEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        closes = self.closes_on_a_press()
        super().mousePressEvent(event)
        self._pressed_aside = closes and not self.mouseGrabberItem()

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
            draft = self.shown
            unfinished = Painting(draft.shown, draft.background or "", (), title=draft.title)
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
