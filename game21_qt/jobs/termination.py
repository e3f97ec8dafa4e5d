"""Lets the program tidy up when the system asks it to end."""

import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import FrameType

TERMINATING = [each for each in signal.Signals if each.name in ("SIGTERM", "SIGHUP")]


@contextmanager
def deferring_signals(
    stop: Callable[[], object], signals: list[signal.Signals] = TERMINATING
) -> Iterator[list[int]]:
    """Call `stop` on one of these signals, and let it take its course once the block has ended.

    So temporary files are removed, and the exit status is still the signal's. A second signal is
    not deferred. The block is given the list of those received so far.
    """
    received: list[int] = []
    is_main = threading.current_thread() is threading.main_thread()
    previous = {each: signal.getsignal(each) for each in signals if is_main}

    def handle(number: int, _: FrameType | None) -> None:
        signal.signal(number, signal.SIG_DFL)
        received.append(number)
        stop()

    for each, handler in previous.items():
        if handler != signal.SIG_IGN:  # As it is under `nohup`.
            signal.signal(each, handle)
    try:
        yield received
    finally:
        for each, handler in previous.items():
            signal.signal(each, handler)
        if received:
            signal.raise_signal(received[0])
