"""The players' panels together, of which one is open."""

from PySide6.QtCore import QRectF

from kunstwerk_qt.ui.scene import durations
from kunstwerk_qt.ui.scene.base_scene import BaseScene
from kunstwerk_qt.ui.table import layout
from kunstwerk_qt.ui.table.side import places
from kunstwerk_qt.ui.table.side.player_panel import PlayerPanel
from kunstwerk_qt.ui.table.snapshot import TableSnapshot


class Panels:
    """Opens the panel that the player asks for, and until then that of the next player."""

    def __init__(self, scene: BaseScene, snapshot: TableSnapshot) -> None:
        self._animator, self._setup = scene.animator, snapshot.state.setup
        self._in_front = snapshot.seat
        self.opened = self._after(snapshot.seat)
        self.by_seat = [
            scene.add(PlayerPanel(seat, self.opened, snapshot))
            for seat in range(len(self._setup.seats))
        ]
        for panel in self.by_seat:
            panel.asked_for.connect(self.open)

    def display(self, snapshot: TableSnapshot) -> None:
        if snapshot.seat != self._in_front:
            self._in_front = snapshot.seat
            self.open(self._after(snapshot.seat))

    def open(self, seat: int) -> None:
        if seat != self.opened:
            self.opened = seat
            for panel in self.by_seat:
                self._move(panel)

    def _after(self, seat: int) -> int:
        return (seat + 1) % len(self._setup.seats)

    def _move(self, panel: PlayerPanel) -> None:
        start = QRectF(panel.rect)
        panel.unfolded = panel.seat == self.opened
        panel.place = end = places.player_panel(self._setup, panel.seat, self.opened)
        self._animator.tween(
            panel, durations.GLIDE, lambda share: panel.set_rect(layout.between(start, end, share))
        )
