"""Which profile sits where in a game, and which deals each has seen."""

import hashlib
from collections.abc import Mapping
from dataclasses import replace
from sqlite3 import Connection

from kunstwerk_qt.rules.seats import unused_name
from kunstwerk_qt.rules.setup import Setup
from kunstwerk_qt.storage.records import profiles
from kunstwerk_qt.storage.records.folding import plain_name


def sit_down(db: Connection, setup: Setup, game_id: str) -> dict[int, int]:
    """Notes that the players now know this deal, and returns each one's profile by seat."""
    if game_id in abandoned_games(db):  # Somebody has taken up its file.
        db.execute("DELETE FROM vacated_seats WHERE game = ?", (game_id,))
    seated = {
        seat: profile or profiles.find_or_create(db, setup.seats[seat].name)
        for seat, profile in seated_profiles(db, setup, game_id).items()
    }
    rows = [(game_id, seat, profile, deal_key(setup)) for seat, profile in seated.items()]
    db.executemany("INSERT OR IGNORE INTO sittings VALUES (?, ?, ?, ?)", rows)
    return seated


def seated_profiles(db: Connection, setup: Setup, game_id: str) -> dict[int, int | None]:
    """Returns each person's profile by seat, without guests and those who have been deleted.

    Whoever has sat down keeps the profile, even if it is renamed.
    """
    names = profiles.names_by_seat(db, game_id)
    return {
        seat: profiles.find(db, name)
        for seat, person in enumerate(setup.seats)
        if not (person.computer or person.elsewhere) and (name := names.get(seat, person.name))
    }


def abandoned_games(db: Connection) -> set[str]:
    """Returns the unfinished games all of whose people have been deleted."""
    query = """SELECT game FROM vacated_seats AS own
    WHERE NOT EXISTS (SELECT * FROM sittings WHERE game = own.game)"""
    return {game_id for (game_id,) in db.execute(query)}


def is_known_deal(db: Connection, setup: Setup, game_id: str = "") -> bool:
    """Whether one of the players has seen this order of cards in another game.

    A game that was begun after this one counts only once it has ended.
    """
    (begun,) = db.execute("SELECT min(rowid) FROM sittings WHERE game = ?", (game_id,)).fetchone()
    rows = db.execute(
        """SELECT profile FROM sittings WHERE deal = :deal AND game != :game
        AND (:begun IS NULL OR rowid < :begun OR game IN (SELECT id FROM games))""",
        {"deal": deal_key(setup), "game": game_id, "begun": begun},
    )
    seen_by = {profile for (profile,) in rows}
    return not seen_by.isdisjoint(seated_profiles(db, setup, game_id).values())


def with_current_names(db: Connection, setup: Setup, game_id: str, guest: str) -> Setup:
    """Gives the players their profiles' names of today, and calls a deleted one `guest`."""
    return with_names(setup, profiles.names_by_seat(db, game_id), guest)


def with_names(setup: Setup, current: Mapping[int, str], guest: str = "") -> Setup:
    """Gives these seats their names, and `guest` for an empty one.

    Any other seat, such as a computer's, gives way if its name is taken.
    """
    seats = list(setup.seats)
    taken: list[str] = []
    for number in sorted(range(len(seats)), key=lambda number: not current.get(number)):
        name = current.get(number, seats[number].name) or guest
        if plain_name(name) in taken:
            name = unused_name(plain_name(name), taken)
        if plain_name(name) != plain_name(seats[number].name):
            seats[number] = replace(seats[number], name=name)
        taken.append(plain_name(name))
    return replace(setup, seats=tuple(seats))


def deal_key(setup: Setup) -> str:
    """Returns a hash of the deck's order, by which a deal is recognised in another game."""
    return hashlib.sha256(" ".join(card.id for card in setup.deck).encode()).hexdigest()[:32]
