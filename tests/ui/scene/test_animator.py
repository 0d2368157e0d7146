"""On a clock that the tests move, so that none of them depends on the machine's speed."""

import pytest
from PySide6.QtCore import QEasingCurve, QObject

from kunstwerk_qt.ui.scene import animator as module
from kunstwerk_qt.ui.scene.durations import FRAME
from tests.ui.driver import until


class Clock:
    now = 0

    def start(self):
        pass

    def elapsed(self):
        return self.now


@pytest.fixture
def clock(monkeypatch):
    clock = Clock()
    monkeypatch.setattr(module, "QElapsedTimer", lambda: clock)
    return clock


@pytest.fixture
def animator(clock):
    owner = QObject()
    animator = module.Animator(owner)
    animator.speed = 1
    yield animator
    animator.finish()


def shares_of(animator, key="key", duration=10 * FRAME, **options):
    shares = []
    animator.tween(key, duration, shares.append, curve=QEasingCurve.Type.Linear, **options)
    return shares


def repaint_at(animator, clock, *frames):
    for frame in frames:
        clock.now = frame * FRAME
        animator.join_repaint()


def test_a_repaint_brings_a_tick_only_once_in_a_frame(animator, clock):
    shares = shares_of(animator)
    repaint_at(animator, clock, 0.25, 0.5, 1, 1.25, 1.5, 2, 12, 13)
    assert shares == pytest.approx([0, 0.1, 0.2, 1])
    assert animator.idle


def test_without_the_mouse_the_timer_ticks(animator, clock):
    shares = shares_of(animator)
    clock.now = 5 * FRAME
    until(lambda: shares[-1] == 0.5)
    clock.now = 10 * FRAME
    until(lambda: animator.idle)
    assert shares[-1] == 1


def test_speed_shortens_delay_and_duration_and_nothing_moves_during_the_delay(animator, clock):
    animator.speed = 2
    shares = shares_of(animator, delay=4 * FRAME)
    repaint_at(animator, clock, 1, 2, 3, 7)
    assert shares == pytest.approx([0, 0.2, 1])


def test_what_a_mouse_move_postpones_waits_for_the_frame_after_it(animator, clock):
    done = []
    shares_of(animator)
    clock.now = FRAME
    animator.postpone(lambda: done.append(clock.now))
    repaint_at(animator, clock, 1, 2, 3)
    assert done == [2 * FRAME]


def test_a_tween_that_another_one_stops_takes_no_further_step(animator, clock):
    shares_of(animator, "first", FRAME, done=lambda: animator.stop("second"))
    shares = shares_of(animator, "second")
    repaint_at(animator, clock, 2)
    assert (shares, animator.idle) == ([0], True)
