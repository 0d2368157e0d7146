"""Keeps Python's garbage collector in the window's thread."""

import gc

from PySide6.QtCore import QAbstractEventDispatcher

YOUNG, ALL = 1, 2  # The oldest generation that a collection takes in.


def collect_garbage_between_events() -> None:
    """Replaces Python's automatic collection, which runs in whichever thread happens to allocate.

    A Qt object that is destroyed in another thread, such as the one that copies the records, leaves
    its timers and notifiers behind, and they crash or freeze the window.
    """
    gc.disable()
    # A timer would keep waking an idle window.
    QAbstractEventDispatcher.instance().awake.connect(_collect_if_due)


def _collect_if_due() -> None:
    """Collects garbage if enough new objects have come.

    A full collection would stall a drag, so it follows only big events, as when a game opens.
    """
    new, threshold = gc.get_count()[0], gc.get_threshold()[0]
    if new > threshold:
        gc.collect(ALL if new > 2 * threshold else YOUNG)
