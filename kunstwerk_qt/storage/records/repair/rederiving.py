"""Makes lost rows anew from those that are left, above all from the stored game files."""

from collections import Counter
from collections.abc import Callable, Collection
from datetime import UTC, datetime, time
from functools import cache, partial
from sqlite3 import Connection

from kunstwerk_qt.rules.seats import unused_name
from kunstwerk_qt.rules.setup import PAINTINGS_PER_PLAYER, Kind
from kunstwerk_qt.storage.records import details, gallery, games, profiles, sittings
from kunstwerk_qt.storage.records.folding import plain_name
from kunstwerk_qt.storage.saved_game import SavedGame

Played = dict[str, SavedGame]  # By id, in the order in which they ended.
Loader = Callable[[str], SavedGame | None]  # From a game's id.
NAMELESS = "?"  # For a profile whose name is in no game.


def fill_gaps(db: Connection, broken: set[str], copied: Collection[str], written: datetime) -> None:
    """Makes the broken tables' lost rows anew, and leaves no row that refers to a missing one.

    The spare copy has the `copied` games, so a painting that one of them lacks was taken down.
    """
    load: Loader = cache(partial(details.game_if_readable, db))
    played = _stored_games(db, load, left_out=_whole_games(db, broken, copied))
    if "games" in broken:
        _restore_games(db, played, written)
    if "profiles" in broken:
        _restore_profiles(db, load)
    _drop_orphans(db)
    moments = dict(db.execute("SELECT id, finished FROM games"))
    played = {game_id: saved for game_id, saved in played.items() if game_id in moments}
    for game_id, saved in played.items():
        lacking = broken - {"paintings"} if game_id in copied else broken
        _restore_players(db, saved, lacking, moments[game_id])
        details.add_rows(db, saved, datetime.fromisoformat(moments[game_id]))
    db.execute("DELETE FROM games WHERE id NOT IN (SELECT game FROM results)")
    _drop_orphans(db)
    if not broken.isdisjoint(details.TOTALS) or not details.totals_hold_all_results(db):
        _count_again(db, load)


def _whole_games(db: Connection, broken: set[str], copied: Collection[str]) -> set[str]:
    """Returns the games that lack no row. Reading a file replays its game, which takes long."""
    # Each person in a game has a row in each of these tables.
    seats = [
        set(db.execute(f"SELECT game, seat, profile FROM {table}"))
        for table in ("results", "standings", "sittings")
    ]
    whole_seats = set.intersection(*seats)
    people = Counter(game_id for game_id, _, _ in whole_seats)
    described = db.execute("SELECT id FROM games JOIN game_details ON game = id")
    whole = {game_id for (game_id,) in described if people[game_id]}
    whole -= {game_id for game_id, _, _ in set.union(*seats) - whole_seats}
    hung = dict(db.execute("SELECT game, count(*) FROM paintings GROUP BY game"))

    def may_lack_rewards(game_id: str) -> bool:
        all_hung = hung.get(game_id) == PAINTINGS_PER_PLAYER * people[game_id]
        return "achievements" in broken or ("paintings" in broken and not all_hung)

    return {game_id for game_id in whole if game_id in copied or not may_lack_rewards(game_id)}


def _count_again(db: Connection, load: Loader) -> None:
    """Counts the totals anew. If a game's file is lost, those that still include it are kept."""
    played = [load(game_id) for (game_id,) in db.execute("SELECT id FROM games").fetchall()]
    empty = [own for own in details.TOTALS if not db.execute(f"SELECT 1 FROM {own}").fetchone()]
    details.recount(db, details.TOTALS if all(played) else empty, filter(None, played))


def _stored_games(db: Connection, load: Loader, left_out: Collection[str]) -> Played:
    """Reads the stored files. Each knows its game's id, so a garbled key is set right."""
    played = {}
    for (key,) in db.execute("SELECT game FROM game_files ORDER BY rowid").fetchall():
        if key not in left_out and (saved := load(key)):
            played[saved.identity] = saved
            query = "UPDATE OR IGNORE game_files SET game = ? WHERE game = ?"
            db.execute(query, (saved.identity, key))
    return played


