"""Measures whether a damaged game is whole, and whether a long history slows anything."""

import random
import shutil
import sqlite3
import statistics
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing
from functools import partial
from pathlib import Path

from game21_qt.analysis.advice import Standard
from game21_qt.analysis.basic_strategy import chart_for
from game21_qt.blackjack.game import Game21
from game21_qt.storage.database import FILE_NAME
from game21_qt.storage.history import read_history
from game21_qt.storage.recording import Occupant, PlayedRound, add_round
from game21_qt.storage.review import ReviewRequest, review_history
from game21_qt.storage.salvage import salvage
from game21_qt.storage.store import Store
from tests.storage.damaging import SoundHistory, damage_and_check
from tests.storage.playing import command, play_rounds, stored_game
from tests.storage.stored import finished
from tools.bench.figure import Figure
from tools.bench.in_window import in_window, open_window, wait
from tools.bench.startup import first_frames, game_in

DAMAGES = 500
ROUNDS = 100_000
ROUNDS_IN_A_SITTING = 100
MOVES = 3000
MISTAKES = 0.1  # The share of moves that are made at random, and not by the chart.


def fill(folder: Path) -> None:
    """Store a history of `ROUNDS`. Playing each would take minutes, so a few are repeated."""
    game, rng, played = stored_game(folder, rounds=1), random.Random(1), []
    while len(played) < 2000:
        if game.in_play and rng.random() > MISTAKES:
            game.play(chart_for(game.table.rules).move(game.round.position))
        else:
            command(game, rng)
        if game.round and game.round.finished and game.round not in played[-1:]:
            played.append(game.round)
    you, now = (Occupant(1, "You", computer=False),), int(time.time()) - 100 * ROUNDS
    with closing(sqlite3.connect(folder / FILE_NAME)) as connection, connection:
        for number in range(ROUNDS):
            now += 20 if number % ROUNDS_IN_A_SITTING else 7200
            add_round(connection, PlayedRound(now, game.table, you, played[number % len(played)]))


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


def open_history(folder: Path, database: str) -> list[float]:
    """Return the milliseconds until History's lists are painted, and until its plot is."""
    from PySide6.QtCore import QEventLoop

    shutil.copy(database, folder / FILE_NAME)
    window = open_window(folder, speed="none", sound=False)
    wait(window, 500)
    start, times = time.perf_counter(), []
    window.shell.pages.open("history")
    history = window.shell.pages.widget("history")
    for signal in (history.loaded, history.ui.plot.drawn):
        loop = QEventLoop()
        signal.connect(loop.quit)
        loop.exec()
        history.repaint()
        times.append(1000 * (time.perf_counter() - start))
    if not history.hands.rowCount():
        raise SystemExit("The History page showed no hands.")
    return times


def open_review(folder: Path, source: str) -> list[float]:
    """Return the milliseconds to paint a kept review: on opening, for all time, and again."""
    from PySide6.QtCore import QEventLoop

    shutil.copytree(source, folder, dirs_exist_ok=True)
    window, times = open_window(folder, speed="none", sound=False), []
    pages = window.shell.pages

    def choose_all_time() -> None:
        sittings = pages.widget("review").ui.sittings
        sittings.setCurrentIndex(sittings.model().index(0))

    open_page = partial(pages.open, "review")
    for step in (open_page, choose_all_time, open_page):
        if step is open_page:
            window.shell.show_felt()
        wait(window, 2000)
        start, loop = time.perf_counter(), QEventLoop()
        step()
        pages.widget("review").loaded.connect(loop.quit)
        loop.exec()
        window.repaint()
        times.append(1000 * (time.perf_counter() - start))
    if pages.widget("review").review.rounds < ROUNDS:
        raise SystemExit("The Review page left rounds out.")
    return times


def measure_review(database: Path) -> Iterator[Figure]:
    def seconds(sitting: int | None) -> float:
        start = time.perf_counter()
        finished(review_history(database, ReviewRequest(1, sitting, Standard.CHART)))
        return time.perf_counter() - start

    yield Figure("grading all time by the chart, the first time", seconds(None), "s")
    with closing(Store(database.parent)) as store:
        play_rounds(store, store.load_game(random.Random(3)), 10)
    yield Figure("the same, after ten more rounds", seconds(None), "s")
    with read_history(database) as history:
        seconds(history.sittings(1)[0].id)
    runs = [in_window(open_review, str(database.parent)) for _ in range(5)]
    steps = ("Review, opened in a new run", "choosing all time there", "opening that again")
    for step, times in zip(steps, zip(*runs, strict=True), strict=True):
        yield Figure(step, statistics.median(times), "ms", at_most=300)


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
        fill(long)
        database = long / FILE_NAME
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

        runs = [in_window(open_history, str(database)) for _ in range(5)]
        lists, plot = map(statistics.median, zip(*runs, strict=True))
        yield Figure("History, until its lists show", lists, "ms", at_most=300)
        yield Figure("History, until its plot shows", plot, "ms")
        yield from measure_review(database)
        yield from measure_salvage(Path(scratch), database)
