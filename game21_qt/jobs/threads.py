"""Runs a function on a worker thread, and gives its result back on the GUI thread.

The function must not touch a widget. Python's collector could destroy one on whichever thread
set it off, so while any worker runs, it is run only by a timer on the GUI thread.
"""

import gc
import threading
from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar

from PySide6.QtCore import QCoreApplication, QObject, Qt, QTimer, Signal
from shiboken6 import isValid

_T = TypeVar("_T")
Report = Callable[[int, int], None]
OnError = Callable[[Exception], object]


class _UnwantedError(Exception):
    """Unwinds a function whose result nobody is waiting for."""


class ThreadQueue(QObject):
    """One line of work, in which only the latest request counts.

    A new request drops the result of any before it, and starts once that has ended. Nothing
    arrives after `cancel`, or once `parent` is gone.
    """

    progressed = Signal(object, object)  # How much is done, and of how much.
    finished = Signal()  # No work is left, and any result has been handed over.

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._running: _Job | None = None
        self._next: _Job | None = None

    @property
    def busy(self) -> bool:
        return self._running is not None

    def run(
        self, work: Callable[[], _T], done: Callable[[_T], object], failed: OnError | None = None
    ) -> None:
        """Without `failed`, an error is raised on the GUI thread, like one in any slot."""
        self.run_with_progress(lambda _: work(), done, failed)

    def run_with_progress(
        self,
        work: Callable[[Report], _T],
        done: Callable[[_T], object],
        failed: OnError | None = None,
    ) -> None:
        """`work` is given `report(done, total)`, which raises once the work is no longer wanted."""
        self.cancel()
        self._next = _Job(self, work, done, failed)
        if not self.busy:
            self._start_next()

    def cancel(self) -> None:
        self._next = None
        if self._running:
            self._running.wanted = False

    def _start_next(self) -> None:
        self._running, self._next = self._next, None
        if self._running:
            _foreman().start(self._running)

    def _conclude(self, job: "_Job") -> None:
        self._start_next()
        try:
            if job.wanted:
                job.hand_over()
        finally:
            if isValid(self) and not self.busy:
                self.finished.emit()


class _Job:
    def __init__(
        self,
        owner: ThreadQueue,
        work: Callable[[Report], Any],
        done: Callable[[Any], object],
        failed: OnError | None,
    ) -> None:
        self.owner, self.work, self.done, self.failed = owner, work, done, failed
        self.wanted = True
        self.result: object = None
        self.error: Exception | None = None

    def hand_over(self) -> None:
        if self.error is None:
            self.done(self.result)
        elif self.failed:
            self.failed(self.error)
        else:
            raise self.error


class _Foreman(QObject):
    """Outlives every window, so a worker always has somewhere to report to."""

    _progressed = Signal(object, object, object)
    _ended = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._jobs: dict[threading.Thread, _Job] = {}
        self._was_collecting = False
        self._collector = QTimer(self, interval=500)
        self._collector.timeout.connect(self._collect)
        self._progressed.connect(self._pass_on, Qt.ConnectionType.QueuedConnection)
        self._ended.connect(self._conclude, Qt.ConnectionType.QueuedConnection)
        if application := QCoreApplication.instance():
            application.aboutToQuit.connect(self._stop_all)

    def start(self, job: _Job) -> None:
        if not self._jobs:
            self._was_collecting = gc.isenabled()
            gc.disable()
            self._collector.start()
        thread = threading.Thread(target=self._work, name="background")
        self._jobs[thread] = job
        thread.start()

    def _work(self) -> None:
        thread = threading.current_thread()
        job = self._jobs[thread]

        def report(done: int, total: int) -> None:
            if not job.wanted:
                raise _UnwantedError
            self._progressed.emit(thread, done, total)

        try:
            job.result = job.work(report)
        except Exception as error:
            job.error = error
        self._ended.emit(thread)

    def _pass_on(self, thread: threading.Thread, done: int, total: int) -> None:
        job = self._jobs[thread]
        job.wanted &= isValid(job.owner)
        if job.wanted:
            job.owner.progressed.emit(done, total)

    def _conclude(self, thread: threading.Thread) -> None:
        thread.join()  # So that the last reference to the job is dropped here, and not there.
        job = self._jobs.pop(thread)
        if not self._jobs:
            self._collector.stop()
            if self._was_collecting:
                gc.enable()
        if isValid(job.owner):
            job.owner._conclude(job)

    def _collect(self) -> None:
        gc.collect(1)

    def _stop_all(self) -> None:
        for job in self._jobs.values():
            job.owner.cancel()
        for thread in self._jobs:
            thread.join()


@cache
def _foreman() -> _Foreman:
    return _Foreman()