def _restore_games(db: Connection, played: Played, written: datetime) -> None:
    """Adds the lost games. A daily puzzle gets its day, and any other its neighbour's date."""
    places = dict(db.execute("SELECT game, rowid FROM game_files"))

    def restore(game_id: str, finished: datetime) -> None:
        games.add_game(db, played[game_id], finished)
        db.execute("UPDATE OR IGNORE games SET rowid = ? WHERE id = ?", (places[game_id], game_id))

    for game_id, saved in played.items():
        setup = saved.game.setup
        if setup.daily and not setup.catch_up and not games.is_recorded(db, game_id):
            restore(game_id, datetime.combine(setup.daily, time(12)).astimezone(UTC))
    beside = "SELECT finished FROM games ORDER BY abs(rowid - ?) LIMIT 1"
    undated = [game_id for game_id in played if not games.is_recorded(db, game_id)]
    dates = [db.execute(beside, (places[game_id],)).fetchone() for game_id in undated]
    for game_id, neighbour in zip(undated, dates, strict=True):
        restore(game_id, datetime.fromisoformat(neighbour[0]) if neighbour else written)
    # Without its file too, a game keeps its stars and its day.
    db.execute(
        f"""INSERT OR IGNORE INTO games SELECT game, ?, CASE WHEN day NOTNULL THEN '{Kind.DAILY}'
        WHEN opponents != '' THEN '{Kind.GROUP}' ELSE '{Kind.PUZZLE}' END, NULL, 0, '', ''
        FROM game_details JOIN standings USING (game)""",
        (written.isoformat(timespec="seconds"),),
    )


def _restore_profiles(db: Connection, load: Loader) -> None:
    """Adds the lost profiles under their last names. An id in one row only is garbled."""
    missing = Counter(
        db.execute(f"SELECT profile FROM {table} WHERE rowid = ?", (rowid,)).fetchone()[0]
        for table, rowid, parent, _ in db.execute("PRAGMA foreign_key_check").fetchall()
        if parent == "profiles"
    )
    for profile in (profile for profile, rows in missing.items() if rows > 1):
        name = unused_name(plain_name(_last_name(db, profile, load)), profiles.names(db))
        db.execute("INSERT INTO profiles VALUES (?, ?)", (profile, name))


def _last_name(db: Connection, profile: int, load: Loader) -> str:
    query = "SELECT game, seat FROM results WHERE profile = ? ORDER BY rowid DESC"
    for game_id, seat in db.execute(query, (profile,)).fetchall():
        names = dict(enumerate(saved.game.setup.names)) if (saved := load(game_id)) else {}
        if seat in names:
            return names[seat]
    return NAMELESS


def _restore_players(
    db: Connection, saved: SavedGame, broken: Collection[str], moment: str
) -> None:
    game_id, setup = saved.identity, saved.game.setup
    people = setup.people

    def profiles_in(table: str) -> dict[int, int]:
        rows = db.execute(f"SELECT seat, profile FROM {table} WHERE game = ?", (game_id,))
        return {seat: profile for seat, profile in rows if seat in people}

    results = profiles_in("results")
    seated = profiles_in("standings") | profiles_in("sittings") | results
    if not seated and {"results", "sittings"} <= set(broken):
        seated = sittings.sit_down(db, setup, game_id)
    for seat, profile in seated.items():
        sitting = game_id, seat, profile, sittings.deal_key(setup)
        db.execute("INSERT OR IGNORE INTO sittings VALUES (?, ?, ?, ?)", sitting)
        if seat not in results:
            games.add_result(db, saved, seat, profile)
        if "paintings" in broken:
            query = "SELECT number FROM paintings WHERE game = ? AND seat = ?"
            hung = {number for (number,) in db.execute(query, (game_id, seat))}
            gallery.hang(db, saved, seat, profile, hung)
        if "achievements" in broken and not saved.aids_of(seat):
            games.award_achievements(db, saved, seat, profile, moment)


def _drop_orphans(db: Connection) -> None:
    for table, rowid, _, _ in db.execute("PRAGMA foreign_key_check").fetchall():
        db.execute(f"DELETE FROM {table} WHERE rowid = ?", (rowid,))
