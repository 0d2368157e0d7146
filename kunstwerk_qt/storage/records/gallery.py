"""Stores and finds paintings: those of every recorded game, and those that were painted freely."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import UTC, datetime
from enum import Enum
from functools import cache, partial
from sqlite3 import Connection

from pydantic import BaseModel

from kunstwerk_qt.content.titles import titles
from kunstwerk_qt.progress.frames import Frame
from kunstwerk_qt.rules.cards import Card
from kunstwerk_qt.rules.setup import Commission
from kunstwerk_qt.rules.state import Painting, PaintingPlace
from kunstwerk_qt.rules.variants import mirror
from kunstwerk_qt.storage.game_fields import of_card, of_commission
from kunstwerk_qt.storage.records import folding, profiles
from kunstwerk_qt.storage.saved_game import SavedGame
from kunstwerk_qt.storage.schema import CardEntry, CommissionEntry


class SortOrder(Enum):
    """An order in which the gallery can be shown. Each value is an SQL ORDER BY clause."""

    NEWEST = "paintings.id DESC"
    OLDEST = "paintings.id"
    POINTS = "points DESC, paintings.id DESC"
    RIBBONS = "ribbons DESC, paintings.id DESC"
    TITLE = "sort_key(cards, title), paintings.id DESC"


@dataclass(frozen=True)
class Selection:
    """Which paintings the gallery shows, and in which order."""

    painter: str | None = None
    words: str = ""  # The title must contain them.
    favourites_only: bool = False
    order: SortOrder = SortOrder.NEWEST
    language: str = "en"


@dataclass(frozen=True)
class GalleryEntry:
    """A painting in the gallery, with its painter, its date and its frame."""

    id: int
    game: str  # Empty for a free painting.
    place: PaintingPlace
    painter: str
    finished: datetime
    stack: tuple[Card, ...]
    background: str
    ribbons: tuple[int, ...]
    points: int
    favourite: bool
    audience_award: bool
    commission: Commission | None
    frame: Frame
    title: str | None  # The painter's own.

    @property
    def painting(self) -> Painting:
        """The painting, fit only for drawing: its awards are not stored."""
        return Painting(self.stack, self.background, (), self.commission, self.title)


class Picture(BaseModel):
    """All that a painting's thumbnail needs, as it is stored in JSON."""

    stack: list[CardEntry]
    background: str
    ribbons: tuple[int, ...]
    mirrored: str | None = None
    commission: CommissionEntry | None = None


def hang(
    db: Connection, saved: SavedGame, seat: int, profile: int, left_out: Collection[int] = ()
) -> None:
    """Adds a seat's paintings to the gallery, except those whose numbers are `left_out`."""
    for number, painting in enumerate(saved.game.state.players[seat].paintings):
        if number not in left_out:
            _insert(db, painting, saved.identity, PaintingPlace(seat, number), profile)


def hang_free(db: Connection, painter: str, painting: Painting, now: datetime) -> None:
    """Adds a painting that belongs to no game to the gallery."""
    row = _insert(db, painting, None, PaintingPlace(0, 0), profiles.find_or_create(db, painter))
    moment = now.astimezone(UTC).isoformat(timespec="seconds")
    db.execute("UPDATE paintings SET painted = ? WHERE id = ?", (moment, row))


def find_free(db: Connection, painter: str, painting: Painting) -> int | None:
    """Returns this free painting's id, if it hangs in the gallery under any title."""
    query = "SELECT id FROM paintings WHERE game IS NULL AND profile = ? AND cards = ?"
    rows = db.execute(query, (profiles.find(db, painter), _ids(painting))).fetchall()
    entries = filter(None, (entry(db, row) for (row,) in rows))
    return next((own.id for own in entries if own.painting.is_like(painting)), None)


def _ids(painting: Painting) -> str:
    """Returns what a title is made from: each card's id, with that of any own picture."""
    return " ".join(":".join(filter(None, (card.id, card.picture))) for card in painting.stack)


def _insert(
    db: Connection, painting: Painting, game: str | None, place: PaintingPlace, profile: int
) -> int | None:
    picture = Picture(
        stack=[CardEntry.model_validate(of_card(mirror.upright(card))) for card in painting.stack],
        background=painting.background,
        ribbons=tuple(award.ribbons for award in painting.awards),
        mirrored=painting.mirrored.id if painting.mirrored else None,
        commission=CommissionEntry.model_validate(of_commission(painting.commission))
        if painting.commission
        else None,
    )
    stored = picture.model_dump_json(exclude_none=True)
    earned = painting.points, sum(picture.ribbons)
    return db.execute(
        """INSERT INTO paintings (game, seat, number, profile, cards, points, ribbons, picture,
        title) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)""",
        (game, *place, profile, _ids(painting), *earned, stored, painting.title),
    ).lastrowid


