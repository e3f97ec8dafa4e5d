"""Kills a real process as it plays all three games, and checks what it leaves. Also run by `bench`.

Run as a module, this is that process. It prints a dot for each command that has been saved.
"""

import random
import sys
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from game21_qt import Game21
from game21_qt.storage import codec
from game21_qt.storage.progress import PlayerProgress
from game21_qt.storage.store import Store
from tests.games.playing import RECORDS, command, open_game, reloaded
from tests.storage.killing import run_and_kill


def load(store):
    progress = PlayerProgress(store, 1)
    own = store.load_game(random.Random()) or Game21(rng=random.Random(0))
    return own, {name: progress.get(shape) for name, shape in RECORDS.items()}


def commands(own, records, seed):
    """Play on in the same way for the same seed, and yield each record that has changed."""
    rng = random.Random(seed)
    games = [open_game(name, record, own, rng) for name, record in records.items()]
    while True:
        command(game := rng.choice(games), rng)
        yield game.record


def play_for_ever(folder, seed):
    print(end="!", flush=True)
    store = Store(folder)
    own, records = load(store)
    for record in commands(own, records, seed):
        PlayerProgress(store, 1).save(record, own)
        print(end=".", flush=True)


def kill_and_check(folder, kills, seed=0):
    """Kill the games so many times. Gives the number of commands that were saved in all."""
    rng, total, (own, records) = random.Random(seed), 0, _stored(folder)
    for turn in range(kills):
        acknowledged = run_and_kill(__name__, folder, turn, rng)
        twin, found = commands(own, records, turn), _stored(folder)
        for _ in range(acknowledged):
            next(twin)
        if _state(*found) != _state(own, records):  # Killed between the commit and the dot?
            next(twin)
            assert _state(*found) == _state(own, records)
        total, (own, records) = total + acknowledged, found
    return total


def _stored(folder):
    with closing(Store(folder)) as store:
        found = load(store)
        assert store.take_notices() == []
    return found


def _state(own, records):
    records = {name: reloaded(record) for name, record in records.items()}
    records["poker"].session = replace(records["poker"].session, ended=0)  # It is the clock's.
    return codec.game_to_text(own), records


if __name__ == "__main__":
    play_for_ever(Path(sys.argv[1]), int(sys.argv[2]))
