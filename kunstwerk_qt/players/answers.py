"""Answers a question, in whichever process may take its time."""

import numpy as np

from kunstwerk_qt.players import levels, solver
from kunstwerk_qt.players.questions import (
    Advice,
    Assessment,
    ForAdvice,
    ForAssessment,
    ForMove,
    ForSolution,
    Question,
)
from kunstwerk_qt.players.reasons import reason_for
from kunstwerk_qt.players.search import Search
from kunstwerk_qt.rules.game import Game
from kunstwerk_qt.rules.moves import Move, VincentTakes
from kunstwerk_qt.rules.setup import Level

CONTINUATIONS_ASSESSED = 600


def answer(question: Question) -> object:
    match question:
        case ForMove():
            return levels.choose(question.game, question.level)
        case ForAdvice():
            return advise(question.game, question.level)
        case ForSolution():
            return solver.solve(question.game.state)
        case ForAssessment():
            return assess(question.game, question.played)


def advise(game: Game, level: Level) -> Advice:
    move = levels.choose(game, level)
    return Advice(move, reason_for(game.state, move))


def assess(game: Game, played: Move | None) -> Assessment:
    """Both moves are weighed anew: the luck that made one the choice would flatter it."""
    state = game.state
    if state.over:
        return Assessment(tuple(state.points(seat) for seat in range(len(state.players))))
    if played is None or isinstance(played, VincentTakes):
        return Assessment(_expected(game, None))
    advice, cost = advise(game, Level.MASTER), 0.0
    if played != advice.move:
        search = Search(game, purpose="cost")
        luck = search.luck(CONTINUATIONS_ASSESSED)
        scores = (search.final_scores(move, luck, possible=True) for move in (advice.move, played))
        best, own = map(search.lead, scores)
        cost = max(0, float(np.mean(best - own)))
    return Assessment(_expected(game, advice.move), advice, cost)


def _expected(game: Game, move: Move | None) -> tuple[float, ...]:
    """With everyone playing well from here on, or the figures would depend on who is to move."""
    search = Search(game, purpose="chart", reads_rivals=False)
    scores = search.final_scores(move, search.luck(CONTINUATIONS_ASSESSED), possible=True)
    return tuple(scores.mean(axis=1).tolist())
