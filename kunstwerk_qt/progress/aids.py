"""Decides when a player's game is unranked, so that it sets no best score or achievement."""

from collections.abc import Collection
from enum import Enum, StrEnum, auto

from kunstwerk_qt.rules import solo
from kunstwerk_qt.rules.game import Game
from kunstwerk_qt.rules.setup import Mode, Setup


class Aid(StrEnum):
    """A kind of help that makes a player's game unranked."""

    HINT = "hint"
    UNDO = "undo"  # After a new card was revealed.
    RETRY = "retry"  # Of a deal that a player has seen.


class Stake(Enum):
    """What an aid can cost that is worth asking about."""

    STARS = auto()
    MEDAL = auto()
    BEST_SCORE = auto()


def stake(setup: Setup, used: Collection[Aid]) -> Stake | None:
    """Returns what another aid would cost in an unfinished game. In company, that is too little."""
    if setup.stage:
        return None if set(used) - {Aid.RETRY} else Stake.STARS
    if used or not setup.solo or setup.seats[0].head_start:
        return None
    medal = setup.mode is Mode.PUZZLE or solo.goal(setup) is not None
    return Stake.MEDAL if medal else Stake.BEST_SCORE


def for_playing_on(game: Game) -> frozenset[Aid]:
    """Returns the aids that count when playing on from a position of a finished game.

    In the career a retry is free, but keeping earlier moves counts as an undo.
    """
    return frozenset([Aid.RETRY, Aid.UNDO] if game.setup.stage and game.steps else [Aid.RETRY])


def is_replay(aids: Collection[Aid], stage: int | None) -> bool:
    """Whether a game went over a known deal again, and so is neither a win nor a loss.

    A new attempt at a stage is no replay, but playing on from an earlier attempt is.
    """
    return Aid.RETRY in aids and (not stage or Aid.UNDO in aids)


def undo_is_an_aid(game: Game) -> bool:
    return turns_back(game.undo(), game)


def turns_back(earlier: Game, later: Game) -> bool:
    """Whether going from the later game to the earlier one hides a card that has been seen.

    Every take reveals one, Vincent's too. Only a painting can be taken back freely.
    """
    return len(later.state.box) < len(earlier.after_vincent().state.box)
