"""How long the solver takes at each built-in table, in processor time on one thread."""

import os
import random
import statistics
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context

from game21_qt.analysis.columns import UP_CARDS, cards_of_column, columns_at
from game21_qt.blackjack.game import Game21
from game21_qt.blackjack.moves import Move
from game21_qt.blackjack.players import NEW_BANKROLL
from game21_qt.blackjack.set_hands import deal_set_cards
from game21_qt.blackjack.tables import TABLES, TableRules
from game21_qt.cards.notation import NamedCard, pick_cards
from game21_qt.jobs import analysis as jobs
from tools.bench.figure import Figure

TABLE = TABLES["vegas-strip"]
DECISIONS = 1000
RUNS, PAIR_RUNS = 5, 2
FACES = {1: "A", **{points: str(points) for points in range(2, 10)}, 10: "K"}


def milliseconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return 1000 * (time.process_time() - start)


def chart_times() -> tuple[float, float]:
    """Time a process's first chart, which also lists the dealer's hands, and the same again."""
    from game21_qt.analysis.basic_strategy import chart_for

    work = partial(chart_for, TABLE.rules)
    return milliseconds(work), milliseconds(work)


def decision_times(table: TableRules) -> list[float]:
    game, times = Game21(table, random.Random(1)), []
    chart = jobs.chart(table.rules)
    while len(times) < DECISIONS:
        game.players[0].bankroll = NEW_BANKROLL
        game.new_hand()
        while game.round and (position := game.round.position):
            times.append(milliseconds(partial(jobs.advice, position, None)))
            game.play(chart.move(position))
    return times


def slowest_pair(table: TableRules) -> float:
    """Return the longest time for any pair against any cards. Nothing takes longer than a pair."""
    game, times = Game21(table, random.Random(1)), []
    jobs.chart(table.rules)
    for shown in (cards for up in columns_at(table.rules) for cards in cards_of_column(up)):
        for pair in UP_CARDS:
            hole = shown[1:] or [3 if 2 in (pair, *shown) else 2]
            names = (NamedCard(FACES[n], None) for n in (pair, shown[0], pair, *hole))
            deal_set_cards(game, pick_cards(list(names), game.shoe.cards))
            if game.round and Move.INSURE in game.round.legal:
                game.play(Move.DECLINE)
            position = game.snapshot().position
            work = partial(jobs.advice, position, None)
            times.append(min(milliseconds(work) for _ in range(PAIR_RUNS)))
    return max(times)


def measure() -> Iterator[Figure]:
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # As in the game's own worker.
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as fresh:
        for table in TABLES.values():
            times = fresh.submit(decision_times, table).result()
            median, worst = statistics.median(times), fresh.submit(slowest_pair, table).result()
            yield Figure(f"{table.title}: a decision, median", median, "ms", at_most=5)
            yield Figure(f"{table.title}: the slowest", max(worst, *times), "ms", at_most=250)
        resplit = TABLE.changed({"resplit_aces": True, "hit_split_aces": True})
        worst = fresh.submit(slowest_pair, resplit).result()
        yield Figure("the slowest resplit, with aces hit and resplit", worst, "ms", at_most=250)
        first, again = min(fresh.submit(chart_times).result() for _ in range(RUNS))
        yield Figure("a whole chart with its edge", first, "ms", at_most=1500)
        yield Figure("the same chart again", again, "ms", at_most=1)
