"""What the scenes of a running game have in common: the player's table and the room's."""

from PySide6.QtCore import Signal

from kunstwerk_qt.ui.scene.base_scene import BaseScene


class GameScene(BaseScene):
    """A scene that shows a game move by move, and leads on to its result."""

    results_wanted = Signal()
    shown = Signal()  # It has shown something new, and may be ready for the next move.
    enlarge = Signal(object)  # A Card, a Commission, a PaintingPlace or a Draft.

    @property
    def busy(self) -> bool:
        """Whether it is still showing a move."""
        return self.animator.in_sequence
