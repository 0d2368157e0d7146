"""What keeps a game from setting best scores and achievements."""

from enum import StrEnum

from kunstwerk_qt.rules.events import CardTaken
from kunstwerk_qt.rules.game import Game


class Aid(StrEnum):
    HINT = "hint"
    UNDO = "undo"  # After a new card was revealed.
    RETRY = "retry"  # Of a deal that a player has seen.


def undo_is_an_aid(game: Game) -> bool:
    """Every take reveals a card, Vincent's too. Only a painting can be taken back freely."""
    undone = game.steps[len(game.undo().steps) :]
    return any(isinstance(step.event, CardTaken) for step in undone)
