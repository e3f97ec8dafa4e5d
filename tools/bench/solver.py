"""How long the solver takes at each built-in table, in processor time on one thread."""

import compileall
import os
import random
import statistics
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial
from importlib import import_module
from multiprocessing import get_context
from pathlib import Path
from typing import NamedTuple

import game21_qt
from game21_qt.analysis.columns import UP_CARDS, cards_of_column, columns_at
from game21_qt.blackjack.game import Game21
from game21_qt.blackjack.moves import Move
from game21_qt.blackjack.players import NEW_BANKROLL
from game21_qt.blackjack.rule_values import VariantName
from game21_qt.blackjack.set_hands import deal_set_cards
from game21_qt.blackjack.tables import TABLES, TableRules
from game21_qt.cards.notation import NamedCard, pick_cards
from game21_qt.jobs import analysis as jobs
from tools.bench.figure import Figure
from tools.bench.peer_analyzer import HOW_TO_SUPPLY, peer_chart, peer_program

TABLE = TABLES["vegas-strip"]
DECISIONS = 1000
RUNS, PAIR_RUNS = 15, 2
FACES = {1: "A", **{points: str(points) for points in range(2, 10)}, 10: "K"}


def milliseconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return 1000 * (time.process_time() - start)


class ChartRun(NamedTuple):
    """A new process's first chart. Times are in ms."""

    first: float  # With importing the solver, and so with every table that it builds.
    again: float
    with_numpy: float  # `first`, and importing NumPy.
    house_edge: float


def chart_run() -> ChartRun:
    numpy = milliseconds(partial(import_module, "numpy"))
    work = partial(jobs.chart, TABLE.rules)
    first = milliseconds(work)
    return ChartRun(first, milliseconds(work), numpy + first, work().house_edge)


def peak_memory() -> float:
    """Return the most that this process holds in MB, after a chart and its slowest decisions."""
    slowest_pair(TABLE)
    return int(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]) / 1024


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


def chart_figures(fresh: Executor) -> Iterator[Figure]:
    """Time a chart in new processes, in turns with the peer's if it is there."""
    program, ours, peers = peer_program(), [], []
    for _ in range(RUNS):
        ours.append(fresh.submit(chart_run).result())
        if program:
            peers.append(fresh.submit(peer_chart, program, TABLE.rules).result())
    median = ChartRun(*map(statistics.median, zip(*ours, strict=True)))
    yield Figure("a whole chart with its edge", median.first, "ms", at_most=1500)
    yield Figure("  with importing NumPy too", median.with_numpy, "ms")
    yield Figure("the same chart again", median.again, "ms", at_most=1)
    if not program:
        print(f"  Against Eric Farmer's analyzer: NOT MEASURED. {HOW_TO_SUPPLY}", flush=True)
        return
    peer, edge = map(statistics.median, zip(*peers, strict=True))
    yield Figure("Eric Farmer's analyzer, for the same chart", peer, "ms")
    yield Figure("  our speed against it", peer / median.first, "×", at_least=5)
    yield Figure("  the two edges differ by", 1e9 * abs(edge - median.house_edge), "e-9", at_most=1)


def measure() -> Iterator[Figure]:
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # As in the game's own worker.
    compileall.compile_dir(Path(game21_qt.__file__).parent, quiet=1)  # As an installer does.
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as fresh:
        for table in TABLES.values():
            times = fresh.submit(decision_times, table).result()
            median, worst = statistics.median(times), fresh.submit(slowest_pair, table).result()
            limit = 16 if table.rules.variant is VariantName.CLASSIC else 250
            yield Figure(f"{table.title}: a decision, median", median, "ms", at_most=5)
            yield Figure(f"{table.title}: the slowest", max(worst, *times), "ms", at_most=limit)
        resplit = TABLE.changed({"resplit_aces": True, "hit_split_aces": True, "hit_soft_17": True})
        worst = fresh.submit(slowest_pair, resplit).result()
        yield Figure("the slowest, with soft 17 and split aces hit", worst, "ms", at_most=16)
        yield Figure(
            "the solver's process, at its largest", fresh.submit(peak_memory).result(), "MB"
        )
        yield from chart_figures(fresh)
