"""A list of equal tiles that share the width evenly, and grow in a large window."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QListView

UNZOOMED_WIDTH, ZOOM_STEPS = 1400, 4  # Tiles grow in quarters, so few sizes are ever drawn.


class TileView(QListView):
    def __init__(self, smallest: QSize) -> None:
        super().__init__()
        self._smallest, self.zoom = smallest, 1.0
        self.setFlow(QListView.Flow.LeftToRight)
        self.setWrapping(True)
        self.setGridSize(smallest)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.verticalScrollBar().setSingleStep(40)

    def resizeEvent(self, event: QResizeEvent) -> None:
        width = self.viewport().width() - 1
        self.zoom = max(1, width * ZOOM_STEPS // UNZOOMED_WIDTH / ZOOM_STEPS)
        tile = self._smallest * self.zoom
        self.setGridSize(QSize(width // max(1, width // tile.width()), tile.height()))
        super().resizeEvent(event)
