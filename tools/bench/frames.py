"""How long each frame takes while cards move on a full 1920×1080 screen."""

import statistics
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from tools.bench.figure import Figure
from tools.bench.in_window import in_window, open_window, play_hands, wait

if TYPE_CHECKING:
    from game21_qt.windows.main_window import MainWindow


class Frame(NamedTuple):
    """A frame's times, in milliseconds."""

    painting: float  # On the clock, so with any wait for the screen or for a core.
    processor: float  # The same, in processor time.
    step: float  # Processor time since the last frame: the animation's step, and any game event.


def time_frames(window: "MainWindow") -> list[Frame]:
    """Return a list that gains each frame from now on."""
    from PySide6.QtCore import QEvent, QObject

    frames = []

    class Stopwatch(QObject):
        painted_at = time.thread_time()

        def eventFilter(self, watched: QObject, event: QEvent) -> bool:
            # An update request paints every dirty widget and sends the result to the screen.
            if event.type() != QEvent.Type.UpdateRequest:
                return False
            began_at, start = time.thread_time(), time.perf_counter()
            watched.event(event)
            painting, step = time.perf_counter() - start, began_at - self.painted_at
            self.painted_at = time.thread_time()
            frames.append(Frame(1000 * painting, 1000 * (self.painted_at - began_at), 1000 * step))
            return True

    window.installEventFilter(Stopwatch(window))
    return frames


def frame_figures(name: str, frames: list[Frame], target: float) -> Iterator[Figure]:
    painting, processor, step = zip(*frames, strict=True)
    yield Figure(f"{name}: median of {len(frames):,} frames", statistics.median(painting), "ms")
    yield Figure(f"{name}: 99th percentile", _slowest(painting), "ms", at_most=target)
    yield Figure("the same in processor time", _slowest(processor), "ms")
    yield Figure("the step before a frame, median", statistics.median(step), "ms")
    yield Figure("the step before a frame, 99th percentile", _slowest(step), "ms")
    both = [sum(pair) for pair in zip(painting, step, strict=True)]
    yield Figure("a step with its frame, 99th percentile", _slowest(both), "ms")


def _slowest(times: Sequence[float]) -> float:
    return statistics.quantiles(times, n=100)[-1]


def frame_times(folder: Path, table: str, spots: str) -> list[Frame]:
    """Play ten rounds at `table`, and return their frames."""
    window = open_window(folder, table)
    for _ in range(int(spots) - 1):
        window.engine.add_spot(0)
    window.showFullScreen()
    wait(window, 500)
    frames = time_frames(window)
    play_hands(window, 10)
    return frames


def measure() -> Iterator[Figure]:
    """Yield the figures without chips, with them, and at a full table."""
    for table, spots, target in (("game21", 1, 4), ("vegas-strip", 1, 4), ("vegas-strip", 7, 8)):
        frames = in_window(frame_times, table, str(spots))
        yield from frame_figures(f"{table} × {spots}", frames, target)
