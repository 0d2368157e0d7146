"""The one view, and the base of the scenes that it shows."""

import html
from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QEvent, QObject, QPointF, QRect, QRectF, Qt, Signal, SignalInstance
from PySide6.QtGui import QKeyEvent, QPainter, QPixmap, QResizeEvent
from PySide6.QtWidgets import (
    QFrame,
    QGraphicsItem,
    QGraphicsScene,
    QGraphicsSceneHelpEvent,
    QGraphicsSceneMouseEvent,
    QGraphicsView,
    QToolTip,
    QWidget,
)

from kunstwerk_qt.ui.art.drawing import SMOOTH
from kunstwerk_qt.ui.art.pieces import draw_cloth
from kunstwerk_qt.ui.scene.animator import Animator
from kunstwerk_qt.ui.scene.button import Button
from kunstwerk_qt.ui.scene.item import Item
from kunstwerk_qt.ui.scene.notice import Notice

# Scenes are laid out for a window of 1280×680 less its menu bar, and scaled to any other.
STAGE = QRectF(0, 0, 1280, 656)
AnyItem = TypeVar("AnyItem", bound=QGraphicsItem)


class StageScene(QGraphicsScene):
    escaped = Signal()
    presented = Signal()

    def __init__(self, speed: float, parent: QObject | None = None) -> None:
        super().__init__(STAGE, parent)
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.animator = Animator(speed, self)
        self.notice = self.add(Notice())

    def add(self, item: AnyItem, z: float | None = None) -> AnyItem:
        if z is not None:
            item.setZValue(z)
        self.addItem(item)
        return item

    def add_button_row(self, *offers: tuple[Callable[[], str], SignalInstance]) -> list[Button]:
        """Along the bottom, each with its label and what it emits. The last is the primary one."""
        step = min(222, (STAGE.width() - 12) / len(offers))
        rect = QRectF(STAGE.center().x() - len(offers) * step / 2 + 6, 606, step - 12, 38)
        buttons: list[Button] = []
        for label, signal in offers:
            buttons.append(self.add(Button(rect, label, primary=len(buttons) == len(offers) - 1)))
            buttons[-1].triggered.connect(signal)
            rect.translate(step, 0)
        return buttons

    def announce(self, words: Callable[[], str]) -> None:
        self.notice.announce(words, QPointF(STAGE.center().x(), 570))

    def cancel_gesture(self) -> None:
        if grabber := self.mouseGrabberItem():
            grabber.ungrabMouse()

    def settle(self) -> None:
        """Ends whatever is under way, so that the scene equals the model."""
        self.cancel_gesture()
        self.animator.finish()

    def repaint_all(self) -> None:
        for item in self.items():
            item.update()

    def retranslate(self) -> None:
        self.repaint_all()

    def mousePressEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        if self.prepare_for_press(event.scenePos()):
            super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        # A sequence that runs now was started by the first click, and the second must not skip it.
        if not self.animator.in_sequence and self.prepare_for_press(event.scenePos()):
            super().mouseDoubleClickEvent(event)

    def prepare_for_press(self, point: QPointF) -> bool:
        """Skips the animations. Returns whether the press then lands on the scene."""
        self.notice.hide()
        self.animator.finish()
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.settle()
            self.escaped.emit()
        else:
            super().keyPressEvent(event)

    def helpEvent(self, event: QGraphicsSceneHelpEvent) -> None:
        tip = self.tip_at(event.scenePos())
        # Escaped, or a name such as <b> would be taken for markup.
        markup = f"<p style='white-space:pre'>{html.escape(tip)}</p>" if tip else ""
        QToolTip.showText(event.screenPos(), markup, event.widget())
        event.setAccepted(bool(tip))

    def tip_at(self, point: QPointF) -> str:
        for item in self.items(point):
            if isinstance(item, Item):
                tip = item.tip(item.mapFromScene(point))
                if tip or item.acceptedMouseButtons():
                    return tip
        return ""


class Stage(QGraphicsView):
    resized = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._cloth = QPixmap()
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setRenderHints(SMOOTH)
        self.setSceneRect(STAGE)
        self.setMouseTracking(True)

    def current(self) -> StageScene | None:
        scene = self.scene()
        return scene if isinstance(scene, StageScene) else None

    def present(self, scene: StageScene) -> None:
        if earlier := self.current():
            earlier.settle()
        self.setScene(scene)
        self.viewport().unsetCursor()
        scene.retranslate()  # The language may have changed while it was out of sight.
        scene.presented.emit()

    def event(self, event: QEvent) -> bool:
        watched = (
            QEvent.Type.LanguageChange,
            QEvent.Type.DevicePixelRatioChange,
            QEvent.Type.WindowDeactivate,
        )
        if event.type() in watched and (scene := self.current()):
            if event.type() == QEvent.Type.WindowDeactivate:
                scene.cancel_gesture()
            else:
                scene.retranslate()
        return super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        size = self.viewport().size()
        scale = max(0.01, min(size.width() / STAGE.width(), size.height() / STAGE.height()))
        self.resetTransform()
        self.scale(scale, scale)
        self.resized.emit()

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        ratio = self.devicePixelRatioF()
        size = self.viewport().size() * ratio
        if self._cloth.size() != size or self._cloth.devicePixelRatio() != ratio:
            self._cloth = QPixmap(size)
            with QPainter(self._cloth) as cloth:
                draw_cloth(cloth, QRectF(self._cloth.rect()))
            self._cloth.setDevicePixelRatio(ratio)
        painter.setWorldMatrixEnabled(False)
        painter.drawPixmap(0, 0, self._cloth)
        painter.setWorldMatrixEnabled(True)
