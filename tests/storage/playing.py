"""Plays through a Store as the window does, for tests and the benchmark."""

import random
import sqlite3
from contextlib import closing

from game21_qt import Game21
from game21_qt.storage.store import Store
from tests.strategies import random_move


class Clock:
    def __init__(self, now=1_750_000_000):
        self.now = now

    def __call__(self):
        return self.now


def command(game, rng):
    """The next thing that a player might do. Returns its events."""
    if game.in_play:
        return game.play(random_move(game, rng))
    return game.buy_in() if game.deal_refusal() else game.new_hand()


def play_rounds(store, game, count, rng=None):
    """Save after every command. Returns the records of the rounds."""
    rng, records = rng or random.Random(0), []
    while len(records) < count:
        before = game.round if not game.in_play else None
        store.save(game, command(game, rng))
        if game.round is not before and not game.in_play:
            records.append(game.round.record)
    return records


def play_script(store, game, moves=""):
    store.save(game, game.new_hand())
    for move in moves.split():
        store.save(game, game.play(move))


def stored_game(folder, rounds=5, table="vegas-strip"):
    """Leave a closed store of some rounds in `folder`, and give the game as it ended."""
    store, game = Store(folder), Game21(table, random.Random(1))
    play_rounds(store, game, rounds)
    store.close()
    return game


def whole_state(game):
    """All that a saved game must bring back, in a form that can be compared."""
    shoe = game.shoe
    return (
        (game.table, game.next_table, game.players, game.away),
        (shoe.cards, shoe.discards, shoe.top),
        (game.round and game.round.record, game.snapshot()),
    )


def spoil_table(path, name):
    """Overwrite the first page of one table in a closed database."""
    with closing(sqlite3.connect(path)) as connection:
        query = "SELECT rootpage, page_size FROM sqlite_master, pragma_page_size WHERE name = ?"
        page, size = connection.execute(query, (name,)).fetchone() or (1, 4096)  # sqlite_master
    with path.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"\xff" * size)
