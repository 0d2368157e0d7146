"""Keeps Python's garbage collector in the window's thread."""

import gc

from PySide6.QtCore import QAbstractEventDispatcher, QObject

# How often each generation is collected, in multiples of Python's threshold. Python's own 10 and
# 100 would let garbage wait, since only what outlasts an event is counted here.
PERIODS = (1, 5, 25)


class GarbageCollector(QObject):
    """Collects reference cycles between events, in place of Python's automatic collection.

    That runs in whichever thread happens to allocate, such as the one that copies the records. A Qt
    object destroyed there leaves its timers and notifiers behind, which crash or freeze the window.
    """

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._allocated = 0
        gc.disable()
        # A timer would wake an idle window.
        QAbstractEventDispatcher.instance().awake.connect(self._collect_if_due)

    def _collect_if_due(self) -> None:
        """Goes by allocations, so that a large batch is dealt with at once and not in a drag."""
        new, threshold = gc.get_count()[0], gc.get_threshold()[0]
        if new > threshold:
            before, after = self._allocated // threshold, (self._allocated + new) // threshold
            self._allocated += new
            gc.collect(max(age for age, n in enumerate(PERIODS) if before // n < after // n))
