"""Touches a window as a touch screen does."""

from functools import cache

from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from tests.ui.driver import NOWHERE, breathe, until

touch_screen = cache(QTest.createTouchDevice)


class Finger:
    """A finger with the driver's `click` and `drag`, so that a test can play with either."""

    def __init__(self, ui):
        self.ui = ui
        ui.window.view.touch.long_press.setInterval(10**7)  # A busy machine makes no tap long.

    def touch(self, what, target, finger=0, resting=()):
        touch(self.ui.viewport, what, self._point(target), finger, resting)

    def click(self, target, wobble=0):
        point = self._point(target)
        self.touch("press", point)
        if wobble:
            self.touch("move", point := point + QPoint(wobble, 0))
        self.touch("release", point)

    def hold(self, source, target):
        self.touch("press", source)
        self.touch("move", NOWHERE)
        self.touch("move", target)

    def drag(self, source, target):
        self.hold(source, target)
        self.touch("release", target)

    def long_press(self, target):
        point, timer = self._point(target), self.ui.window.view.touch.long_press
        timer.setInterval(1)
        self.touch("press", point)
        until(lambda: not timer.isActive())
        timer.setInterval(10**7)
        self.touch("release", point)

    def _point(self, target):
        return target if isinstance(target, QPoint) else self.ui.point(target)


def touch(widget, what, point, finger=0, resting=()):
    window = widget.window()
    sequence = QTest.touchEvent(window.windowHandle(), touch_screen(), False)
    for other, place in dict(resting).items():
        sequence.move(other, widget.mapTo(window, place))
    getattr(sequence, what)(finger, widget.mapTo(window, point))
    sequence.commit()
    breathe()


def swipe(widget, start, end, steps=12):
    touch(widget, "press", start)
    for step in range(1, steps + 1):
        QTest.qWait(10)
        touch(widget, "move", start + (end - start) * step / steps)
    touch(widget, "release", end)
