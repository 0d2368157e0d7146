"""Every sound. The game plays from this table, and tools/bake-sound bakes from it."""

from enum import Enum
from pathlib import Path

from kunstwerk_qt.installation import RESOURCES

FOLDER = RESOURCES / "sounds"
MUSIC = FOLDER / "music.ogg"
MUSIC_LOUDNESS = -23  # In LUFS, over the whole piece.


class Effect(Enum):
    """A sound effect: its folder, its number of takes, and the LUFS of its loudest 0.2 seconds.

    The most telling come first: of a move that is not animated, only the first is heard.
    """

    WIN = "win", 1, -17
    ACHIEVEMENT = "achievement", 1, -19
    UNVEILING = "unveiling", 2, -19
    CARD = "card", 3, -24
    TOSS = "toss", 2, -24
    RIBBON = "ribbon", 8, -23
    TOKEN = "token", 4, -27
    FRAME = "frame", 2, -25
    COUNT = "count", 6, -22
    TURN = "turn", 3, -24
    REFUSAL = "refusal", 2, -23
    FILM = "film", 4, -25
    PEEL = "peel", 3, -27
    BRUSH = "brush", 3, -26
    FLIP = "flip", 3, -26
    LIFT = "lift", 3, -30

    def __init__(self, stem: str, takes: int, loudness: int) -> None:
        self.stem, self.takes, self.loudness = stem, takes, loudness

    def file(self, take: int) -> Path:
        return FOLDER / self.stem / f"{take}.wav"


# The takes of these effects climb a scale, and start again after a pause of so many milliseconds.
RISING = {Effect.RIBBON: 600, Effect.COUNT: 2000}
