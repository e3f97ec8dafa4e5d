"""The simulator's speed with six decks, its wait for first figures, its memory and its accuracy."""

import csv
import os
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

import psutil

from game21_qt.blackjack.counting import Counting
from game21_qt.blackjack.ramp import parse_ramp
from game21_qt.blackjack.tables import TABLES
from game21_qt.jobs.simulation import Simulation, core_count
from game21_qt.simulation.cache import cached_kernel, cached_strategy
from game21_qt.simulation.kernel_runner import KernelRunner
from game21_qt.simulation.plan import SimulationPlan
from game21_qt.simulation.results import SimulationResults
from game21_qt.simulation.tally import CHUNK
from tools.bench.figure import Figure

TABLE = TABLES["vegas-strip"]
FLAT = SimulationPlan(TABLE, 50_000_000, seed=1)
COUNTED = FLAT._replace(counting=Counting(), ramp=parse_ramp("1:1,2:4,3:8"))
SPANISH = FLAT._replace(table=TABLES["spanish-21"])
SEATINGS = {
    "one spot, flat": FLAT,
    "one spot, with a count and a ramp": COUNTED,
    "two spots, sitting out below 0": COUNTED._replace(spots=2, sit_out_below=0),
    "one spot and six other players": COUNTED._replace(others=6),
    "seven spots": COUNTED._replace(spots=7),
    "Spanish 21, flat": SPANISH,
    "Spanish 21, with a count": SPANISH._replace(counting=Counting()),
}
SEATING_RUNS = 40
RUNS, SPEED_RUNS = 3, 7
# Millions of rounds a second by hhoppe/blackjack, at this table on one core of the machine that
# `docs/performance.md` names. On another machine, measure it and set the variable.
PEER = float(os.environ.get("GAME21_PEER_SPEED", "3.7"))
EDGES = Path(__file__).parents[2] / "tests" / "data" / "edges.csv"


def speeds(plan: SimulationPlan, cache: Path) -> list[float]:
    """Return the best millions of rounds a second, by the clock, on one core and on two.

    They take turns, so that a busy spell slows both alike.
    """
    best = dict.fromkeys(range(1, min(2, core_count()) + 1), 0.0)
    for _ in range(SPEED_RUNS):
        for workers in best:
            run = Simulation(plan._replace(rounds=plan.rounds * workers), cache, workers).wait()
            best[workers] = max(best[workers], run.rounds / run.seconds / 1e6)
    return list(best.values())


def wait_for_figures(plan: SimulationPlan, cache: Path) -> float:
    start = time.perf_counter()
    with Simulation(plan, cache) as simulation:
        while not simulation.poll():
            time.sleep(0.01)
        return time.perf_counter() - start


def memory_growth(cache: Path) -> float:
    """Return the megabytes that all processes gain from a run's first tenth to its last."""
    plan, this, megabytes = COUNTED._replace(rounds=10**9), psutil.Process(), []

    def note(results: SimulationResults) -> None:
        if 0.1 < results.rounds / plan.rounds < 0.95:
            megabytes.append(sum(each.memory_info().rss for each in (this, *this.children())) / 1e6)

    Simulation(plan, cache).wait(note)
    return megabytes[-1] - megabytes[0]


def starting() -> Iterator[Figure]:
    for name, plan in (("flat", FLAT), ("with a count", COUNTED)):
        cold, warm = [], []
        for _ in range(RUNS):
            with tempfile.TemporaryDirectory() as folder:
                cold.append(wait_for_figures(plan, Path(folder)))
                warm.append(wait_for_figures(plan, Path(folder)))
        yield Figure(f"first figures ever, {name}", min(cold), "s", at_most=5)
        yield Figure(f"first figures after that, {name}", min(warm), "s", at_most=2)


def running(cache: Path) -> Iterator[Figure]:
    for name, plan, target in (("flat", FLAT, 3), ("with a count and a ramp", COUNTED, 2)):
        one, *two = speeds(plan, cache)
        yield Figure(f"one core, {name}", one, "M/s")
        yield Figure(f"  against hhoppe/blackjack's {PEER}", one / PEER, "×", at_least=target)
        if two:
            yield Figure("  two cores against one", two[0] / one, "×", at_least=1.8)
    yield Figure("memory growth over a billion rounds", memory_growth(cache), "MB", at_most=1)


def seatings(cache: Path) -> Iterator[Figure]:
    """Time the kernel alone, by the processor's time, on the quickest of some chunks."""
    runners = {}
    for name, plan in SEATINGS.items():
        strategy = cached_strategy(plan.table.rules, plan.strategy, cache)
        runners[name] = KernelRunner(plan, strategy, cached_kernel(plan.table.rules, cache))
    seconds = dict.fromkeys(runners, float("inf"))
    for chunk in range(SEATING_RUNS):
        for name, runner in runners.items():
            start = time.process_time()
            runner.play_chunks([chunk])
            seconds[name] = min(seconds[name], time.process_time() - start)
    for name, best in seconds.items():
        yield Figure(f"the kernel, {name}", CHUNK / best / 1e6, "M/s")


def accuracy(cache: Path) -> Iterator[Figure]:
    """Compare edges with the figures that `tests/simulation/test_reference.py` credits."""
    plan = SimulationPlan(TABLE.changed({"surrender": False}), 10**9, seed=1)
    results = Simulation(plan, cache).wait()
    yield Figure("house edge of six decks, in hundredths of 1%", 1e4 * results.house_edge)
    yield Figure("  off the published 42.6 by", errors_off(results, 0.00426), "s.e.", at_most=3)
    yield Figure("  deviation off 1.154, in thousandths", 1e3 * abs(results.sd - 1.154), at_most=1)
    misses = []
    for seed, row in enumerate(csv.DictReader(EDGES.read_text("utf-8").splitlines())):
        if row["edge_chart"]:
            rules = {key: value for key, value in row.items() if key in TABLE.rules.as_dict()}
            plan = SimulationPlan(TABLE.changed(rules | {"penetration": 0}), 200_000_000, seed=seed)
            misses.append(errors_off(Simulation(plan, cache).wait(), float(row["edge_chart"])))
    yield Figure(f"worst of {len(misses)} edges off a fresh shoe", max(misses), "s.e.", at_most=3.5)


def errors_off(results: SimulationResults, edge: float) -> float:
    assert results.standard_error
    return abs(results.house_edge - edge) / results.standard_error


def measure() -> Iterator[Figure]:
    yield from starting()
    with tempfile.TemporaryDirectory() as folder:
        yield from running(Path(folder))
        yield from seatings(Path(folder))
        yield from accuracy(Path(folder))
