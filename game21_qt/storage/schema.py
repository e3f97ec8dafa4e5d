"""The database's tables, as the steps that build them. `docs/files.md` describes them."""

import sqlite3

from game21_qt.i18n.message import Message

APPLICATION_ID = 0x47414D45  # "GAME"
PAGE_SIZE = 4096  # Of every database that the game makes. A damaged header may say otherwise.
_MAX_VERSION = 255  # A higher one is damage, and not a later release's.

# Step n takes a database from version n to n + 1. Add steps; never change a released one.
MIGRATIONS: list[tuple[str, ...]] = [
    (
        "CREATE TABLE game (id INTEGER PRIMARY KEY CHECK (id = 1), state TEXT NOT NULL)",
        "CREATE TABLE drills (id INTEGER PRIMARY KEY CHECK (id = 1), progress TEXT NOT NULL)",
        "CREATE TABLE named_tables (id INTEGER PRIMARY KEY, definition TEXT NOT NULL)",
        """CREATE TABLE players (
            id INTEGER PRIMARY KEY,
            name TEXT NOT NULL,
            computer INTEGER NOT NULL,
            bankroll INTEGER NOT NULL  -- After the last stored round.
        )""",
        """CREATE TABLE sittings (
            id INTEGER PRIMARY KEY,
            definition TEXT NOT NULL,
            betting INTEGER NOT NULL,
            started INTEGER NOT NULL,
            ended INTEGER NOT NULL,
            first_round INTEGER NOT NULL,
            last_round INTEGER NOT NULL
        )""",
        """CREATE TABLE totals (
            player INTEGER NOT NULL REFERENCES players,
            sitting INTEGER NOT NULL REFERENCES sittings,
            rounds INTEGER NOT NULL,
            hands INTEGER NOT NULL,
            wins INTEGER NOT NULL,
            losses INTEGER NOT NULL,
            pushes INTEGER NOT NULL,
            naturals INTEGER NOT NULL,
            net INTEGER NOT NULL,
            bought_in INTEGER NOT NULL,
            PRIMARY KEY (player, sitting)
        ) WITHOUT ROWID""",
        """CREATE TABLE rounds (
            id INTEGER PRIMARY KEY,
            sitting INTEGER NOT NULL REFERENCES sittings,
            time INTEGER NOT NULL,
            seats TEXT NOT NULL,
            record TEXT NOT NULL,
            dealer_cards TEXT NOT NULL,
            dealer_total INTEGER NOT NULL
        )""",
        """CREATE TABLE hands (
            id INTEGER PRIMARY KEY,
            round INTEGER NOT NULL REFERENCES rounds,
            player INTEGER NOT NULL REFERENCES players,
            computer INTEGER NOT NULL,
            seat INTEGER NOT NULL,
            number INTEGER NOT NULL,
            cards TEXT NOT NULL,
            total INTEGER NOT NULL,
            outcome TEXT NOT NULL,
            bet INTEGER,  -- Money is NULL at a table without betting.
            insurance INTEGER,
            net INTEGER,
            bankroll INTEGER
        )""",
        "CREATE INDEX hands_of_player ON hands (player, round)",
    ),
    # No table changes, but release 1.0.0 would take the JSON of seven or empty spots for damage.
    (),
    (
        """CREATE TABLE progress (
            id INTEGER PRIMARY KEY,
            player INTEGER NOT NULL,
            topic TEXT NOT NULL,
            record TEXT NOT NULL,
            UNIQUE (player, topic)
        )""",
    ),
]


class DamagedError(sqlite3.DatabaseError):
    """The file is a sound database, but does not hold what Game 21 wrote."""


class NewerError(sqlite3.DatabaseError):
    """The file belongs to a later version of Game 21."""


def version_of(connection: sqlite3.Connection) -> int:
    """Return the schema version, or 0 if empty. Raise unless this program can use the file."""
    application, version, objects = connection.execute(
        "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master)"
        " FROM pragma_application_id, pragma_user_version"
    ).fetchone()
    if (application, version, objects) == (0, 0, 0):
        return 0
    if application != APPLICATION_ID or not 1 <= version <= _MAX_VERSION:
        raise DamagedError(Message("it is not a Game 21 database"))
    if version > len(MIGRATIONS):
        raise NewerError(Message("it was written by a newer version of Game 21"))
    return int(version)


def migrate(connection: sqlite3.Connection) -> None:
    """Bring the database up to date: all the way, or not at all."""
    steps = MIGRATIONS[version_of(connection) :]
    if not steps:
        return
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        for step in steps:
            for statement in step:
                connection.execute(statement)
        connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