def select(db: Connection, selection: Selection) -> list[int]:
    """Returns the ids of the selected paintings. A view asks for the few entries that it shows."""

    @cache
    def title(cards: str, own: str | None) -> str:
        named = (name.partition(":") for name in cards.split())
        stack = [Card(name, (), picture=picture or None) for name, _, picture in named]
        return own or titles(selection.language).title(stack)

    sort_key = cache(folding.folded)
    matches = cache(partial(folding.contains, words=selection.words.strip()))
    db.create_function("sort_key", 2, lambda *row: sort_key(title(*row)), deterministic=True)
    db.create_function("is_sought", 2, lambda *row: matches(title(*row)), deterministic=True)
    filters = {
        "profile = (SELECT id FROM profiles WHERE name = :painter)": selection.painter is not None,
        "is_sought(cards, title)": selection.words.strip(),
        "favourite": selection.favourites_only,
    }
    where = " AND ".join(clause for clause, used in filters.items() if used) or "1"
    query = f"SELECT id FROM paintings WHERE {where} ORDER BY {selection.order.value}"
    return [painting for (painting,) in db.execute(query, {"painter": selection.painter})]


def entry(db: Connection, painting: int) -> GalleryEntry | None:
    row = db.execute(
        """SELECT coalesce(game, ''), seat, number, name, coalesce(finished, painted), picture,
        points, favourite, audience_award, frame, title
        FROM paintings LEFT JOIN games ON games.id = game JOIN profiles ON profiles.id = profile
        WHERE paintings.id = ?""",
        (painting,),
    ).fetchone()
    if not row:
        return None
    game, seat, number, painter, finished, stored, points, favourite, award, frame, title = row
    picture = Picture.model_validate_json(stored)
    return GalleryEntry(
        id=painting,
        game=game,
        place=PaintingPlace(seat, number),
        painter=painter,
        finished=datetime.fromisoformat(finished),
        stack=mirror.with_turned(tuple(card.card() for card in picture.stack), picture.mirrored),
        background=picture.background,
        ribbons=picture.ribbons,
        points=points,
        favourite=bool(favourite),
        audience_award=bool(award),
        commission=picture.commission.commission() if picture.commission else None,
        frame=Frame(frame),
        title=title,
    )


def find(db: Connection, game: str, place: PaintingPlace) -> GalleryEntry | None:
    query = "SELECT id FROM paintings WHERE game = ? AND seat = ? AND number = ?"
    row = db.execute(query, (game, *place)).fetchone()
    return entry(db, row[0]) if row else None


def showpiece(db: Connection, profile: int | None, chance: int) -> GalleryEntry | None:
    """Returns one of the profile's newest favourites and paintings. Any `chance` picks one."""
    newest = "SELECT id FROM paintings WHERE profile = :profile {} ORDER BY id DESC LIMIT {}"
    query = f"""SELECT * FROM ({newest.format("AND favourite", 12)})
    UNION SELECT * FROM ({newest.format("", 6)})"""
    ids = db.execute(query, {"profile": profile}).fetchall()
    return entry(db, ids[chance % len(ids)][0]) if ids else None


def set_frame(db: Connection, painting: int, frame: Frame) -> None:
    db.execute("UPDATE paintings SET frame = ? WHERE id = ?", (frame, painting))


def set_title(db: Connection, painting: int, title: str | None) -> None:
    db.execute("UPDATE paintings SET title = ? WHERE id = ?", (title, painting))


def set_favourite(db: Connection, painting: int, favourite: bool) -> None:
    db.execute("UPDATE paintings SET favourite = ? WHERE id = ?", (favourite, painting))


def take_down(db: Connection, painting: int) -> None:
    """Removes a painting from the gallery. Its game stays in the records."""
    db.execute("DELETE FROM paintings WHERE id = ?", (painting,))


def of_stages(db: Connection, profile: int | None, stages: range) -> list[GalleryEntry]:
    """Returns a painting from each stage: a favourite, or else the one with most points."""
    query = """SELECT id FROM game_details CROSS JOIN paintings USING (game)
    WHERE stage = ? AND profile = ? ORDER BY favourite DESC, points DESC, id LIMIT 1"""
    rows = (db.execute(query, (stage, profile)).fetchone() for stage in stages)
    return [own for row in rows if row and (own := entry(db, row[0]))]
