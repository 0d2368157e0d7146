"""What the window and the sound's process tell each other: a word and its values on each line."""

from enum import Enum, StrEnum, auto


class Instruction(StrEnum):
    EFFECT = "effect"  # With the effect's name, the take and the gain.
    HUSH = "hush"  # It stops the effects.
    MUSIC = "music"  # With the gain. At 0 the music pauses.


class Report(StrEnum):
    READY = "ready"
    DONE = "done"  # With the effect's name and the take.
    NO_LIBRARY = "no-library"


class Silence(Enum):
    """Why nothing can be heard."""

    NOT_INSTALLED = auto()
    NO_LIBRARY = auto()
    NO_DEVICE = auto()
