import shutil
from contextlib import closing
from datetime import timedelta
from functools import partial

import pytest

from kunstwerk_qt.content.deck import components
from kunstwerk_qt.progress.frames import Frame
from kunstwerk_qt.rules.state import Painting
from kunstwerk_qt.storage.records import gallery, games, profiles
from kunstwerk_qt.storage.saved_game import SavedGame
from tests.played import TODAY, daily, noon, proof
from tests.storage.records_driver import NOW, Records
from tests.support import best_played

FREE = Painting(components().cards[:3], "dawn", awards=())


@pytest.fixture(scope="module")
def career_folder(tmp_path_factory):
    """Records with something of everything, and their spare copies."""
    with closing(Records(tmp_path_factory.mktemp("career") / "records.sqlite3")) as records:
        played = [proof(1), proof(2), best_played(), *(daily(TODAY + timedelta(n)) for n in (3, 4))]
        for number, game in enumerate(played):
            moment = noon(TODAY + timedelta(number))
            records.write(partial(games.record, saved=SavedGame(game), now=moment))
        records.write(lambda db: gallery.hang_free(db, "Anna", FREE, NOW))
        records.write(lambda db: [gallery.set_favourite(db, n, True) for n in (1, 18)])
        records.write(lambda db: gallery.set_frame(db, 2, Frame.DRIFTWOOD))
        records.write(lambda db: gallery.take_down(db, 3))
        records.write(lambda db: profiles.rename(db, "Ben", "Benno"))
    return records.path.parent


@pytest.fixture
def filled(records, career_folder):
    shutil.copytree(career_folder, records.path.parent)
    return records
