"""How long the solver takes with six decks, in processor time on one thread."""

import os
import random
import statistics
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context

from game21_qt.analysis.columns import UP_CARDS
from game21_qt.blackjack.composition import full_counts, without
from game21_qt.blackjack.game import Game21
from game21_qt.blackjack.moves import Move
from game21_qt.blackjack.position import Position
from game21_qt.blackjack.tables import TABLES
from game21_qt.jobs import analysis as jobs
from tools.bench.figure import Figure

TABLE = TABLES["vegas-strip"]
DECISIONS = 1000
RUNS = 5


def milliseconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return 1000 * (time.process_time() - start)


def chart_times() -> tuple[float, float]:
    """Time a process's first chart, which also lists the dealer's hands, and the same again."""
    from game21_qt.analysis.basic_strategy import chart_for

    work = partial(chart_for, TABLE.rules)
    return milliseconds(work), milliseconds(work)


def decision_times() -> list[float]:
    game, times = Game21(TABLE, random.Random(1)), []
    chart = jobs.chart(TABLE.rules)
    while len(times) < DECISIONS:
        game.new_hand()
        while game.round and (position := game.round.position):
            times.append(milliseconds(partial(jobs.advice, position, None)))
            game.play(chart.move(position))
    return times


def slowest_split() -> float:
    """Return the longest time for any pair and up card, with aces hit and resplit."""
    rules = TABLE.rules.changed({"resplit_aces": True, "hit_split_aces": True})
    legal, times = (Move.HIT, Move.STAND, Move.DOUBLE, Move.SPLIT, Move.SURRENDER), []
    for pair in UP_CARDS:
        for up in UP_CARDS:
            unseen = without(full_counts(rules.decks), (pair, pair, up))
            position = Position(rules, (pair, pair), up, unseen, legal, 1, spare_hands=3)
            times.append(
                min(milliseconds(partial(jobs.advice, position, None)) for _ in range(RUNS))
            )
    return max(times)


def measure() -> Iterator[Figure]:
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # As in the game's own worker.
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as fresh:
        times = fresh.submit(decision_times).result()
        yield Figure("a decision in real play, median", statistics.median(times), "ms", at_most=5)
        slow = statistics.quantiles(times, n=100)[-1]
        yield Figure("a decision in real play, 99th percentile", slow, "ms")
        yield Figure("the slowest resplit", fresh.submit(slowest_split).result(), "ms", at_most=250)
        first, again = min(fresh.submit(chart_times).result() for _ in range(RUNS))
        yield Figure("a whole chart with its edge", first, "ms", at_most=1500)
        yield Figure("the same chart again", again, "ms", at_most=1)
