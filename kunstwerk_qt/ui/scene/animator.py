"""Runs a scene's animations, and can bring them all to their end at once."""

from collections import deque
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass

from PySide6.QtCore import QEasingCurve, QObject, QTimer, QVariantAnimation, Signal

from kunstwerk_qt.ui.scene import durations

# Does something, and returns how long to wait before the next beat.
Beat = Callable[[], int]


@dataclass(frozen=True)
class _Tween:
    animation: QVariantAnimation
    step: Callable[[float], None]
    done: Callable[[], None] | None


class Animator(QObject):
    rested = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.speed = 0.0  # No animation, until the stage that shows the scene says otherwise.
        self._skipping = False
        self._tweens: dict[Hashable, _Tween] = {}
        self._beats: deque[Beat] = deque()
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._next_beat)
        self._postponed: Callable[[], None] | None = None
        self._frame = QTimer(self, singleShot=True, interval=durations.FRAME)
        self._frame.timeout.connect(self._catch_up)

    @property
    def in_sequence(self) -> bool:
        return bool(self._beats)

    @property
    def idle(self) -> bool:
        return not (self._beats or self._tweens or self._postponed)

    def tween(
        self,
        key: Hashable,
        duration: int,
        step: Callable[[float], None],
        done: Callable[[], None] | None = None,
        delay: int = 0,
        curve: QEasingCurve.Type = QEasingCurve.Type.InOutCubic,
    ) -> None:
        """Calls `step` with shares from 0 to 1. It takes over from a running tween of that key."""
        self.stop(key)
        if self._skipping or not self.speed:
            step(1)
            if done:
                done()
            return
        easing, total = QEasingCurve(curve), delay + duration
        animation = QVariantAnimation(self)
        animation.setStartValue(0.0)
        animation.setEndValue(float(total))
        animation.setDuration(round(total / self.speed))
        animation.valueChanged.connect(
            lambda elapsed: step(easing.valueForProgress(max(0, elapsed - delay) / duration))
        )
        animation.finished.connect(lambda: self._complete(key))
        self._tweens[key] = _Tween(animation, step, done)
        step(0)
        animation.start()

    def postpone(self, action: Callable[[], None] | None) -> None:
        """Until the next frame. It takes the place of whatever was postponed before."""
        self._postponed = action
        if not action:
            self._frame.stop()
        elif self._skipping or not self.speed:
            self._catch_up()
        else:
            self._frame.start()

    def stop(self, key: Hashable) -> None:
        """Leaves things where they are."""
        if tween := self._tweens.pop(key, None):
            tween.animation.stop()
            tween.animation.deleteLater()

    def sequence(self, beats: Iterable[Beat]) -> None:
        self._beats.extend(beats)
        if not self.speed:
            self.finish()
        elif not self._timer.isActive():
            self._next_beat()

    def finish(self) -> None:
        if self._skipping:
            return
        self._skipping = True
        try:
            self._timer.stop()
            while not self.idle:
                if self._postponed:
                    self._catch_up()
                elif self._tweens:
                    self._complete(next(iter(self._tweens)))
                else:
                    self._beats.popleft()()
        finally:
            self._skipping = False
        self.rested.emit()

    def _catch_up(self) -> None:
        action = self._postponed
        self.postpone(None)
        if action:
            action()
        self._notice_rest()

    def _complete(self, key: Hashable) -> None:
        tween = self._tweens[key]
        self.stop(key)
        tween.step(1)
        if tween.done:
            tween.done()
        self._notice_rest()

    def _next_beat(self) -> None:
        wait = self._beats.popleft()()
        if self._beats:
            self._timer.start(round(wait / self.speed))
        self._notice_rest()

    def _notice_rest(self) -> None:
        if self.idle and not self._skipping:
            self.rested.emit()
