"""What the table of a running game and that of a replay have in common."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QObject, QPoint, QPointF, QRectF
from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import QToolTip, QWidget

from kunstwerk_qt.rules.draft import Draft
from kunstwerk_qt.rules.game import Step
from kunstwerk_qt.ui.scene.animator import Phase
from kunstwerk_qt.ui.scene.game_scene import GameScene
from kunstwerk_qt.ui.table import layout
from kunstwerk_qt.ui.table.move_animation import MoveAnimation
from kunstwerk_qt.ui.table.parts import TableParts
from kunstwerk_qt.ui.table.snapshot import TableSnapshot

TIP_MARGIN = 40  # In pixels: a tooltip's own frame, and its distance from the pointer.


class BaseTable(GameScene):
    """A scene with the table's parts, which shows snapshots and animates steps."""

    spare_corner = QRectF(1069, 540, 204, 112)  # Over the log.
    notice_point = layout.NOTICE

    def __init__(self, snapshot: TableSnapshot, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.snapshot = snapshot
        self.notice.set_rect(self.notice.rect.adjusted(42, 0, -42, 0))  # The tokens stay in view.
        self.notice.names = snapshot.state.setup.names
        self.focus.regions = layout.TAB_ORDER
        self.parts = TableParts(self, snapshot)
        self._move_animation = MoveAnimation(self, self.parts, self.show)

    def show(self, snapshot: TableSnapshot) -> None:
        self.snapshot = snapshot
        self.parts.display(snapshot)
        if not snapshot.in_transit:
            self.focus.follow()

    def show_tip(self, tip: str, about: QPointF, on_screen: QPoint, widget: QWidget | None) -> None:
        """Shows a tooltip. That of a preview row stands left of the rows, so it covers none."""
        if tip and layout.PREVIEW.contains(about):
            view, size = self.views()[0], QFontMetrics(QToolTip.font()).size(0, tip)
            edge = view.viewport().mapToGlobal(view.mapFromScene(layout.PREVIEW.left(), about.y()))
            on_screen = edge - QPoint(size.width() + TIP_MARGIN, size.height() // 2 + 16)
        super().show_tip(tip, about, on_screen, widget)

    def phases(self, steps: Sequence[Step], seat: int, draft: Draft) -> Iterator[Phase]:
        """Yields the phases that show these steps, while `seat` and `draft` stay on the table."""
        for step in steps:
            yield from self._move_animation.phases(step, seat, draft, self.snapshot)

    def turn_back_scoring_cards(self, pressed: QPointF | None = None) -> None:
        """Turns the scoring cards face up again, except one whose back lies under `pressed`."""
        under = [] if pressed is None else self.items(pressed)
        for card in self.parts.scoring:
            if card.turned and card.back not in under:
                card.turn_over()
