"""Works out hints and the review's assessments, in whichever process may take its time."""

from collections.abc import Sequence
from functools import partial

from kunstwerk_qt.message import Message
from kunstwerk_qt.players import baseline, levels
from kunstwerk_qt.players.advice import comparison, reasons, review
from kunstwerk_qt.players.advice.advantages import Advantage
from kunstwerk_qt.players.advice.comparison import Comparison
from kunstwerk_qt.players.advice.findings import Advice, Assessment, SecondTry
from kunstwerk_qt.players.advice.plain_facts import reason_for
from kunstwerk_qt.players.master.search import Search
from kunstwerk_qt.players.simulation.viewpoint import Viewpoint
from kunstwerk_qt.rules import turns
from kunstwerk_qt.rules.game import Game
from kunstwerk_qt.rules.moves import Move, Paint, VincentTakes
from kunstwerk_qt.rules.seats import Level
from kunstwerk_qt.rules.state import State

CONTINUATIONS_ASSESSED = 600


def advise(game: Game, level: Level) -> Advice:
    """Returns a level's move with a reason.

    Only the master compares moves. The others, and the only move there is, get a plain fact.
    """
    state = game.state
    move, *others = levels.ranking(Viewpoint(game, level))
    other = _first_unlike(state, move, [baseline.choose(state), *others])
    if level is not Level.MASTER or not other:
        return Advice(move, reason_for(state, move))
    advantage = comparison.advantage(game, move, other)
    return _advice(state, move, reasons.alternative(state, move, other), advantage)


def assess(game: Game, played: Move | None) -> Assessment:
    """Estimates the final scores in a position, and what the move `played` has cost or gained.

    It expects everyone to play well from here on, or the costs would not match the chart.
    """
    state = game.state
    if state.over:
        return Assessment(tuple(state.points(seat) for seat in range(len(state.players))))
    if played is None or isinstance(played, VincentTakes):
        return Assessment(_expected(game, None))
    ranking = levels.ranking(Viewpoint(game, Level.MASTER, reads_opponents=False))
    move, weigh = ranking[0], partial(comparison.advantage, game, reads_opponents=False)
    expected, loss = _expected(game, move), None if played == move else weigh(move, played)
    advice = _advice(state, move, Message(reasons.WITH_PLAYED), loss)
    if loss:
        return Assessment(expected, advice, loss.points)
    greedy = baseline.choose(state)
    other = _first_unlike(state, played, [greedy, *ranking])
    gain = weigh(played, other) if other else None
    if played == move and other:
        advice = _advice(state, move, reasons.alternative(state, move, other), gain)
    return Assessment(expected, advice, gain=gain, obvious=other != greedy)


def judge(game: Game, mistake: Advantage, tried: Move) -> SecondTry:
    """Compares another try at a reviewed position with the master's move and the one played."""
    if loss := Comparison(game, mistake.better, tried, reads_opponents=False).advantage():
        return SecondTry(loss.points)
    return SecondTry(0, comparison.advantage(game, tried, mistake.worse, reads_opponents=False))


def accuracy(game: Game, seat: int) -> float:
    """Returns the accuracy that a review of a finished game would find, without the rest of it."""
    lost = 0.0
    for number, played in enumerate(game.course):
        if game.steps[number].event.seat == seat:
            position = game.up_to(number)
            move = levels.ranking(Viewpoint(position, Level.MASTER, reads_opponents=False))[0]
            if move != played and (loss := Comparison(position, move, played, False).advantage()):
                lost += loss.points
    return review.share_kept(game, seat, lost)


def _advice(state: State, move: Move, other: Message, advantage: Advantage | None) -> Advice:
    if advantage:
        return Advice(move, reasons.compared(state, advantage, other), advantage)
    return Advice(move, Message(reasons.CLOSE, {"other": other}))


def _first_unlike(state: State, move: Move, moves: Sequence[Move]) -> Move | None:
    """Returns the first of the moves whose effect differs from that of `move`.

    Two ways to paint the same cards are alike if they come to the same.
    """

    def effect(own: Move) -> object:
        if not isinstance(own, Paint):
            return own
        after = turns.apply(state, own)[0]
        player = after.players[state.seat]
        return player.hand, player.ribbons, player.tokens, after.points(state.seat)

    return next((other for other in moves if effect(other) != effect(move)), None)


def _expected(game: Game, move: Move | None) -> tuple[float, ...]:
    viewpoint = Viewpoint(game, Level.MASTER, "chart", reads_opponents=False)
    luck = viewpoint.luck(viewpoint.scaled(CONTINUATIONS_ASSESSED))
    return tuple(Search(viewpoint).final_scores(move, luck, possible=True).mean(axis=1).tolist())
