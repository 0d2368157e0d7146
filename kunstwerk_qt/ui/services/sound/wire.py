"""What the window and the sound's process tell each other: a word and its values on each line."""

from enum import Enum, StrEnum, auto


class Instruction(StrEnum):
    """The first word of a line that the window sends to the sound's process."""

    EFFECT = "effect"  # With the effect's name, the take and the gain.
    HUSH = "hush"  # It stops the effects.
    MUSIC = "music"  # With the gain. At 0 the music pauses.


class Report(StrEnum):
    """The first word of a line that the sound's process sends back to the window."""

    READY = "ready"
    DONE = "done"  # With the effect's name and the take.
    NO_LIBRARY = "no-library"


class Silence(Enum):
    """Why nothing can be heard."""

    NOT_INSTALLED = auto()
    NO_LIBRARY = auto()
    NO_DEVICE = auto()
