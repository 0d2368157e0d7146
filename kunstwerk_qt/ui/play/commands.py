"""What the menus can ask of the open game."""

from collections.abc import Mapping
from enum import Enum, auto


class Command(Enum):
    """An action that an open game may offer in `available_commands`, and carries out in `run`."""

    UNDO = auto()
    REDO = auto()
    ARRANGE = auto()
    HINT = auto()
    EXHIBITION = auto()
    REVIEW = auto()


def offered(offers: Mapping[Command, bool]) -> set[Command]:
    return {command for command, on_offer in offers.items() if on_offer}
