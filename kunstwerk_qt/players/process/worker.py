"""The thinking process. It ends with its input, so it never outlives the window."""

import os
import signal
import sys
from typing import cast

from kunstwerk_qt.players.advice.hints import advise, assess
from kunstwerk_qt.players.process import wire
from kunstwerk_qt.players.process.questions import (
    ForAdvice,
    ForAssessment,
    ForMove,
    ForSolution,
    Question,
)
from kunstwerk_qt.players.rivals import styles
from kunstwerk_qt.players.solver import puzzle
from kunstwerk_qt.rules.seats import Level

NICENESS = 3  # On a busy machine the window goes first.


def answer(question: Question) -> object:
    match question:
        case ForMove():
            return styles.choose(question.game, question.level, question.rival)
        case ForAdvice():
            return advise(question.game, Level.MASTER)
        case ForSolution():
            return puzzle.solve(question.game.state)
        case ForAssessment():
            return assess(question.game, question.played)


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    if hasattr(os, "nice"):
        os.nice(NICENESS)
    for line in sys.stdin.buffer:
        sys.stdout.buffer.write(wire.packed(answer(cast(Question, wire.unpacked(line)))))
        sys.stdout.buffer.flush()


if __name__ == "__main__":
    main()
