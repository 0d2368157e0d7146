"""Keeps Python's garbage collector in the window's thread."""

import gc

from PySide6.QtCore import QAbstractEventDispatcher, QObject

GENERATION_RATIO = 10  # Each generation is collected so many times less often than the one before.


class GarbageCollector(QObject):
    """Collects reference cycles between events, in place of Python's automatic collection.

    That runs in whichever thread happens to allocate, such as the one that copies the records. A Qt
    object destroyed there leaves its timers and notifiers behind, which crash or freeze the window.
    """

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._collections = 0
        gc.disable()
        # A timer would wake an idle window.
        QAbstractEventDispatcher.instance().awake.connect(self._collect_if_due)

    def _collect_if_due(self) -> None:
        if gc.get_count()[0] > gc.get_threshold()[0]:
            self._collections += 1
            due = (age for age in range(3) if self._collections % GENERATION_RATIO**age == 0)
            gc.collect(max(due))
