"""Spreads work over processes that never outlive the command."""

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Future
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from contextlib import contextmanager
from types import FrameType
from typing import TypeVar

from kunstwerk_qt.message import KunstwerkError

Task = TypeVar("Task")
Result = TypeVar("Result")
QUEUED_PER_WORKER = 8
MOST_ON_WINDOWS = 61  # Windows cannot wait for more processes at once.
ENDINGS = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]


def results(
    work: Callable[[Task], Result], tasks: Iterable[Task], workers: int
) -> Generator[Result, None, None]:
    """Yields each task's result, in order. Tasks are taken only as needed, so any number works."""
    others = set(multiprocessing.active_children())
    workers = min(workers, MOST_ON_WINDOWS) if sys.platform == "win32" else workers
    pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _start_worker)
    queued: deque[Future[Result]] = deque()
    try:
        with _ending_in_order():
            for task in tasks:
                queued.append(pool.submit(work, task))
                while queued and (queued[0].done() or len(queued) > workers * QUEUED_PER_WORKER):
                    yield queued.popleft().result()
            while queued:
                yield queued.popleft().result()
    except BrokenProcessPool as error:
        raise KunstwerkError("One of the playing processes was ended.") from error
    finally:
        if queued:  # Nobody waits for what they are working on.
            for worker in set(multiprocessing.active_children()) - others:
                worker.terminate()
        pool.shutdown()


@contextmanager
def _ending_in_order() -> Iterator[None]:
    """Turns signals that would end the command on the spot into SystemExit, so it can clear up."""

    def leave(number: int, frame: FrameType | None) -> None:
        raise SystemExit(128 + number)

    in_charge = threading.current_thread() is threading.main_thread()
    # Under nohup, a hang-up is ignored and has to stay so.
    fatal = [n for n in ENDINGS if in_charge and signal.getsignal(n) == signal.SIG_DFL]
    for number in fatal:
        signal.signal(number, leave)
    try:
        yield
    finally:
        for number in fatal:
            signal.signal(number, signal.SIG_DFL)


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl+C reaches it too, and needs no traceback.
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """Ends this worker once its parent has gone, since a killed parent cannot end its workers."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
