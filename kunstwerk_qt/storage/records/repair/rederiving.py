"""Makes lost rows anew from those that are left, above all from the stored game files."""

from collections import Counter
from collections.abc import Collection
from datetime import UTC, datetime, time
from sqlite3 import Connection

from kunstwerk_qt.rules.setup import Kind, unused_name
from kunstwerk_qt.storage.folding import plain_name
from kunstwerk_qt.storage.game_file import SavedGame
from kunstwerk_qt.storage.records import details, gallery, games, profiles, sittings

Played = dict[str, SavedGame]  # By id, in the order in which they ended.
NAMELESS = "?"  # For a profile whose name is in no game.


def fill_gaps(db: Connection, broken: set[str], copied: Collection[str], written: datetime) -> None:
    """Adds only to broken tables, and leaves no row that refers to a missing one.

    The spare copy has the `copied` games, so a painting that one of them lacks was taken down.
    """
    played = _stored_games(db)
    if "games" in broken:
        _restore_games(db, played, written)
    if "profiles" in broken:
        _restore_profiles(db, played)
    _drop_orphans(db)
    moments = dict(db.execute("SELECT id, finished FROM games"))
    played = {game_id: saved for game_id, saved in played.items() if game_id in moments}
    for game_id, saved in played.items():
        lacking = broken - {"paintings"} if game_id in copied else broken
        _restore_players(db, saved, lacking, moments[game_id])
        details.describe(db, saved, datetime.fromisoformat(moments[game_id]))
    db.execute("DELETE FROM games WHERE id NOT IN (SELECT game FROM results)")
    _drop_orphans(db)
    # Counting again would drop the games whose files are lost.
    lacks_files = any(game_id not in played for (game_id,) in db.execute("SELECT id FROM games"))
    empty = [own for own in details.TOTALS if not db.execute(f"SELECT 1 FROM {own}").fetchone()]
    details.recount(db, empty if lacks_files else details.TOTALS, played.values())


def _stored_games(db: Connection) -> Played:
    """A file knows its game's id, so a garbled key beside it is set right."""
    played = {}
    for (key,) in db.execute("SELECT game FROM game_files ORDER BY rowid").fetchall():
        if saved := details.game_if_readable(db, key):
            played[saved.identity] = saved
            query = "UPDATE OR IGNORE game_files SET game = ? WHERE game = ?"
            db.execute(query, (saved.identity, key))
    return played


def _restore_games(db: Connection, played: Played, written: datetime) -> None:
    """A daily puzzle gets its day, and another game the date of the one beside it."""
    beside = "SELECT finished FROM games ORDER BY abs(rowid - ?) LIMIT 1"
    places = dict(db.execute("SELECT game, rowid FROM game_files"))
    dates = {own: db.execute(beside, (place,)).fetchone() for own, place in places.items()}
    for game_id, saved in played.items():
        if games.is_recorded(db, game_id):
            continue
        setup, neighbour = saved.game.setup, dates[game_id]
        finished = datetime.fromisoformat(neighbour[0]) if neighbour else written
        if setup.daily and not setup.catch_up:
            finished = datetime.combine(setup.daily, time(12)).astimezone(UTC)
        games.add_game(db, saved, finished)
        db.execute("UPDATE OR IGNORE games SET rowid = ? WHERE id = ?", (places[game_id], game_id))
    # Without its file too, a game keeps its stars and its day.
    db.execute(
        f"""INSERT OR IGNORE INTO games SELECT game, ?, CASE WHEN day NOTNULL THEN '{Kind.DAILY}'
        WHEN opponents != '' THEN '{Kind.GROUP}' ELSE '{Kind.PUZZLE}' END, NULL, 0, '', ''
        FROM game_details JOIN standings USING (game)""",
        (written.isoformat(timespec="seconds"),),
    )


def _restore_profiles(db: Connection, played: Played) -> None:
    """Each gets the name that it last played under. A number in one row only is garbled."""
    missing = Counter(
        db.execute(f"SELECT profile FROM {table} WHERE rowid = ?", (rowid,)).fetchone()[0]
        for table, rowid, parent, _ in db.execute("PRAGMA foreign_key_check").fetchall()
        if parent == "profiles"
    )
    for profile in (profile for profile, rows in missing.items() if rows > 1):
        name, query = NAMELESS, "SELECT game, seat FROM results WHERE profile = ? ORDER BY rowid"
        for game_id, seat in db.execute(query, (profile,)):
            if game_id in played:
                name = dict(enumerate(played[game_id].game.setup.names)).get(seat, name)
        name = unused_name(plain_name(name), profiles.names(db))
        db.execute("INSERT INTO profiles VALUES (?, ?)", (profile, name))


def _restore_players(
    db: Connection, saved: SavedGame, broken: Collection[str], moment: str
) -> None:
    game_id, setup = saved.identity, saved.game.setup
    people = [seat for seat, own in enumerate(setup.seats) if not own.computer]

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
        if "achievements" in broken and not saved.aids:
            games.award_achievements(db, saved, seat, profile, moment)


def _drop_orphans(db: Connection) -> None:
    for table, rowid, _, _ in db.execute("PRAGMA foreign_key_check").fetchall():
        db.execute(f"DELETE FROM {table} WHERE rowid = ?", (rowid,))
