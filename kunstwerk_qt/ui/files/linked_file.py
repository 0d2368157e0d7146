"""The link between the open game and the file that Save writes to."""

from dataclasses import dataclass
from pathlib import Path
from typing import Self

from kunstwerk_qt.storage import game_file
from kunstwerk_qt.storage.errors import FileError
from kunstwerk_qt.storage.saved_game import SavedGame


@dataclass(frozen=True)
class LinkedFile:
    """A game's file, as it was when this window last read or wrote it."""

    path: Path
    content: bytes
    saved: SavedGame

    @classmethod
    def read(cls, path: Path) -> Self:
        """Reads the file and the game in it. Raises a KunstwerkError."""
        content = game_file.read(path)
        return cls(path.absolute(), content, game_file.from_bytes(content))

    def has_changed_on_disk(self) -> bool:
        try:
            return game_file.read(self.path) != self.content
        except FileError:  # If it is gone, nothing is lost. If not, saving says what is wrong.
            return False

    def holds(self, saved: SavedGame) -> bool:
        """Whether the file has this game's moves and award. Drafts do not count as a change."""
        own = self.saved.game.after_vincent().moves, self.saved.audience_award
        return own == (saved.game.moves, saved.audience_award)
