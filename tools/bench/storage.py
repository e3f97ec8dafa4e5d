"""Measures whether a damaged game is whole, and whether a long history slows anything."""

import random
import statistics
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from game21_qt.blackjack.game import Game21
from game21_qt.storage.salvage import salvage
from game21_qt.storage.store import Store
from tests.storage.damaging import SoundHistory, damage_and_check
from tests.storage.playing import command, stored_game
from tools.bench.figure import Figure
from tools.bench.long_history import ROUNDS, fill
from tools.bench.startup import first_frames, game_in

DAMAGES = 500
MOVES = 3000


def save_times(folder: Path) -> list[float]:
    store, rng, times = Store(folder), random.Random(2), []
    game = store.load_game(rng) or Game21()
    for _ in range(MOVES):
        events = command(game, rng)
        start = time.perf_counter()
        store.save(game, events)
        times.append(1000 * (time.perf_counter() - start))
    store.close()
    if notices := store.take_notices():
        raise SystemExit(notices[0])
    return times


def measure_salvage(scratch: Path, database: Path) -> Iterator[Figure]:
    sound = SoundHistory(scratch / "sound")
    for seed in range(DAMAGES):
        (folder := scratch / f"damaged-{seed}").mkdir()
        damage_and_check(sound, folder, seed)  # It raises if a sound round is lost.
    yield Figure("damaged files that cost only the damaged rounds", DAMAGES, at_least=DAMAGES)

    with closing(Store(database.parent)) as store:
        start, batches = time.perf_counter(), []
        store.report_damage()
        yield Figure("setting a damaged file aside", 1000 * (time.perf_counter() - start), "ms")
        for batch in salvage(store.salvage_files):
            before = time.perf_counter()
            store.add_salvaged(batch)
            batches.append(1000 * (time.perf_counter() - before))
        yield Figure("salvaging all of its rounds", time.perf_counter() - start, "s")
    yield Figure("saving a batch of them, median", statistics.median(batches), "ms")
    yield Figure("saving a batch of them, slowest", max(batches), "ms")


def measure() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as scratch:
        empty, short, long = (Path(scratch, name) for name in "abc")
        database = fill(long)
        yield Figure(f"size of {ROUNDS:,} rounds", database.stat().st_size / 1e6, "MB")
        stored_game(short, rounds=1)  # The same game, so that the same felt is drawn.
        fresh, few, many = first_frames(game_in(empty), game_in(short), game_in(long))
        yield Figure("first frame, from an empty folder", fresh, "ms")
        yield Figure("first frame, with one stored round", few, "ms")
        yield Figure(f"first frame, with {ROUNDS:,}", many, "ms")
        yield Figure("the long history over the short one", many / few, "×", at_most=1.1)

        times = save_times(long)
        yield Figure("saving a move, median", statistics.median(times), "ms", at_most=5)
        slow = statistics.quantiles(times, n=100)[-1]
        yield Figure("saving a move, 99th percentile", slow, "ms", at_most=5)
        yield Figure("saving a move, slowest", max(times), "ms")
        yield from measure_salvage(Path(scratch), database)
