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

CONTINUATIONS_ASSESSED = 1000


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
    search = Search(game, purpose="review")
    luck = search.luck(CONTINUATIONS_ASSESSED)
    if played is None or isinstance(played, VincentTakes):
        return Assessment(tuple(search.final_scores(None, luck).mean(axis=1).tolist()))
    advice = advise(game, Level.MASTER)
    advised = search.final_scores(advice.move, luck)
    own = advised if played == advice.move else search.final_scores(played, luck)
    cost = float(np.mean(search.lead(advised) - search.lead(own)))
    return Assessment(tuple(advised.mean(axis=1).tolist()), advice, max(cost, 0))
