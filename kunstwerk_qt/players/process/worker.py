"""The thinking process. It ends with its input, so it never outlives the window."""

import os
import signal
import sys
from typing import cast

from kunstwerk_qt.players import strengths
from kunstwerk_qt.players.advice.hints import accuracy, advise, assess, judge
from kunstwerk_qt.players.process import wire
from kunstwerk_qt.players.process.questions import (
    ForAccuracy,
    ForAdvice,
    ForAssessment,
    ForMove,
    ForSecondTry,
    ForSolution,
    Question,
)
from kunstwerk_qt.players.rivals import styles
from kunstwerk_qt.players.solver import puzzle
from kunstwerk_qt.rules.seats import Level

NICENESS = 3  # On a busy machine the window goes first.


def answer(question: Question) -> object:
    match question:
        case ForMove(strength=int(strength)):
            return strengths.choose(question.game, strength)
        case ForMove():
            return styles.choose(question.game, question.level, question.rival)
        case ForAdvice():
            return advise(question.game, Level.MASTER)
        case ForSolution():
            return puzzle.solve(question.game.state)
        case ForAssessment():
            return assess(question.game, question.played)
        case ForSecondTry():
            return judge(question.game, question.mistake, question.tried)
        case ForAccuracy():
            return accuracy(question.game, question.seat)


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    if hasattr(os, "nice"):
        os.nice(NICENESS)
    for line in sys.stdin.buffer:
        sys.stdout.buffer.write(wire.packed(answer(cast(Question, wire.unpacked(line)))))
        sys.stdout.buffer.flush()


if __name__ == "__main__":
    main()
