"""The thinking process. It ends with its input, so it never outlives the window."""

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
    wire.serve(answer)


if __name__ == "__main__":
    main()
