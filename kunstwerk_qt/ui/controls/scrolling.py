"""How far a view is scrolled, and how it gets there."""

from collections import deque

from PySide6.QtCore import QEasingCurve, QElapsedTimer, QObject, QVariantAnimation, Signal

from kunstwerk_qt.ui.scene import durations

RECENT = 100  # Only the last milliseconds of a drag tell how fast it was let go.


class Scrolling(QObject):
    """A scroll `offset` between 0 and `limit`, which jumps, glides or follows a drag.

    It does not use the scene's animator: a press has to stop a glide, not skip to its end.
    """

    moved = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.offset = self.target = self.limit = 0.0
        self._trail: deque[tuple[int, float]] = deque(maxlen=16)
        self._clock = QElapsedTimer()
        self._clock.start()
        self._glide = QVariantAnimation(self)
        self._glide.setEasingCurve(QEasingCurve.Type.OutCubic)
        self._glide.valueChanged.connect(self._follow_glide)

    def set_limit(self, limit: float) -> None:
        self.limit = max(0.0, limit)
        self.jump_to(self.target)

    def stop(self) -> None:
        self.jump_to(self.offset)

    def jump_to(self, offset: float) -> None:
        self._glide.stop()
        self.offset = self.target = self._within(offset)
        self.moved.emit()

    def glide_to(self, offset: float, speed: float, duration: int = durations.GLIDE) -> None:
        """Glides to an offset. `speed` is the animator's, and at 0 it jumps."""
        if not speed:
            self.jump_to(offset)
            return
        self._glide.stop()
        self.target = self._within(offset)
        self._glide.setDuration(round(duration / speed))
        self._glide.setKeyValues([(0.0, self.offset), (1.0, self.target)])
        self._glide.start()

    def drag_to(self, offset: float) -> None:
        self.jump_to(offset)
        self._trail.append((self._clock.elapsed(), self.offset))

    def let_go(self, speed: float) -> None:
        """Ends a drag: the offset runs on as fast as it was dragged, and comes to rest."""
        now = self._clock.elapsed()
        recent = [(time, offset) for time, offset in self._trail if 0 < now - time <= RECENT]
        self._trail.clear()
        if recent and speed:
            time, offset = recent[0]
            pace = (self.offset - offset) / max(durations.FRAME, now - time)
            # The curve starts at three times its mean pace.
            self.glide_to(self.offset + pace * durations.COAST / 3, 1, durations.COAST)

    def _within(self, offset: float) -> float:
        return min(max(0.0, offset), self.limit)

    def _follow_glide(self, offset: float) -> None:
        # Qt also reports a value while a stopped animation is being set up.
        if self._glide.state() == QVariantAnimation.State.Running:
            self.offset = offset
            self.moved.emit()
