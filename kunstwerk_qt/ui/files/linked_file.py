"""A game's file, as it was when this window last read or wrote it."""

from dataclasses import dataclass
from pathlib import Path
from typing import Self

from kunstwerk_qt.storage import game_file
from kunstwerk_qt.storage.errors import FileError
from kunstwerk_qt.storage.saved_game import SavedGame


@dataclass(frozen=True)
class LinkedFile:
    path: Path
    content: bytes
    saved: SavedGame

    @classmethod
    def read(cls, path: Path) -> Self:
        """Raises a KunstwerkError."""
        content = game_file.read(path)
        return cls(path.absolute(), content, game_file.from_bytes(content))

    def has_changed_on_disk(self) -> bool:
        try:
            return game_file.read(self.path) != self.content
        except FileError:  # If it is gone, nothing is lost. If not, saving says what is wrong.
            return False

    def holds(self, saved: SavedGame) -> bool:
        """Drafts are saved too, but are not worth a mark."""
        own = self.saved.game.after_vincent().moves, self.saved.audience_award
        return own == (saved.game.moves, saved.audience_award)
