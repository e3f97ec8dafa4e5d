"""Looks at what a Store has written, for the tests of its failures."""

import random
import sqlite3
from contextlib import closing

from game21_qt.blackjack.tables import TABLES, TableRules
from game21_qt.storage.history import read_history

MINE = TableRules("Mine", TABLES["downtown"].rules)


def sql(path, statement, *values):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(statement, values).fetchall()


def load(store):
    return store.load_game(random.Random(0))


def rounds_in(path):
    with read_history(path) as history:
        return [each.record for each in history.rounds(1)]


def set_aside_by(store):
    (notice,) = store.take_notices()
    (kept,) = (each for each in store.path.parent.glob("*damaged*.sqlite3") if str(each) in notice)
    return kept
