"""The window's one view, which shows each scene in turn."""

from PySide6.QtCore import QEvent, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QFrame, QGraphicsView, QWidget

from kunstwerk_qt.ui.art.drawing import SMOOTH
from kunstwerk_qt.ui.art.pieces import draw_cloth
from kunstwerk_qt.ui.scene.base_scene import SCENE_RECT, BaseScene
from kunstwerk_qt.ui.scene.screen_reader import ScreenReaderBridge
from kunstwerk_qt.ui.scene.touch import TouchInput


class SceneView(QGraphicsView):
    """Shows a scene on the cloth, scaled to the window, and hands it keys and touches."""

    rearranged = Signal()  # It has another size, or another scene.
    sounded = Signal(object)  # An Effect. Only the scene in view is heard.

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._speed = 0.0
        # To find the class of a viewport that Qt has made, PySide6 would load all widget classes.
        self.setViewport(QWidget())
        self.screen_reader = ScreenReaderBridge(self)
        self.touch = TouchInput(self)
        self.setAcceptDrops(False)  # A dropped file is the window's business.
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setRenderHints(SMOOTH)
        self.setCacheMode(QGraphicsView.CacheModeFlag.CacheBackground)
        self.viewport().setAutoFillBackground(False)  # The cloth covers all of it.
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setSceneRect(SCENE_RECT)
        self.setMouseTracking(True)

    def current(self) -> BaseScene | None:
        scene = self.scene()
        return scene if isinstance(scene, BaseScene) else None

    def announce(self, words: str, lasting: bool = False) -> None:
        if scene := self.current():
            scene.announce(lambda: words, lasting)

    def set_speed(self, speed: float) -> None:
        """Sets the speed of animations, for later scenes too. 0 means no animation."""
        self._speed = speed
        if scene := self.current():
            scene.animator.finish()
            scene.animator.speed = speed

    def present(self, scene: BaseScene) -> None:
        earlier = self.current()
        by_keyboard = bool(earlier and earlier.focus.stop)
        if earlier:
            earlier.settle()
            earlier.focus.hide()
            earlier.animator.sounded.disconnect(self.sounded)
        self.setScene(scene)
        self.screen_reader.listen_to(scene)
        scene.animator.sounded.connect(self.sounded)
        scene.animator.speed = self._speed
        self.viewport().unsetCursor()
        scene.retranslate()  # The language may have changed while it was out of sight.
        scene.presented.emit()
        self.rearranged.emit()
        if by_keyboard:
            scene.focus.show()

    def event(self, event: QEvent) -> bool:
        match event.type():
            case QEvent.Type.KeyPress if isinstance(event, QKeyEvent) and (scene := self.current()):
                scene.keyPressEvent(event)  # Qt's own route would keep Tab for its own focus.
                return event.isAccepted()
            case QEvent.Type.WindowDeactivate if scene := self.current():
                scene.cancel_gesture()
            case QEvent.Type.LanguageChange | QEvent.Type.DevicePixelRatioChange:
                self.resetCachedContent()
                if scene := self.current():
                    scene.retranslate()
        return super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        size = self.viewport().size()
        scale = max(
            0.01, min(size.width() / SCENE_RECT.width(), size.height() / SCENE_RECT.height())
        )
        self.resetTransform()
        self.scale(scale, scale)
        if scene := self.current():
            scene.finish_editing()
        self.rearranged.emit()

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        painter.setWorldMatrixEnabled(False)
        draw_cloth(painter, QRectF(self.viewport().rect()))
        painter.setWorldMatrixEnabled(True)
