"""Replaces a damaged database with a mended one, and keeps the damaged file."""

from dataclasses import asdict, dataclass
from datetime import UTC, datetime
from pathlib import Path

from kunstwerk_qt.message import QT_TRANSLATE_NOOP, Message
from kunstwerk_qt.storage import disk
from kunstwerk_qt.storage.records import corrections, migrations
from kunstwerk_qt.storage.records.connections import connect, untouched
from kunstwerk_qt.storage.records.repair import checks, merging, pages, remains
from kunstwerk_qt.storage.records.repair.pages import Spare

WHOLE = QT_TRANSLATE_NOOP("Message", "The records were damaged and are mended. Nothing was lost.")
FROM_SPARE = QT_TRANSLATE_NOOP(
    "Message", "The records were damaged, and are mended from their spare copy."
)
IN_PART = QT_TRANSLATE_NOOP(
    "Message", "The records were damaged. Everything that could be read was kept."
)
NOTHING = QT_TRANSLATE_NOOP(
    "Message", "The records were damaged, and no game could be read from them. They begin anew."
)
HOLDINGS = QT_TRANSLATE_NOOP(
    "Message", "Games: {games} · Paintings: {paintings} · Achievements: {achievements}"
)
KEPT_AS = QT_TRANSLATE_NOOP("Message", "The damaged file is kept as:\n{path}")


@dataclass(frozen=True)
class Repair:
    """How a repair went, and what the mended records hold."""

    games: int
    paintings: int
    achievements: int
    complete: bool  # Whether it is certain that nothing was lost.
    from_spare: bool
    kept_as: Path | None  # The damaged file, unless it was empty or gone.

    def report(self) -> list[Message]:
        outcome = WHOLE if self.complete else FROM_SPARE if self.from_spare else IN_PART
        messages = [Message(outcome), Message(HOLDINGS, asdict(self))]
        if outcome == IN_PART and not (self.games or self.paintings):
            messages = [Message(NOTHING)]
        return messages + ([Message(KEPT_AS, {"path": self.kept_as})] if self.kept_as else [])


def mend(path: Path, content: bytes, spare: Spare | None) -> Repair:
    """Mends the damaged file, which holds `content`. The caller keeps other windows from writing.

    The last step replaces the file. So after a failure or a kill the next start mends it again,
    under the same temporary names.
    """
    old, new, scratch = temporaries = [
        path.with_name(disk.TEMPORARY.format(name)) for name in ("damaged", "mended", "page")
    ]
    try:
        for each in temporaries:
            disk.discard(each)
        disk.write_through(old, content)
        if spare and pages.is_same_state(content, spare.content):
            disk.write_through(new, spare.content)
            complete = True
        else:
            found = remains.read(old)
            remains.add_loose_rows(found, content, scratch)
            written = datetime.fromtimestamp(path.stat().st_mtime, UTC)
            broken = _build(new, found, spare, written)
            complete = broken.isdisjoint(checks.tables_of(content))
        repair = Repair(*_amounts(new), complete, bool(spare), _set_aside(path, old))
        disk.rename(new, path)
    finally:
        for each in temporaries:
            disk.discard(each)
    return repair


def _build(path: Path, found: remains.Remains, spare: Spare | None, written: datetime) -> set[str]:
    with connect(path) as db:
        db.execute("PRAGMA journal_mode = MEMORY")
        with db:
            db.execute("BEGIN")
            migrations.migrate(db)
            broken = merging.merge(db, found, remains.read(spare.path) if spare else None, written)
            corrections.apply(db)
    return broken


def _amounts(path: Path) -> tuple[int, int, int]:
    with connect(untouched(path)) as db:
        games, paintings, achievements = db.execute(
            """SELECT (SELECT count(*) FROM games), (SELECT count(*) FROM paintings),
            (SELECT count(earned) FROM achievements)"""
        ).fetchone()
    return games, paintings, achievements


def _set_aside(path: Path, copy: Path) -> Path | None:
    aside = disk.free_path(path.parent, f"{path.stem}-damaged", path.suffix)
    # A journal that was left behind would be rolled into the new database.
    if (journal := Path(f"{path}-journal")).exists():
        disk.rename(journal, Path(f"{aside}-journal"))
    if not copy.stat().st_size:
        return None
    disk.rename(copy, aside)
    return aside
