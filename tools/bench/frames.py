"""How long each frame takes while cards move on a full 1920×1080 screen."""

import statistics
import time
from collections.abc import Iterator
from pathlib import Path

from tools.bench.figure import Figure
from tools.bench.in_window import in_window, open_window, play_hands, wait


def frame_times(folder: Path, table: str, spots: str) -> list[float]:
    """Play ten rounds at `table`, and return the milliseconds that each frame took."""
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

    window = open_window(folder, table)
    for _ in range(int(spots) - 1):
        window.engine.add_spot(0)
    window.showFullScreen()
    wait(window, 500)
    window.installEventFilter(Stopwatch(window))
    play_hands(window, 10)
    return times


def measure() -> Iterator[Figure]:
    """Yield the median and the 99th percentile: without chips, with them, and at a full table."""
    for table, spots in (("game21", "1"), ("vegas-strip", "1"), ("vegas-strip", "7")):
        times, name = in_window(frame_times, table, spots), f"{table} × {spots}"
        slowest = statistics.quantiles(times, n=100)[-1]
        yield Figure(f"{name}: median of {len(times):,} frames", statistics.median(times), "ms")
        yield Figure(f"{name}: 99th percentile", slowest, "ms", at_most=8)
