"""How long each frame takes while cards move on a full 1920×1080 screen."""

import statistics
import time
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from tools.bench.figure import Figure
from tools.bench.in_window import in_window, open_window, play_hands, wait

if TYPE_CHECKING:
    from game21_qt.windows.main_window import MainWindow


def time_frames(window: "MainWindow") -> list[float]:
    """Return a list that gains the milliseconds of each frame from now on."""
    from PySide6.QtCore import QEvent, QObject

    times = []

    class Stopwatch(QObject):
        def eventFilter(self, watched: QObject, event: QEvent) -> bool:
            # An update request paints every dirty widget and sends the result to the screen.
            if event.type() != QEvent.Type.UpdateRequest:
                return False
            start = time.perf_counter()
            watched.event(event)
            times.append(1000 * (time.perf_counter() - start))
            return True

    window.installEventFilter(Stopwatch(window))
    return times


def frame_figures(name: str, times: list[float]) -> Iterator[Figure]:
    slowest = statistics.quantiles(times, n=100)[-1]
    yield Figure(f"{name}: median of {len(times):,} frames", statistics.median(times), "ms")
    yield Figure(f"{name}: 99th percentile", slowest, "ms", at_most=8)


def frame_times(folder: Path, table: str, spots: str) -> list[float]:
    """Play ten rounds at `table`, and return the milliseconds that each frame took."""
    window = open_window(folder, table)
    for _ in range(int(spots) - 1):
        window.engine.add_spot(0)
    window.showFullScreen()
    wait(window, 500)
    times = time_frames(window)
    play_hands(window, 10)
    return times


def measure() -> Iterator[Figure]:
    """Yield the median and the 99th percentile: without chips, with them, and at a full table."""
    for table, spots in (("game21", "1"), ("vegas-strip", "1"), ("vegas-strip", "7")):
        yield from frame_figures(f"{table} × {spots}", in_window(frame_times, table, spots))
