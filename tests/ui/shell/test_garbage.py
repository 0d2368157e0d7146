import gc
import threading

import pytest
from PySide6.QtCore import QObject, Qt

from tests.ui.driver import breathe


@pytest.fixture
def destroyed_in():
    """Returns a list of threads, and a function that makes an object whose end is noted there."""
    threads = []

    def make_cycle():
        thing = QObject()
        thing.itself = thing
        thing.destroyed.connect(
            lambda: threads.append(threading.current_thread()), Qt.ConnectionType.DirectConnection
        )
        return thing

    return threads, make_cycle


def allocate(thresholds):
    """Returns so many times the objects that make a collection due."""
    return [[] for _ in range(round(thresholds * gc.get_threshold()[0]))]


def test_a_busy_thread_leaves_qts_objects_to_the_windows_thread(destroyed_in):
    threads, make_cycle = destroyed_in
    gc.collect(0)
    make_cycle()
    kept = []
    busy = threading.Thread(target=lambda: kept.append(allocate(1.5)))
    busy.start()
    busy.join()
    assert threads == []
    breathe()
    assert threads == [threading.main_thread()]


def test_an_object_that_was_long_in_use_is_collected_after_a_big_event_only(destroyed_in):
    threads, make_cycle = destroyed_in
    thing = make_cycle()
    gc.collect()  # What outlives this counts as old.
    del thing
    kept = allocate(1.5)
    breathe()
    assert threads == []
    kept += allocate(3)
    breathe()
    assert threads == [threading.main_thread()]
