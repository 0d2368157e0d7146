"""Stages and daily puzzles, played."""

from datetime import UTC, date, datetime, time
from functools import cache

from kunstwerk_qt.content.deck import components
from kunstwerk_qt.players import baseline
from kunstwerk_qt.progress.daily import daily_puzzle
from kunstwerk_qt.rules import turns
from kunstwerk_qt.rules.game import Game
from kunstwerk_qt.rules.seats import Seat
from kunstwerk_qt.storage import game_file
from tools.career.stage_file import proof_file

TODAY = date(2026, 3, 18)


@cache
def proof(stage):
    """Returns Anna's game of a stage with all three stars."""
    return game_file.load(proof_file(stage)).game


@cache
def daily(day, dealt_on=None):
    return baseline.play_out(Game(daily_puzzle(Seat("Anna"), components(), day, dealt_on)))


def noon(day):
    """Returns noon in local time, so that it is that day in any time zone."""
    return datetime.combine(day, time(12)).astimezone(UTC)


@cache
def lost(stage, seed=0):
    """Returns an attempt of Anna's at a stage that earns no star."""
    game = Game(proof(stage).setup)
    while not game.state.over:
        move = baseline.choose(game.state)
        if not game.state.seat:
            legal = list(turns.legal_moves(game.state))
            move = legal[-1] if len(game.state.player.hand) > 2 else legal[seed % len(legal)]
        game = game.play(move).after_vincent()
    return game
