"""Looks at what a Store has written, for the tests of its failures."""

import random
import sqlite3
from contextlib import closing

from game21_qt.blackjack.tables import TABLES, TableRules
from game21_qt.storage.history import read_history
from game21_qt.storage.salvage import salvage

MINE = TableRules("Mine", TABLES["downtown"].rules)


def sql(path, statement, *values):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(statement, values).fetchall()


def load(store):
    return store.load_game(random.Random(0))


def rounds_in(path):
    with read_history(path) as history:
        return [each.record for each in history.decode_rounds(history.round_rows(1))]


def finished(job, each=lambda _: None):
    """What a generator returns. `each` is given all that it yields."""
    while True:
        try:
            value = next(job)
        except StopIteration as end:
            return end.value
        each(value)


def run_salvage(store):
    """Do what the window does with a damaged file. Gives the file, as set aside, and the notice."""
    *_, kept = files = store.salvage_files
    added = []
    report = finished(salvage(files), lambda batch: added.append(store.add_salvaged(batch)))
    assert all(added)
    store.finish_salvage(report)
    notice = " ".join(store.take_notices())
    assert str(kept) in notice and not store.salvage_files
    return kept, notice


def whole_history(path):
    """Every hand, by its round and without its id, and each player's sittings."""
    rounds = {}
    with read_history(path) as history:
        for hand in history.every_hand():
            rounds.setdefault(hand.round, []).append(hand[1:])
        return rounds, {each: history.sittings(each.id) for each in history.players()}
