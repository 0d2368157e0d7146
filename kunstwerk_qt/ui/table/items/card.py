"""An art card that can be picked up."""

from collections.abc import Callable

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QPainter, QTransform
from PySide6.QtWidgets import QGraphicsSceneHoverEvent, QGraphicsSceneMouseEvent

from kunstwerk_qt.rules.cards import Card, Subject
from kunstwerk_qt.rules.variants import mirror
from kunstwerk_qt.ui.art.card import CARD, subject_at, symbol_at
from kunstwerk_qt.ui.art.drawing import saved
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
    """A card on the table that glides, turns over and follows a drag.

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
        self._held_width = 0.0
        self._touched = False
        self._subject: Subject | None = None
        self.facing = 1.0  # Its width as seen, down to -1 when it is turned over.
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
    def shown(self) -> Card:
        """The card as it is seen: mirrored while it lies turned over."""
        return mirror.turned(self.card) if self.facing < 0 else self.card

    def set_look(self, look: CardLook) -> None:
        earlier, self.look = self.look, look
        if look.turned != earlier.turned:
            self._turn_to(-1 if look.turned else 1)
        elif look != earlier:
            self.repaint()

    def glide_to(self, rect: QRectF, vanish: bool = False) -> None:
        at_rest = self.zValue() != layout.Z.HELD_CARD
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

    def lift(self, point: QPointF) -> None:
        """Picks the card up by the point nearest to this one."""
        within = self.mapFromScene(point)
        self._grip = within if CARD.contains(within) else CARD.center()
        self._mouse, self._held_width = point, 0.0
        self.start_resizing(layout.HELD_WIDTH / CARD.width())
        self.setZValue(layout.Z.HELD_CARD)
        self.setCursor(Qt.CursorShape.ClosedHandCursor)
        self.repaint()

    def carry(self, point: QPointF) -> None:
        self._mouse = point
        self._follow_mouse()

    def resize_in_hand(self, width: float, opacity: float) -> None:
        if width == self._held_width:
            return
        self._held_width = width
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
        """Makes the stamps that a held card needs, while nothing moves yet."""
        super().mousePressEvent(event)
        self._touched = event.source() != Qt.MouseEventSource.MouseEventNotSynthesized
        scale = layout.HELD_WIDTH / CARD.width() * self.pixels_per_unit()
        if self.draggable and scale:
            stamps.rehearse(scale, self.draw)
            self.pressed.emit()

    def dispose(self) -> None:
        super().dispose()
        self._animator.stop(self)
        self._animator.stop((self, "rise"))
        self._animator.stop((self, "turn"))

    def tip(self, point: QPointF) -> str:
        if symbol := symbol_at(self.shown.face, point):
            return symbol_name(symbol)
        if subject := subject_at(self.card, current_titles(), point):
            return variants.subject_tip(subject)
        if self._has_loupe(point):
            return translate("Card", "View large")
        if self.look.tokens and TOKENS.contains(point):
            return descriptions.tokens_on_card(self.look.tokens)
        return ""

    def stops(self) -> list[FocusStop]:
        """Returns a stop where the card is going, and none if it is leaving the table."""
        words = self.description()
        return [FocusStop(self, self.destination, words)] if words else []

    def draw(self, painter: QPainter) -> None:
        pointed_at = self.hovered and self.zValue() != layout.Z.HELD_CARD
        with saved(painter):
            painter.translate(CARD.center().x() * (1 - abs(self.facing)), 0)
            painter.scale(max(abs(self.facing), 0.01), 1)
            draw_lying(painter, self.shown, self.look, pointed_at)
        if pointed_at and self._has_loupe(LOUPE.center()):
            draw_loupe(painter)

    def _come_to_rest(self) -> None:
        self.setZValue(layout.Z.CARD)
        if not self.destination.contains(self._mouse):
            self.point_at(None)  # Qt would notice only when the mouse next moves.
        self.stop_resizing()
        self._use_cache()

    def _use_cache(self) -> None:
        self.setCacheMode(CacheMode.DeviceCoordinateCache)

    def _has_loupe(self, point: QPointF) -> bool:
        return self.destination.width() >= layout.CARD_WIDTH and LOUPE.contains(point)

    def _follow_mouse(self) -> None:
        self.setPos(self._mouse - self._grip * self.scale())

    def _rise(self, hovered: bool) -> None:
        start, end = self.transform().dy(), -HOVER_RISE * hovered

        def step(share: float) -> None:
            self.setTransform(QTransform.fromTranslate(0, start + (end - start) * share))

        self._animator.tween((self, "rise"), durations.LIFT, step)

    def _turn_to(self, end: int) -> None:
        start = self.facing

        def step(share: float) -> None:
            self.facing = start + (end - start) * share
            self.repaint()

        self._animator.tween((self, "turn"), durations.FLIP, step)

    def _on_click(self, point: QPointF) -> None:
        if self._has_loupe(point) and not self._touched:  # A finger has not seen the loupe.
            self._on_inspect()
        else:
            self.chosen.emit()

    def _on_inspect(self) -> None:
        self.enlarge.emit(self.shown)
