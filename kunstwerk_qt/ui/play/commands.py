"""What the menus can ask of the open game."""

from enum import Enum, auto


class Command(Enum):
    UNDO = auto()
    REDO = auto()
    ARRANGE = auto()
    HINT = auto()
    EXHIBITION = auto()
    REVIEW = auto()
