"""Runs a scene's animations, and can bring them all to their end at once.

It keeps a frame clock of its own, because a mouse move has to be able to stand in for the next
tick: with Qt's animation timer, a drag paints every frame twice. PySide6 has no QAnimationDriver.
"""

from collections import deque
from collections.abc import Callable, Hashable, Iterable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QEasingCurve, QElapsedTimer, QObject, Qt, QTimer, Signal

from kunstwerk_qt.ui.scene import durations
from kunstwerk_qt.ui.services.sound.effects import Effect

# A phase does something, and returns how many milliseconds to wait before the next.
Phase = Callable[[], int]
NEARLY_A_FRAME = durations.FRAME * 3 / 4


class _Tween(NamedTuple):
    start: float  # On the animator's clock.
    duration: float
    easing: QEasingCurve
    step: Callable[[float], None]
    done: Callable[[], None] | None


class Animator(QObject):
    """Runs tweens, sequences of phases and their sounds. At a `speed` of 0 all end at once."""

    rested = Signal()
    sounded = Signal(object)  # An Effect.

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.speed = 0.0  # No animation, until the view that shows the scene says otherwise.
        self._skipping = False
        self._skipped_sounds: set[Effect] = set()
        self._tweens: dict[Hashable, _Tween] = {}
        self._phases: deque[Phase] = deque()
        self._postponed: Callable[[], None] | None = None
        self._postponed_at = self._ticked_at = 0
        self._clock = QElapsedTimer()
        self._clock.start()
        self._phase_timer = QTimer(self, singleShot=True)
        self._phase_timer.timeout.connect(self._next_phase)
        self._frame_timer = QTimer(self, singleShot=True, interval=durations.FRAME)
        self._frame_timer.setTimerType(Qt.TimerType.PreciseTimer)
        self._frame_timer.timeout.connect(self._tick)

    @property
    def in_sequence(self) -> bool:
        return bool(self._phases)

    @property
    def idle(self) -> bool:
        return not (self._phases or self._tweens or self._postponed)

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
        start = self._clock.elapsed() + delay / self.speed
        self._tweens[key] = _Tween(start, duration / self.speed, QEasingCurve(curve), step, done)
        step(0)
        self._await_frame()

    def sound(self, effect: Effect, delay: int = 0) -> None:
        """Plays an effect, unless it is skipped. A sequence with no animation plays just one."""
        if self._skipping:
            self._skipped_sounds.add(effect)
        elif delay and self.speed:
            self.tween(object(), 0, lambda share: None, partial(self.sound, effect), delay)
        else:
            self.sounded.emit(effect)

    def postpone(self, action: Callable[[], None] | None) -> None:
        """Puts an action off until the next frame, in place of any that was put off before."""
        self._postponed, self._postponed_at = action, self._clock.elapsed()
        if action and (self._skipping or not self.speed):
            self._catch_up()
        else:
            self._await_frame()

    def stop(self, key: Hashable) -> None:
        """Drops the tween of this key, and leaves things where they are."""
        self._tweens.pop(key, None)

    def sequence(self, phases: Iterable[Phase]) -> None:
        self._phases.extend(phases)
        if not self.speed:
            self._skipped_sounds.clear()
            self.finish()
            if most_telling := next((e for e in Effect if e in self._skipped_sounds), None):
                self.sound(most_telling)
        elif not self._phase_timer.isActive():
            self._next_phase()

    def join_repaint(self) -> None:
        """Brings a tick that is nearly due forward, as the scene is about to be painted anyway."""
        due = self._clock.elapsed() - self._ticked_at >= NEARLY_A_FRAME
        if due and self._frame_timer.isActive():
            self._tick()

    def finish(self) -> None:
        """Brings all tweens, phases and postponed work to their end at once, in silence."""
        if self._skipping:
            return
        self._skipping = True
        try:
            self._phase_timer.stop()
            self._frame_timer.stop()
            while not self.idle:
                if self._postponed:
                    self._catch_up()
                elif self._tweens:
                    self._complete(next(iter(self._tweens)))
                else:
                    self._phases.popleft()()
        finally:
            self._skipping = False
        self.rested.emit()

    def _await_frame(self) -> None:
        if (self._tweens or self._postponed) and not self._frame_timer.isActive():
            self._ticked_at = self._clock.elapsed()
            self._frame_timer.start()

    def _tick(self) -> None:
        now = self._clock.elapsed()
        self._frame_timer.stop()
        self._await_frame()  # It comes first, so that the work below does not lengthen the frame.
        for key, tween in list(self._tweens.items()):
            if self._tweens.get(key) is not tween or now <= tween.start:
                continue
            if now < tween.start + tween.duration:
                tween.step(tween.easing.valueForProgress((now - tween.start) / tween.duration))
            else:
                self._complete(key)
        if self._postponed and now - self._postponed_at >= NEARLY_A_FRAME:
            self._catch_up()

    def _catch_up(self) -> None:
        action, self._postponed = self._postponed, None
        if action:
            action()
        self._notice_rest()

    def _complete(self, key: Hashable) -> None:
        tween = self._tweens.pop(key)
        tween.step(1)
        if tween.done:
            tween.done()
        self._notice_rest()

    def _next_phase(self) -> None:
        wait = self._phases.popleft()()
        if self._phases:
            self._phase_timer.start(round(wait / self.speed))
        self._notice_rest()

    def _notice_rest(self) -> None:
        if self.idle and not self._skipping:
            self.rested.emit()
