"""An art card that can be picked up."""

from collections.abc import Callable

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QPainter, QTransform
from PySide6.QtWidgets import QGraphicsSceneHoverEvent, QGraphicsSceneMouseEvent

from kunstwerk_qt.rules.cards import Card, Subject
from kunstwerk_qt.ui.art.card import CARD, subject_at, symbol_at
from kunstwerk_qt.ui.art.film import SHADOW_REACH
from kunstwerk_qt.ui.scene import durations, stamps
from kunstwerk_qt.ui.scene.animator import Animator
from kunstwerk_qt.ui.scene.item import CacheMode, FocusStop, Item
from kunstwerk_qt.ui.table import layout
from kunstwerk_qt.ui.table.items.card_look import (
    LOUPE,
    TOKENS,
    CardLook,
    draw_loupe,
    draw_lying,
)
from kunstwerk_qt.wording import descriptions, variants
from kunstwerk_qt.wording.language import current_titles, translate
from kunstwerk_qt.wording.verdicts import symbol_name

HOVER_RISE = 3


class CardItem(Item):
    """A card on the table that glides and follows a drag.

    Its own coordinates are card units. It is clear, so whatever lies beneath shows through.
    """

    enlarge = Signal(object)  # The Card.
    chosen = Signal()
    pressed = Signal()  # It may be about to be dragged.
    pointed = Signal(object)  # One of its subjects, or None.

    def __init__(self, card: Card, rect: QRectF, animator: Animator) -> None:
        super().__init__(CARD, overhang=SHADOW_REACH)
        self.card = card
        self.destination = rect
        self.look = CardLook()
        self.description: Callable[[], str] = str
        self._grip = self._mouse = QPointF()
        self._held_size = 0.0, 0.0
        self._touched = False
        self._subject: Subject | None = None
        self._animator = animator
        self.draggable = True
        self.make_clickable(Qt.CursorShape.OpenHandCursor)
        self.hover_changed.connect(self.repaint)
        self.hover_changed.connect(self._rise)
        self.clicked.connect(self._on_click)
        self.inspected.connect(self._on_inspect)
        self.setZValue(layout.Z.CARD)
        self.set_geometry(rect)

    def geometry(self) -> QRectF:
        return QRectF(self.pos(), QSizeF(CARD.size()) * self.scale())

    def set_geometry(self, rect: QRectF) -> None:
        self.setPos(rect.topLeft())
        self.setScale(rect.width() / CARD.width())

    @property
    def held(self) -> bool:
        return self.zValue() == layout.Z.HELD_CARD

    def set_look(self, look: CardLook) -> None:
        if look != self.look:
            self.look = look
            self.repaint()

    def glide_to(self, rect: QRectF, vanish: bool = False) -> None:
        at_rest = not self.held
        if rect == self.destination and at_rest and not vanish:
            return
        self.destination, start = rect, self.geometry()
        opacity = self.opacity()

        def step(share: float) -> None:
            self.set_geometry(layout.between(start, rect, share))
            self.setOpacity(1 - share**3 if vanish else opacity + (1 - opacity) * share)

        if abs(start.width() - rect.width()) > 1:
            self.start_resizing(layout.CARD_WIDTH / CARD.width())
            self.setCacheMode(CacheMode.NoCache)
        if not at_rest:
            self.setCursor(Qt.CursorShape.OpenHandCursor)
        self.setZValue(layout.Z.MOVING_CARD)
        done = self.dispose if vanish else self._come_to_rest
        self._animator.tween(self, durations.GLIDE, step, done, curve=QEasingCurve.Type.OutCubic)

    def appear_at(self, rect: QRectF) -> None:
        self.destination = rect
        self.set_geometry(rect)
        self.setCursor(Qt.CursorShape.OpenHandCursor)
        self._come_to_rest()
        self._animator.tween(self, durations.GLIDE, self.setOpacity)

    def lift(self, point: QPointF, unseen: bool) -> None:
        """Picks the card up at this point. One that is taken from the easel begins `unseen`."""
        self.setOpacity(not unseen)
        within = self.mapFromScene(point)
        self._grip = within if CARD.contains(within) else CARD.center()
        self._mouse, self._held_size = point, (0, 0)
        self.start_resizing(layout.HELD_WIDTH / CARD.width())
        self.setZValue(layout.Z.HELD_CARD)
        self.setCursor(Qt.CursorShape.ClosedHandCursor)
        self.repaint()

    def carry(self, point: QPointF) -> None:
        self._mouse = point
        self._follow_mouse()

    def resize_in_hand(self, width: float, opacity: float) -> None:
        if (width, opacity) == self._held_size:
            return
        self._held_size = width, opacity
        scale, before = self.scale(), self.opacity()

        def step(share: float) -> None:
            self.setScale(scale + (width / CARD.width() - scale) * share)
            self.setOpacity(before + (opacity - before) * share)
            self._follow_mouse()

        self.setCacheMode(CacheMode.NoCache)  # A cache would be filled anew in each frame.
        self._animator.tween(self, durations.LIFT, step, self._use_cache)

    def point_at(self, point: QPointF | None) -> None:
        if point is not None:
            self._mouse = self.mapToScene(point)
        super().point_at(point)
        subject = None if point is None else subject_at(self.card, current_titles(), point)
        if subject != self._subject:
            self._subject = subject
            self.pointed.emit(subject)

    def hoverMoveEvent(self, event: QGraphicsSceneHoverEvent) -> None:
        self.point_at(event.pos())

    def mousePressEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        super().mousePressEvent(event)
        self._touched = event.source() != Qt.MouseEventSource.MouseEventNotSynthesized
        if self.draggable:
            self.make_stamps()
            self.pressed.emit()

    def mouseDoubleClickEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        """Ignores a second click in the hand, which would undo what the first one did."""
        if not layout.HAND.contains(self.destination):
            super().mouseDoubleClickEvent(event)

    def make_stamps(self) -> None:
        """Makes the stamps that a held card needs, while nothing moves yet."""
        stamps.rehearse(layout.HELD_WIDTH / CARD.width() * self.pixels_per_unit(), self.draw)

    def dispose(self) -> None:
        super().dispose()
        self._animator.stop(self)
        self._animator.stop((self, "rise"))

    def tip(self, point: QPointF) -> str:
        if symbol := symbol_at(self.card.face, point):
            return symbol_name(symbol)
        if subject := subject_at(self.card, current_titles(), point):
            return variants.subject_tip(subject)
        if LOUPE.contains(point):
            return translate("Card", "View large")
        if self.look.tokens and TOKENS.contains(point):
            return descriptions.tokens_on_card(self.look.tokens)
        return ""

    def stops(self) -> list[FocusStop]:
        """Returns a stop where the card is going, and none if it is leaving the table."""
        words = self.description()
        return [FocusStop(self, self.destination, words)] if words else []

    def draw(self, painter: QPainter) -> None:
        pointed_at = self.hovered and not self.held
        draw_lying(painter, self.card, self.look, pointed_at)
        if pointed_at:
            draw_loupe(painter)

    def _come_to_rest(self) -> None:
        self.setZValue(layout.Z.CARD)
        if not self.destination.contains(self._mouse):
            self.point_at(None)  # Qt would notice only when the mouse next moves.
        self.stop_resizing()
        self._use_cache()

    def _use_cache(self) -> None:
        self.setCacheMode(CacheMode.DeviceCoordinateCache)

    def _follow_mouse(self) -> None:
        self.setPos(self._mouse - self._grip * self.scale())

    def _rise(self, hovered: bool) -> None:
        start, end = self.transform().dy(), -HOVER_RISE * hovered

        def step(share: float) -> None:
            self.setTransform(QTransform.fromTranslate(0, start + (end - start) * share))

        self._animator.tween((self, "rise"), durations.LIFT, step)

    def _on_click(self, point: QPointF) -> None:
        if LOUPE.contains(point) and not self._touched:  # A finger has not seen the loupe.
            self._on_inspect()
        else:
            self.chosen.emit()

    def _on_inspect(self) -> None:
        self.enlarge.emit(self.card)
