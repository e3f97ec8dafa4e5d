"""Measures how soon the Progress page shows, with a long history."""

import random
import shutil
import statistics
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from game21_qt.blackjack.tables import TABLES
from game21_qt.storage.database import FILE_NAME
from game21_qt.storage.play_log import grade_play
from game21_qt.storage.store import Store
from tests.storage.playing import play_rounds
from tests.storage.stored import finished
from tools.bench.figure import Figure
from tools.bench.in_window import in_window, open_window, wait
from tools.bench.storage import ROUNDS, fill

RUNS = 5


def open_progress(folder: Path, source: str) -> list[float]:
    """Return the milliseconds until the page is painted and until its plots are, and its moves."""
    from PySide6.QtCore import QEventLoop

    shutil.copytree(source, folder, dirs_exist_ok=True)
    window = open_window(folder, speed="none", sound=False)
    wait(window, 2000)
    start, times = time.perf_counter(), []
    window.shell.actions["actionProgress"].trigger()
    page = window.shell.pages.widget("progress")
    for signal in (page.shown, page.ui.costPlot.drawn):
        loop = QEventLoop()
        signal.connect(loop.quit)
        loop.exec()
        window.repaint()
        times.append(1000 * (time.perf_counter() - start))
    page.loader.stop()
    return [*times, sum(run is not None for run in page.ui.chart.runs.values())]


def medians(folder: Path) -> list[float]:
    runs = [in_window(open_progress, str(folder)) for _ in range(RUNS)]
    return [statistics.median(each) for each in zip(*runs, strict=True)]


def measure() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as scratch:
        fill(folder := Path(scratch))
        page, *_ = medians(folder)
        yield Figure(f"Progress, with {ROUNDS:,} rounds not yet graded", page, "ms", at_most=300)
        start = time.perf_counter()
        finished(grade_play(folder / FILE_NAME, 1, TABLES["vegas-strip"].rules))
        yield Figure("grading them, once, in the background", time.perf_counter() - start, "s")
        with closing(Store(folder)) as store:
            play_rounds(store, store.load_game(random.Random(3)), 10)
        page, plots, cells = medians(folder)
        yield Figure("Progress in a new run, ten rounds later", page, "ms", at_most=300)
        yield Figure("the same, until its plots show", plots, "ms")
        yield Figure("cells of its chart that are filled", cells, at_least=250)
