"""Thinks as the window's second process does in a long sitting, and prints its slowest answer.

It makes every move of the game in a file, and reviews each fourth.
"""

import sys
from pathlib import Path
from time import perf_counter
from typing import cast

from kunstwerk_qt.players.process.questions import ForAssessment, ForMove, Question
from kunstwerk_qt.players.process.worker import answer
from kunstwerk_qt.rules.game import Game
from kunstwerk_qt.rules.moves import Move
from kunstwerk_qt.rules.seats import Level
from kunstwerk_qt.storage import game_file


def slowest_seconds(game: Game) -> float:
    seconds = []

    def timed(question: Question) -> object:
        start = perf_counter()
        result = answer(question)
        seconds.append(perf_counter() - start)
        return result

    while not game.state.over:
        move = cast(Move, timed(ForMove(game, Level.MASTER)))
        game = game.play(move).after_vincent()
    for number, move in list(enumerate(game.moves))[::4]:
        timed(ForAssessment(game.up_to(number), move))
    return max(seconds)


if __name__ == "__main__":
    print(slowest_seconds(game_file.load(Path(sys.argv[1])).game))
