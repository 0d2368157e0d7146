"""The base of the items that show a snapshot."""

from PySide6.QtCore import QRectF

from kunstwerk_qt.ui.scene.item import Item
from kunstwerk_qt.ui.table.snapshot import TableSnapshot


class TableItem(Item):
    """An item that is given each snapshot, and repaints only when its own part of it changes."""

    def __init__(
        self,
        rect: QRectF,
        snapshot: TableSnapshot,
        overhang: float = 3,
        parent: "TableItem | None" = None,
    ) -> None:
        """With a `parent`, it is a part of that item, and gets its snapshots from there.

        What changes during a drag is such a small part, so that little is drawn anew.
        """
        super().__init__(rect, parent, overhang)
        self.snapshot = snapshot
        self._shown: object = None
        self._parts: list[TableItem] = []
        if parent:
            parent._parts.append(self)
        else:  # Qt can then pass over all its children at once.
            self.setFlag(self.GraphicsItemFlag.ItemContainsChildrenInShape)

    def depends_on(self, snapshot: TableSnapshot) -> object:
        """Returns the part of a snapshot that it shows. It repaints only when that changes."""
        return snapshot

    def shows(self, snapshot: TableSnapshot) -> bool:
        """Whether it would look the same after `display`."""
        same = self._shown == self.depends_on(snapshot)
        return same and all(part.shows(snapshot) for part in self._parts)

    def display(self, snapshot: TableSnapshot) -> None:
        self.snapshot = snapshot
        earlier, self._shown = self._shown, self.depends_on(snapshot)
        if earlier != self._shown:
            self.update()
        for part in self._parts:
            part.display(snapshot)

    def repaint(self) -> None:
        self._shown = self.depends_on(self.snapshot)  # It may hold words of another language.
        super().repaint()
