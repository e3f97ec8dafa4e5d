"""The simulator's speed with six decks, its wait for first figures, its memory and its accuracy."""

import csv
import multiprocessing
import statistics
import tempfile
import time
from collections.abc import Iterator
from operator import truediv
from pathlib import Path

import psutil

from game21_qt.blackjack.counting import Counting
from game21_qt.blackjack.ramp import parse_ramp
from game21_qt.blackjack.tables import TABLES
from game21_qt.jobs.simulation import Simulation, core_count
from game21_qt.simulation.cache import cached_code, cached_strategy
from game21_qt.simulation.kernel_runner import KernelRunner
from game21_qt.simulation.machine_code import Kernel
from game21_qt.simulation.plan import SimulationPlan
from game21_qt.simulation.results import SimulationResults
from tools.bench.figure import Figure
from tools.bench.peer_simulator import HOW_TO_SUPPLY, peer_simulator

TABLE = TABLES["vegas-strip"]
FLAT = SimulationPlan(TABLE, 50_000_000, seed=1)
COUNTED = FLAT._replace(counting=Counting(), ramp=parse_ramp("1:1,2:4,3:8"))
SPANISH = FLAT._replace(table=TABLES["spanish-21"])
BETS = {"flat": FLAT, "with a count and a ramp": COUNTED}
PEER_TARGETS = {"flat": 6, "with a count and a ramp": 5.5}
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
PEER_TURNS, PEER_ROUNDS, OWN_CHUNKS = 15, 5_000_000, 60  # Each turn takes about a second.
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


def runner_for(plan: SimulationPlan, cache: Path) -> KernelRunner:
    strategy = cached_strategy(plan.table.rules, plan.strategy, cache)
    return KernelRunner(plan, strategy, Kernel(cached_code(plan.table.rules, cache)))


def kernel_speed(runner: KernelRunner, chunks: range) -> float:
    """Return the millions of rounds in a second of processor time, shuffles and sums included."""
    start = time.process_time()
    tally = runner.play_chunks(chunks)
    return sum(tally.rounds) / (time.process_time() - start) / 1e6


def memory(cache: Path) -> Iterator[Figure]:
    """Measure a long run's processes in its first tenth and its last, and look for them after."""
    plan, this = COUNTED._replace(rounds=10**9), psutil.Process()
    totals: list[float] = []
    workers = {}

    def note(results: SimulationResults) -> None:
        if 0.1 < results.rounds / plan.rounds < 0.95:
            totals.append(sum(each.memory_info().rss for each in (this, *this.children())) / 1e6)
            for child in multiprocessing.active_children():
                if child.pid not in workers:
                    workers[child.pid] = psutil.Process(child.pid).memory_full_info()

    Simulation(plan, cache).wait(note)
    yield Figure("memory growth over a billion rounds", totals[-1] - totals[0], "MB", at_most=1)
    for name, field in (
        (f"memory of each of {len(workers)} workers, resident", "rss"),
        ("  with shared pages divided (PSS)", "pss"),
        ("  its own pages alone", "uss"),
    ):
        yield Figure(name, max(getattr(each, field) for each in workers.values()) / 1e6, "MB")
    yield Figure("workers left after the run", sum(map(psutil.pid_exists, workers)), at_most=0)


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
    for name, plan in BETS.items():
        one, *two = speeds(plan, cache)
        yield Figure(f"one core, {name}", one, "M/s")
        if two:
            yield Figure("  two cores against one", two[0] / one, "×", at_least=1.8)


def against_peer(cache: Path) -> Iterator[Figure]:
    """Time the peer and us in turns, on one thread and by processor time, and take medians."""
    with peer_simulator() as peer:
        if not peer:
            print(f"  Against hhoppe/blackjack: NOT MEASURED. {HOW_TO_SUPPLY}", flush=True)
            return
        runners = {name: runner_for(plan, cache) for name, plan in BETS.items()}
        theirs: list[float] = []
        ours: dict[str, list[float]] = {name: [] for name in runners}
        for _ in range(PEER_TURNS):
            run = peer(PEER_ROUNDS)
            theirs.append(run.speed / 1e6)
            for name, runner in runners.items():
                ours[name].append(kernel_speed(runner, range(OWN_CHUNKS)))
    yield Figure("hhoppe/blackjack, flat", statistics.median(theirs), "M/s")
    # A check that it was given our rules, though only a gross slip would show.
    flat = SimulationResults(FLAT, runners["flat"].play_chunks(range(OWN_CHUNKS)), 0)
    error = flat.sd * (1 / PEER_ROUNDS + 1 / flat.rounds) ** 0.5
    off = abs(run.house_edge - flat.house_edge) / error
    yield Figure("  its house edge off ours by", off, "s.e.", at_most=3)
    for name, own in ours.items():
        yield Figure(f"ours in turns with it, {name}", statistics.median(own), "M/s")
        ratio = statistics.median(map(truediv, own, theirs))
        yield Figure("  against hhoppe/blackjack", ratio, "×", at_least=PEER_TARGETS[name])


def seatings(cache: Path) -> Iterator[Figure]:
    """Time the kernel alone, by the processor's time, on the quickest of some chunks."""
    runners = {name: runner_for(plan, cache) for name, plan in SEATINGS.items()}
    best = dict.fromkeys(runners, 0.0)
    for chunk in range(SEATING_RUNS):
        for name, runner in runners.items():
            best[name] = max(best[name], kernel_speed(runner, range(chunk, chunk + 1)))
    for name, speed in best.items():
        yield Figure(f"the kernel, {name}", speed, "M/s")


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
        # Memory comes early: once this process has loaded LLVM, it shares the workers' pages.
        for section in (running, memory, against_peer, seatings, accuracy):
            yield from section(Path(folder))
