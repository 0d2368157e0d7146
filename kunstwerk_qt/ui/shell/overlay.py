"""A screen that is visited from the title screen or from a game, such as the studio."""

from PySide6.QtCore import QObject, Signal

from kunstwerk_qt.ui.scene.base_scene import BaseScene
from kunstwerk_qt.ui.scene.view import SceneView


class Overlay(QObject):
    """Shows one scene at a time in place of the title screen or the game, and returns there."""

    changed = Signal()

    def __init__(self, view: SceneView, parent: QObject) -> None:
        super().__init__(parent)
        self._view = view
        self._beneath: BaseScene | None = None
        self.scene: BaseScene | None = None

    def open(self, scene: BaseScene) -> None:
        """Shows a scene, in place of any overlay that is already open."""
        beneath = self._beneath or self._view.current()
        self.discard()
        scene.setParent(self)
        self.scene, self._beneath = scene, beneath
        self._view.present(scene)
        self.changed.emit()

    def close(self) -> None:
        if self._beneath:
            self._view.present(self._beneath)
        self.discard()
        self.changed.emit()

    def discard(self) -> None:
        """Deletes the scene without going back, for a caller who presents another one."""
        if self.scene:
            self.scene.deleteLater()
        self.scene = self._beneath = None
