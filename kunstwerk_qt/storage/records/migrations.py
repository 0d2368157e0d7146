"""The database's tables. Step n leads from version n to n + 1; a released step never changes."""

from sqlite3 import Connection

from kunstwerk_qt.storage.records.errors import RecordsError

APPLICATION_ID = 0x4B756E73  # "Kuns"

STEPS: list[tuple[str, ...]] = [
    (
        """CREATE TABLE profiles (
            id INTEGER PRIMARY KEY,
            name TEXT NOT NULL UNIQUE
        )""",
        # A row is written at the first move, since an abandoned game has shown its cards too.
        """CREATE TABLE sittings (
            game TEXT NOT NULL,
            seat INTEGER NOT NULL,
            profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
            deal TEXT NOT NULL,
            PRIMARY KEY (game, seat)
        )""",
        "CREATE INDEX sittings_by_deal ON sittings (deal)",
        """CREATE TABLE games (
            id TEXT PRIMARY KEY,
            finished TEXT NOT NULL,  -- ISO 8601, in UTC
            kind TEXT NOT NULL,
            scenario TEXT,
            seed INTEGER NOT NULL,
            aids TEXT NOT NULL  -- separated by spaces
        )""",
        # The files have a table of their own, so that listing games reads none of them.
        """CREATE TABLE game_files (
            game TEXT PRIMARY KEY REFERENCES games ON DELETE CASCADE,
            content BLOB NOT NULL  -- a game file, compressed with zlib
        )""",
        """CREATE TABLE results (
            game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
            seat INTEGER NOT NULL,
            profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
            points INTEGER NOT NULL,
            won INTEGER NOT NULL,
            PRIMARY KEY (game, seat)
        )""",
        "CREATE INDEX results_by_profile ON results (profile)",
        """CREATE TABLE paintings (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
            seat INTEGER NOT NULL,
            number INTEGER NOT NULL,
            profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
            cards TEXT NOT NULL,  -- ids from the bottom, separated by spaces
            points INTEGER NOT NULL,
            ribbons INTEGER NOT NULL,
            favourite INTEGER NOT NULL DEFAULT 0,
            audience_award INTEGER NOT NULL DEFAULT 0,
            picture TEXT NOT NULL  -- JSON: all that a thumbnail needs
        )""",
        "CREATE INDEX paintings_by_game ON paintings (game)",
        "CREATE INDEX paintings_by_profile ON paintings (profile)",
        """CREATE TABLE achievements (
            profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
            id TEXT NOT NULL,
            marks TEXT NOT NULL,  -- separated by spaces
            earned TEXT,
            PRIMARY KEY (profile, id)
        )""",
    ),
    # The column holds the variants that were in play, separated by spaces.
    ("ALTER TABLE games ADD COLUMN variants TEXT NOT NULL DEFAULT ''",),
    (
        # A free painting has no game. SQLite can lift a constraint only by making the table anew.
        """CREATE TABLE new_paintings (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            game TEXT REFERENCES games ON DELETE CASCADE,
            seat INTEGER NOT NULL,
            number INTEGER NOT NULL,
            profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
            cards TEXT NOT NULL,
            points INTEGER NOT NULL,
            ribbons INTEGER NOT NULL,
            favourite INTEGER NOT NULL DEFAULT 0,
            audience_award INTEGER NOT NULL DEFAULT 0,
            picture TEXT NOT NULL,
            frame TEXT NOT NULL DEFAULT 'gilt',
            painted TEXT  -- like games.finished, for a free painting
        )""",
        "INSERT INTO new_paintings SELECT *, 'gilt', NULL FROM paintings",
        "DROP TABLE paintings",
        "ALTER TABLE new_paintings RENAME TO paintings",
        "CREATE INDEX paintings_by_game ON paintings (game)",
        "CREATE INDEX paintings_by_profile ON paintings (profile)",
        # The tables from here on are filled by details.py.
        """CREATE TABLE game_details (
            game TEXT PRIMARY KEY REFERENCES games ON DELETE CASCADE,
            day TEXT,  -- of a daily puzzle
            in_streak INTEGER NOT NULL DEFAULT 0,
            stage INTEGER,
            optimum INTEGER
        )""",
        "CREATE INDEX game_details_by_day ON game_details (day)",
        """CREATE TABLE standings (
            game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
            seat INTEGER NOT NULL,
            profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
            place INTEGER NOT NULL,
            opponents TEXT NOT NULL,  -- a name on each line
            stars TEXT NOT NULL,  -- separated by spaces
            PRIMARY KEY (game, seat)
        )""",
        "CREATE INDEX standings_with_stars ON standings (profile) WHERE stars != ''",
        """CREATE TABLE painted_cards (
            profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
            card TEXT NOT NULL,
            times INTEGER NOT NULL,
            PRIMARY KEY (profile, card)
        )""",
        """CREATE TABLE scoring_totals (
            profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
            kind TEXT NOT NULL,
            card TEXT NOT NULL,
            games INTEGER NOT NULL,
            points INTEGER NOT NULL,
            most INTEGER NOT NULL,
            PRIMARY KEY (profile, kind, card)
        )""",
        """CREATE TABLE duels (
            profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
            rival TEXT NOT NULL,
            won INTEGER NOT NULL,
            drawn INTEGER NOT NULL,
            lost INTEGER NOT NULL,
            PRIMARY KEY (profile, rival)
        )""",
    ),
    (
        # This notes where a deleted profile sat in a game with others.
        """CREATE TABLE vacated_seats (
            game TEXT NOT NULL,
            seat INTEGER NOT NULL,
            PRIMARY KEY (game, seat)
        )""",
    ),
    (
        # These aids count for one player only, besides those of the game.
        "ALTER TABLE results ADD COLUMN own_aids TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE results ADD COLUMN head_start INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE paintings ADD COLUMN title TEXT",  # The painter's own.
    ),
    (
        # These two are for a game against an evenly matched computer.
        "ALTER TABLE standings ADD COLUMN strength INTEGER",
        "ALTER TABLE standings ADD COLUMN margin INTEGER",
        "CREATE INDEX standings_of_bouts ON standings (profile) WHERE strength NOTNULL",
        "CREATE INDEX game_details_by_stage ON game_details (stage) WHERE stage NOTNULL",
        "ALTER TABLE results ADD COLUMN accuracy INTEGER",  # In percent, once it is worked out.
        # A study has a number, or else is a position in one of the profile's games.
        """CREATE TABLE study_log (
            profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
            entry INTEGER NOT NULL,
            study INTEGER NOT NULL,  -- its number, or the steps that the game had
            game TEXT,
            mark TEXT NOT NULL,
            day TEXT NOT NULL,
            rating INTEGER,
            PRIMARY KEY (profile, entry)
        )""",
        "ALTER TABLE results ADD COLUMN searched INTEGER NOT NULL DEFAULT 0",  # For missed stacks.
    ),
]


def is_current(db: Connection) -> bool:
    """Whether no step is outstanding. Records from a newer release are an error."""
    return _version(db) == len(STEPS)


def migrate(db: Connection) -> None:
    """Takes the outstanding steps, within the caller's transaction."""
    if is_current(db):
        return
    # The import is late to keep the launch quick.
    from kunstwerk_qt.storage.records import corrections

    earlier = _version(db)
    for step in STEPS[earlier:]:
        for statement in step:
            db.execute(statement)
    if earlier < corrections.NEEDED_BEFORE:
        corrections.apply(db)
    db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    db.execute(f"PRAGMA user_version = {len(STEPS)}")


def _version(db: Connection) -> int:
    (version,) = db.execute("PRAGMA user_version").fetchone()
    if version > len(STEPS):
        raise RecordsError(RecordsError.NEWER)
    return int(version)
