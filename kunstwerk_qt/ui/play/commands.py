"""What the menus can ask of the open game."""

from enum import Enum, auto


class Command(Enum):
    """An action that an open game may offer in `available_commands`, and carries out in `run`."""

    UNDO = auto()
    REDO = auto()
    ARRANGE = auto()
    HINT = auto()
    EXHIBITION = auto()
    REVIEW = auto()
