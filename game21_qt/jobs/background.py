"""Runs one function on a thread, and delivers its progress and outcome on the GUI thread."""

from collections.abc import Callable
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor
from contextlib import ExitStack
from functools import cache
from typing import Any

from PySide6.QtCore import QObject, Qt, Signal
from shiboken6 import isValid

from game21_qt.jobs.garbage import collect_on_gui_thread


class BackgroundTask:
    """A running call of `work(report)`, which must not touch a widget.

    The arguments of each `report(...)` go to `progressed`, and the finished future to `finished`.
    Once the task is cancelled, `report` raises and no progress arrives. Nothing at all arrives
    once `owner` is deleted.
    """

    def __init__(
        self,
        owner: QObject,
        work: Callable[[Callable[..., None]], Any],
        progressed: Callable[..., object],
        finished: Callable[[Future[Any]], object],
    ) -> None:
        self.is_cancelled = False
        self._owner, self._progressed, self._finished = owner, progressed, finished
        self._post = _dispatcher().posted.emit
        self._cleanup = ExitStack()
        self._cleanup.enter_context(collect_on_gui_thread())
        executor = self._cleanup.enter_context(ThreadPoolExecutor(1, "background"))
        self._future = executor.submit(work, self._report)
        self._future.add_done_callback(lambda _: self._post(self._deliver_outcome))

    def cancel(self) -> None:
        self.is_cancelled = True

    def wait(self) -> None:
        """Block until the thread has ended."""
        self._cleanup.close()

    def _report(self, *values: object) -> None:
        if self.is_cancelled:
            raise CancelledError
        self._post(lambda: self._deliver_progress(*values))

    def _deliver_progress(self, *values: object) -> None:
        if not isValid(self._owner):
            self.cancel()
        if not self.is_cancelled:
            self._progressed(*values)

    def _deliver_outcome(self) -> None:
        self.wait()  # So that the last reference to the owner is dropped here, and not there.
        future = self._future
        del self._future  # Its callback refers to this task, and the cycle would keep the result.
        if isValid(self._owner):
            self._finished(future)


class _Dispatcher(QObject):
    """Calls functions on the GUI thread. It outlives every window, so any thread can use it."""

    posted = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.posted.connect(self._call, Qt.ConnectionType.QueuedConnection)

    def _call(self, function: Callable[[], object]) -> None:
        function()


_dispatcher = cache(_Dispatcher)
