"""Processor use at rest, and memory over a long game."""

import time
from collections.abc import Iterator
from pathlib import Path

from tools.bench.figure import Figure
from tools.bench.in_window import in_window, open_window, play_hands, wait

HANDS, WARM_UP, REST_SECONDS = 10_000, 500, 5


def resident_megabytes() -> float:
    import psutil

    return psutil.Process().memory_info().rss / 1e6


def long_game(folder: Path) -> tuple[float, float, float]:
    window = open_window(folder)
    play_hands(window, 2)
    wait(window, 500)
    start = time.process_time()
    wait(window, 1000 * REST_SECONDS)
    at_rest = 100 * (time.process_time() - start) / REST_SECONDS

    playback = window.ui.tableView.playback
    playback.min_view_milliseconds = 0

    def play(hands: int) -> None:
        for hand in range(hands):
            playback.forced_pace = 0 if hand % 10 else 0.004  # One in ten is animated, very fast.
            play_hands(window, 1)

    play(WARM_UP)
    before = resident_megabytes()
    play(HANDS)
    return at_rest, before, resident_megabytes()


def measure() -> Iterator[Figure]:
    at_rest, before, after = in_window(long_game)
    yield Figure("processor use at rest", at_rest, "%", at_most=0.1)
    yield Figure(f"resident memory after {HANDS:,} more hands", after, "MB", at_most=150)
    yield Figure("growth over those hands", after - before, "MB", at_most=1)
