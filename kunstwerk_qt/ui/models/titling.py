"""Gives a painting in the gallery a title."""

from datetime import UTC, datetime

from kunstwerk_qt.storage.records import gallery, games
from kunstwerk_qt.storage.records.backlog import BacklogEntry, Occasion
from kunstwerk_qt.storage.records.gallery import GalleryEntry
from kunstwerk_qt.ui.services.records import RecordsService


def give_title(records: RecordsService, entry: GalleryEntry, title: str | None) -> None:
    """Stores a title. That of a game's painting also goes into the game, wherever it is open."""
    if not entry.game:
        records.write(lambda db: gallery.set_title(db, entry.id, title))
    elif saved := records.read(lambda db: games.load(db, entry.game)):
        titled = saved.with_title(entry.place, title)
        records.enter(BacklogEntry(Occasion.TITLE, titled, datetime.now(UTC), entry.place))
