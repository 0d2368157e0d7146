"""A screen that is visited from the title screen or from a game, such as the studio."""

from PySide6.QtCore import QObject, Signal

from kunstwerk_qt.ui.scene.base_scene import BaseScene
from kunstwerk_qt.ui.scene.view import SceneView


class Overlay(QObject):
    """It owns at most one scene, and remembers the one to come back to."""

    changed = Signal()

    def __init__(self, view: SceneView, parent: QObject) -> None:
        super().__init__(parent)
        self._view = view
        self._beneath: BaseScene | None = None
        self.scene: BaseScene | None = None

    def open(self, scene: BaseScene) -> None:
        """It takes the place of one that is open."""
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
        """For a caller who presents another scene."""
        if self.scene:
            self.scene.deleteLater()
        self.scene = self._beneath = None
