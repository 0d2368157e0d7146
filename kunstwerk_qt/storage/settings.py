"""What is remembered between runs."""

import json
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, Field, ValidationError

from kunstwerk_qt.rules.message import KunstwerkError
from kunstwerk_qt.rules.setup import MAX_PLAYERS, Helper, Level, Seat
from kunstwerk_qt.storage import disk, json_text


class Settings(BaseModel, frozen=True, extra="allow"):
    """Unknown fields are kept, so that an older release does not erase a newer one's settings."""

    language: Literal["de", "en"] | None = None  # None follows the system.
    names: tuple[str, ...] = Field((), max_length=MAX_PLAYERS)  # Empty until the first game.
    computers: tuple[Level | None, ...] = Field((), max_length=MAX_PLAYERS)  # By seat, like names.
    switched_off: tuple[Helper, ...] = ()
    games_folder: str | None = None
    pictures_folder: str | None = None

    @property
    def seats(self) -> tuple[Seat, ...]:
        return tuple(map(Seat, self.names, (*self.computers, *[None] * MAX_PLAYERS)))


class SettingsFile:
    def __init__(self, path: Path) -> None:
        self._path = path
        self.values = self._read()

    def change(self, **changes: object) -> None:
        """Applies at once. Raises FileError if it cannot also be remembered."""
        self.values = self.values.model_copy(update=changes)
        disk.make_folder(self._path.parent)
        disk.write_atomically(self._path, json.dumps(self.values.model_dump(), indent=2).encode())

    def _read(self) -> Settings:
        """A broken field falls back to its default, and the others stay."""
        try:
            stored = json.loads(disk.read_at_most(self._path, json_text.MAX_BYTES))
        except (KunstwerkError, ValueError, RecursionError):
            return Settings()
        if not isinstance(stored, dict):
            return Settings()
        try:
            return Settings.model_validate(stored)
        except ValidationError as error:
            broken = {place for problem in error.errors() for place in problem["loc"][:1]}
            known = Settings.model_fields.keys() - broken
            return Settings.model_validate({k: v for k, v in stored.items() if k in known})
