"""Encodes questions and answers between the window and a helper process, one to a line."""

import base64
import os
import pickle
import signal
import sys
from collections.abc import Callable
from typing import Any

NICENESS = 3  # On a busy machine the window goes first.


def packed(thing: object) -> bytes:
    return base64.b64encode(pickle.dumps(thing)) + b"\n"


def unpacked(line: bytes) -> object:
    return pickle.loads(base64.b64decode(line))


def serve(answer: Callable[[Any], object]) -> None:
    """Answers each line of the input, until that ends."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    if hasattr(os, "nice"):
        os.nice(NICENESS)
    for line in sys.stdin.buffer:
        sys.stdout.buffer.write(packed(answer(unpacked(line))))
        sys.stdout.buffer.flush()
