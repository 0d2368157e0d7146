"""Ways to damage the records, and to see what they hold afterwards."""

import shutil
import sqlite3
from contextlib import closing

from kunstwerk_qt.storage.records import dailies, profiles, totals
from kunstwerk_qt.storage.records.repair import columns, pages

PAGE = pages.SIZE


def rows(records):
    def read(db):
        return {t: sorted(db.execute(f"SELECT * FROM {t}"), key=repr) for t in columns.TABLES}

    return records.read(read)


def earned(records):
    """Returns what can be worked out again without a spare copy."""

    def of(db, name):
        profile = profiles.find(db, name)
        return (
            [(own.game, own.points, own.won, own.place) for own in profiles.history(db, profile)],
            profiles.earned(db, profile),
            *(query(db, profile) for query in (totals.stars, totals.painted_cards, totals.duels)),
            dailies.streak_days(db, profile),
        )

    return records.read(lambda db: {name: of(db, name) for name in profiles.names(db)})


def start_again(records, content, folder=None):
    """Resets the records to this content, with the spare copies of that folder or none."""
    records.close()
    shutil.rmtree(records.path.parent)
    records.path.parent.mkdir()
    if folder:
        shutil.copytree(folder / "spares", records.path.parent / "spares")
    records.path.write_bytes(content)
    records.repairs.clear()


def zeroed(content, page):
    return content[: page * PAGE] + bytes(PAGE) + content[(page + 1) * PAGE :]


def flipped(content, bit):
    data = bytearray(content)
    data[bit // 8] ^= 1 << bit % 8
    return bytes(data)


def root_page(path, name):
    with closing(sqlite3.connect(path)) as db:
        return dict(db.execute("SELECT name, rootpage FROM sqlite_master"))[name] - 1


def zero_root_of(records, name):
    records.close()
    records.path.write_bytes(zeroed(records.path.read_bytes(), root_page(records.path, name)))


def spares(records):
    return sorted(records.path.parent.glob("spares/*.sqlite3"))
