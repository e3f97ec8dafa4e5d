"""How long each frame takes while cards move on a full 1920×1080 screen."""

import statistics
import time
from collections.abc import Iterator
from pathlib import Path

from tools.bench.figure import Figure
from tools.bench.in_window import in_window, open_window, play_hands, wait


def frame_times(folder: Path, table: str) -> list[float]:
    """Play ten hands at `table`, and return the milliseconds that each frame took."""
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
    window.showFullScreen()
    wait(window, 500)
    window.installEventFilter(Stopwatch(window))
    play_hands(window, 10)
    return times


def measure() -> Iterator[Figure]:
    """Yield the median and the 99th percentile, at a table with chips and one without."""
    for table in ("game21", "vegas-strip"):
        times = in_window(frame_times, table)
        slowest = statistics.quantiles(times, n=100)[-1]
        yield Figure(f"{table}: median of {len(times):,} frames", statistics.median(times), "ms")
        yield Figure(f"{table}: 99th percentile", slowest, "ms", at_most=8)
