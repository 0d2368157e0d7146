"""What follows outside the records when a profile is renamed or deleted, in any window."""

from kunstwerk_qt.storage.folding import plain_name
from kunstwerk_qt.storage.game_file import SavedGame
from kunstwerk_qt.storage.records import sittings
from kunstwerk_qt.ui.files.autosave_folder import AutosaveFile, AutosaveFolder, identity_of
from kunstwerk_qt.ui.services.preferences import Preferences
from kunstwerk_qt.ui.services.records import RecordsService


def replace_remembered_name(preferences: Preferences, old: str, new: str) -> None:
    """Otherwise the next game would bring the old name back."""

    def current(name: str) -> str:
        return new if plain_name(name) == old else name

    values = preferences.values
    names = tuple(seat.name if seat.computer else current(seat.name) for seat in values.seats)
    if (names, painter := current(values.last_painter)) != (values.names, values.last_painter):
        preferences.remember(names=names, last_painter=painter)


def delete_abandoned_games(autosaves: AutosaveFolder, records: RecordsService) -> None:
    """Deletes the unfinished games all of whose people have been deleted."""
    abandoned = records.read(sittings.abandoned_games) or set()
    for path in autosaves.waiting():
        if identity_of(path.name) in abandoned and (file := AutosaveFile(path)).claim():
            file.empty()


def is_abandoned(saved: SavedGame, records: RecordsService) -> bool:
    return saved.identity in (records.read(sittings.abandoned_games) or ())
