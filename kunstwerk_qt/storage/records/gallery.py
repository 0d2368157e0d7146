"""Every painting of every recorded game."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime
from enum import Enum
from functools import cache, partial
from sqlite3 import Connection

from pydantic import BaseModel

from kunstwerk_qt.rules import mirror
from kunstwerk_qt.rules.cards import Card
from kunstwerk_qt.rules.setup import Commission
from kunstwerk_qt.rules.state import Painting, PaintingPlace
from kunstwerk_qt.storage import folding
from kunstwerk_qt.storage.game_file import SavedGame
from kunstwerk_qt.storage.schema import CardEntry, CommissionEntry
from kunstwerk_qt.storage.titles import titles


class Order(Enum):
    NEWEST = "paintings.id DESC"
    OLDEST = "paintings.id"
    POINTS = "points DESC, paintings.id DESC"
    RIBBONS = "ribbons DESC, paintings.id DESC"
    TITLE = "title(cards), paintings.id DESC"


@dataclass(frozen=True)
class Selection:
    painter: str | None = None
    words: str = ""  # To be found in the title.
    favourites_only: bool = False
    order: Order = Order.NEWEST
    language: str = "en"


@dataclass(frozen=True)
class Entry:
    id: int
    game: str
    place: PaintingPlace
    painter: str
    finished: datetime
    stack: tuple[Card, ...]
    background: str
    ribbons: tuple[int, ...]
    points: int
    favourite: bool
    audience_award: bool
    commission: Commission | None = None

    @property
    def painting(self) -> Painting:
        """For drawing it: the awards are not stored."""
        return Painting(self.stack, self.background, (), self.commission)


class _Picture(BaseModel):
    stack: list[CardEntry]
    background: str
    ribbons: tuple[int, ...]
    mirrored: str | None = None
    commission: CommissionEntry | None = None


def hang(
    db: Connection, saved: SavedGame, seat: int, profile: int, left_out: Collection[int] = ()
) -> None:
    for number, painting in enumerate(saved.game.state.players[seat].paintings):
        if number in left_out:
            continue
        picture = _Picture(
            stack=[CardEntry.of(mirror.upright(card)) for card in painting.stack],
            background=painting.background,
            ribbons=tuple(award.ribbons for award in painting.awards),
            mirrored=painting.mirrored.id if painting.mirrored else None,
            commission=CommissionEntry.of(painting.commission) if painting.commission else None,
        )
        stored = picture.model_dump_json(exclude_none=True)
        place = saved.identity, seat, number, profile
        cards = " ".join(card.id for card in painting.stack)
        db.execute(
            """INSERT INTO paintings (game, seat, number, profile, cards, points, ribbons, picture)
            VALUES (?, ?, ?, ?, ?, ?, ?, ?)""",
            (*place, cards, painting.points, sum(picture.ribbons), stored),
        )


def select(db: Connection, selection: Selection) -> list[int]:
    """Only the ids: a view asks for the few entries that it shows."""

    @cache
    def title(cards: str) -> str:
        return titles(selection.language).title([Card(name, ()) for name in cards.split()])

    sort_key = cache(folding.folded)
    matches = cache(partial(folding.contains, words=selection.words.strip()))
    db.create_function("title", 1, lambda cards: sort_key(title(cards)), deterministic=True)
    db.create_function("is_sought", 1, lambda cards: matches(title(cards)), deterministic=True)
    filters = {
        "profile = (SELECT id FROM profiles WHERE name = :painter)": selection.painter is not None,
        "is_sought(cards)": selection.words.strip(),
        "favourite": selection.favourites_only,
    }
    where = " AND ".join(clause for clause, used in filters.items() if used) or "1"
    query = f"SELECT id FROM paintings WHERE {where} ORDER BY {selection.order.value}"
    return [painting for (painting,) in db.execute(query, {"painter": selection.painter})]


def entry(db: Connection, painting: int) -> Entry | None:
    row = db.execute(
        """SELECT game, seat, number, name, finished, picture, points, favourite, audience_award
        FROM paintings JOIN games ON games.id = game JOIN profiles ON profiles.id = profile
        WHERE paintings.id = ?""",
        (painting,),
    ).fetchone()
    if not row:
        return None
    game, seat, number, painter, finished, stored, points, favourite, award = row
    picture = _Picture.model_validate_json(stored)
    return Entry(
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
    )


def set_favourite(db: Connection, painting: int, favourite: bool) -> None:
    db.execute("UPDATE paintings SET favourite = ? WHERE id = ?", (favourite, painting))


def take_down(db: Connection, painting: int) -> None:
    """Its game stays in the records."""
    db.execute("DELETE FROM paintings WHERE id = ?", (painting,))
