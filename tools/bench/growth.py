"""Whether time and memory grow faster than the work, from 100,000 stored rounds to a million."""

import multiprocessing
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from functools import partial
from pathlib import Path

from game21_qt.storage.export import open_export, write_export
from game21_qt.storage.history import read_history
from game21_qt.storage.salvage import salvage
from game21_qt.storage.series import read_series
from game21_qt.storage.store import Store
from tests.storage.stored import finished
from tools.bench import long_history
from tools.bench.figure import Figure
from tools.bench.pages import ALL_TIME, opening_of, page_names, peak_megabytes
from tools.bench.startup import first_frames, game_in
from tools.bench.storage import save_times

SIZES = (100_000, 1_000_000)
SMALL_SITTING = 10
# Of the larger history's figure over the smaller one's, with room for the machine's noise.
LINEAR, CONSTANT, MEMORY = 12, 1.5, 1.1
_READ_THE_HISTORY = ("history", "review", ALL_TIME, "progress", "leaving")

# How many sittings so many rounds are in. The last has all that the small ones leave.
SHAPES: dict[str, Callable[[int], int]] = {
    "small sittings": lambda rounds: rounds // SMALL_SITTING,
    "one sitting": lambda rounds: 1,
}


def _compare(name: str, values: list[float], unit: str, at_most: float) -> Iterator[Figure]:
    short, long = values
    yield Figure(f"{name}: {short:,.1f} and {long:,.1f} {unit}", long / short, "×", at_most=at_most)


def _fill(scratch: str, sittings: Callable[[int], int]) -> list[Path]:
    return [
        long_history.fill(Path(scratch, str(rounds)), rounds, sittings(rounds), SMALL_SITTING)
        for rounds in SIZES
    ]


def _measure_pages(folders: list[Path], names: list[str]) -> Iterator[Figure]:
    for name in names:
        openings = [opening_of(name, folder, runs=1) for folder in folders]
        yield from _compare(f"{name}, painted", [each.painted for each in openings], "ms", LINEAR)
        yield from _compare("  longest block", [each.blocked for each in openings], "ms", LINEAR)
        yield from _compare("  memory", [each.megabytes for each in openings], "MB", MEMORY)


def _measure_play(folders: list[Path]) -> Iterator[Figure]:
    yield from _compare("first frame", first_frames(*map(game_in, folders)), "ms", CONSTANT)
    saves = [1000 * statistics.median(save_times(folder)) for folder in folders]
    yield from _compare("saving a move", saves, "µs", CONSTANT)


def export(ending: str, database: Path) -> None:
    output = database.with_name(f"export.{ending}")
    with read_history(database) as history, open_export(output, ending, database) as file:
        history.check()
        assert write_export(history, file, ending).written >= long_history.ROUNDS
    output.unlink()


def set_aside(database: Path) -> None:
    """Do the part of a salvage for which the window waits."""
    with closing(Store(database.parent)) as store:
        store.report_damage()


def recover(database: Path) -> None:
    with closing(Store(database.parent)) as store:
        report = finished(salvage(store.salvage_files), store.add_salvaged)
    assert report.recovered >= long_history.ROUNDS and not report.lost


def plot(database: Path) -> None:
    with read_history(database) as history:
        assert read_series(history, database.parent, 1).hands[-1] >= long_history.ROUNDS


def update_grades(database: Path) -> None:
    """Add ten rounds to Review, Progress and History's plot, again and again."""
    for _ in range(20):
        long_history.play_more(database.parent)
        for grade in (*long_history.GRADINGS.values(), plot):
            grade(database)


def _cost(job: Callable[[Path], None], database: Path) -> tuple[float, float]:
    start = time.process_time()
    job(database)
    return time.process_time() - start, peak_megabytes()


def _measure_job(
    name: str, job: Callable[[Path], None], databases: list[Path], at_most: float = LINEAR
) -> Iterator[Figure]:
    """Run a job on each history at once, in new processes. The times are the processor's."""
    context = multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(mp_context=context, max_tasks_per_child=1) as pool:
        costs = list(pool.map(_cost, [job] * len(databases), databases))
    yield from _compare(name, [seconds for seconds, _ in costs], "s", at_most)
    yield from _compare("  memory", [megabytes for _, megabytes in costs], "MB", MEMORY)


def measure_shapes() -> Iterator[Figure]:
    for shape, sittings in SHAPES.items():
        print(f" {shape}, with nothing graded", flush=True)
        with tempfile.TemporaryDirectory() as scratch:
            folders = [database.parent for database in _fill(scratch, sittings)]
            yield from _measure_pages(folders, list(_READ_THE_HISTORY))


def measure_long_work() -> Iterator[Figure]:
    print(" half in small sittings, and half in one", flush=True)
    with tempfile.TemporaryDirectory() as scratch:
        databases = _fill(scratch, lambda rounds: rounds // SMALL_SITTING // 2)
        folders = [database.parent for database in databases]
        yield from _measure_job("grading", long_history.grade_for_review, databases)
        yield from _measure_job("History's plot, the first time", plot, databases)
        yield from _measure_job("20 updates of ten rounds", update_grades, databases)
        yield from _measure_pages(folders, page_names(folders[0]))
        yield from _measure_play(folders)
        for ending in ("csv", "xlsx"):
            yield from _measure_job(f"export as {ending}", partial(export, ending), databases)
        yield from _measure_job("setting a damaged file aside", set_aside, databases)
        yield from _measure_job("salvage", recover, databases)


def measure() -> Iterator[Figure]:
    yield from measure_shapes()
    yield from measure_long_work()
