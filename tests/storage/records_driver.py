"""The records, with short ways to write and read them."""

from datetime import UTC, datetime

from kunstwerk_qt.storage.records import gallery, games, profiles
from kunstwerk_qt.storage.records.database import Database
from kunstwerk_qt.storage.records.gallery import Selection
from kunstwerk_qt.storage.saved_game import SavedGame

NOW = datetime(2026, 3, 1, 12, tzinfo=UTC)


class Records(Database):
    def __init__(self, path):
        self.repairs = []
        super().__init__(path, self.repairs.append)

    def record(self, game, **saved):
        return self.write(lambda db: games.record(db, SavedGame(game, **saved), NOW))

    def history(self, name):
        return self.read(lambda db: profiles.history(db, profiles.find(db, name)))

    def progress(self, name):
        return self.read(lambda db: profiles.progress(db, profiles.find(db, name)))

    def paintings(self, **selection):
        ids = self.read(lambda db: gallery.select(db, Selection(**selection)))
        return self.read(lambda db: [gallery.entry(db, painting) for painting in ids])
