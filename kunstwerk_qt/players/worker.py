"""The thinking process. It ends with its input, so it never outlives the window."""

import os
import signal
import sys
from typing import cast

from kunstwerk_qt.players import wire
from kunstwerk_qt.players.answers import answer
from kunstwerk_qt.players.questions import Question

NICENESS = 3  # On a busy machine the window goes first.


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    if hasattr(os, "nice"):
        os.nice(NICENESS)
    for line in sys.stdin.buffer:
        sys.stdout.buffer.write(wire.packed(answer(cast(Question, wire.unpacked(line)))))
        sys.stdout.buffer.flush()


if __name__ == "__main__":
    main()
