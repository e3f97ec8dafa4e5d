"""Keeps Python's garbage collector on the GUI thread while other threads run.

The collector runs on whichever thread sets it off, and would destroy widgets there.
"""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from PySide6.QtCore import QTimer
from shiboken6 import isValid

_INTERVAL_MILLISECONDS = 500
_PASSES_PER_FULL_COLLECTION = 120


@contextmanager
def collect_on_gui_thread() -> Iterator[None]:
    """Replace automatic collection with a timer. Start and join other threads inside this."""
    collector = _collector()
    if not collector.users:
        collector.was_automatic = gc.isenabled()
        gc.disable()
        collector.timer.start()
    collector.users += 1
    try:
        yield
    finally:
        collector.users -= 1
        if not collector.users:
            if isValid(collector.timer):  # Qt may be gone, if Python is exiting.
                collector.timer.stop()
            if collector.was_automatic:
                gc.enable()


class _Collector:
    def __init__(self) -> None:
        self.users = 0
        self.was_automatic = False
        self.timer = QTimer(interval=_INTERVAL_MILLISECONDS)
        self.timer.timeout.connect(_collect)


def _collect() -> None:
    passes_since_full = gc.get_count()[2]
    gc.collect(2 if passes_since_full >= _PASSES_PER_FULL_COLLECTION else 1)


_collector = cache(_Collector)
