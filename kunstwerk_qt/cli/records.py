"""`kunstwerk records`: looks after the user's records as the window does, and prints them."""

import argparse
import json
import sys
from collections.abc import Iterator
from contextlib import closing
from sqlite3 import Connection

from kunstwerk_qt.message import KunstwerkError
from kunstwerk_qt.progress import career, daily
from kunstwerk_qt.storage import folders
from kunstwerk_qt.storage.records import dailies, details, gallery, history, profiles, totals
from kunstwerk_qt.storage.records.backlog import Backlog
from kunstwerk_qt.storage.records.database import Database
from kunstwerk_qt.storage.records.preview import Change
from kunstwerk_qt.storage.records.repair.mending import Repair

LOCK_TIMEOUT_SECONDS = 3  # It can be long, since no window stands still meanwhile.
Profile = dict[str, str | int]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one line of JSON")


def run(options: argparse.Namespace) -> int:
    folder = folders.user_data()
    with closing(Database(folder / "records.sqlite3", _tell_of_repair)) as database:
        database.lock_timeout = LOCK_TIMEOUT_SECONDS
        try:
            database.read(lambda db: None)
            pending = _catch_up(database, Backlog(folder / "unrecorded"))
            found = database.read(_profiles, pending=pending)
        except KunstwerkError as error:
            if not options.json:
                raise
            print(json.dumps({"error": str(error)}, ensure_ascii=False))
            return 1
    if options.json:
        print(json.dumps({"profiles": found}, ensure_ascii=False))
    else:
        print("\n".join(_table(found)) if found else "There are no profiles yet.")
    return 0


def _catch_up(database: Database, backlog: Backlog) -> list[Change]:
    """Writes what is waiting, and returns what the file could not take."""
    entries = backlog.entries()
    try:
        while entries:
            database.write(entries[0].apply)
            backlog.remove(entries.pop(0))
        if not database.read(details.is_complete):
            database.write(details.catch_up)
    except KunstwerkError as error:
        print(f"The records were not changed. {error}", file=sys.stderr)
        return [*(entry.apply for entry in entries), details.catch_up]
    return []


def _profiles(db: Connection) -> list[Profile]:
    def figures(name: str) -> Profile:
        profile = profiles.find(db, name)
        return {
            "name": name,
            "games": len(history.summary(db, profile).games),
            "paintings": len(gallery.select(db, gallery.Selection(painter=name))),
            "achievements": len(profiles.earned(db, profile)),
            "stars": career.count(totals.stars(db, profile)),
            "longest_streak": daily.longest_streak(dailies.streak_days(db, profile)),
        }

    return list(map(figures, profiles.names(db)))


def _table(found: list[Profile]) -> Iterator[str]:
    """Yields the table's lines. The name is last, as letters of other scripts differ in width."""
    headings = {key: key.replace("_", " ").capitalize() for key in found[0] if key != "name"}
    yield "  ".join([*headings.values(), "Name"])
    for own in found:
        counts = (f"{own[key]:>{len(heading)}}" for key, heading in headings.items())
        yield "  ".join([*counts, str(own["name"])])


def _tell_of_repair(repair: Repair) -> None:
    print("\n".join(message.render() for message in repair.report()), file=sys.stderr)
