"""Runs functions on a thread, and gives their results back on the GUI thread."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from PySide6.QtCore import QCoreApplication, QObject, Signal
from shiboken6 import isValid

if TYPE_CHECKING:
    from concurrent.futures import Future

    from game21_qt.jobs.background import BackgroundTask

_T = TypeVar("_T")
Report = Callable[[int, int], None]
OnError = Callable[[Exception], object]


class _Request(NamedTuple):
    work: Callable[[Report], Any]
    done: Callable[[Any], object]
    failed: OnError | None


class ThreadQueue(QObject):
    """Runs one function at a time, and answers only the latest request.

    A new request drops the result of any before it, and starts once that has ended. Nothing
    arrives after `cancel`, or once `parent` is gone. The function must not touch a widget.
    """

    progressed = Signal(object, object)  # How much is done, and of how much.
    finished = Signal()  # No work is left, and any result has been delivered.

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._task: BackgroundTask | None = None
        self._next: _Request | None = None
        if application := QCoreApplication.instance():
            application.aboutToQuit.connect(self._cancel_and_wait)

    @property
    def busy(self) -> bool:
        return self._task is not None

    def run(
        self, work: Callable[[], _T], done: Callable[[_T], object], failed: OnError | None = None
    ) -> None:
        """Give `work()` to `done`. Without `failed`, an error is raised on the GUI thread."""
        self.run_with_progress(lambda _: work(), done, failed)

    def run_with_progress(
        self,
        work: Callable[[Report], _T],
        done: Callable[[_T], object],
        failed: OnError | None = None,
    ) -> None:
        """Like `run`, but `work` is given `report(done, total)`, which raises after a cancel."""
        self.cancel()
        self._next = _Request(work, done, failed)
        if not self.busy:
            self._start_next()

    def cancel(self) -> None:
        """Drop the waiting request, and the result of the running one."""
        self._next = None
        if self._task:
            self._task.cancel()

    def _cancel_and_wait(self) -> None:
        self.cancel()
        if self._task:
            self._task.wait()

    def _start_next(self) -> None:
        from game21_qt.jobs.background import BackgroundTask  # Kept out of start-up.

        request, self._next, self._task = self._next, None, None
        if request:
            finish = partial(self._finish, request)
            self._task = BackgroundTask(self, request.work, self.progressed.emit, finish)

    def _finish(self, request: _Request, future: "Future[Any]") -> None:
        is_wanted = self._task is not None and not self._task.is_cancelled
        self._start_next()
        try:
            if is_wanted:
                _deliver(request, future)
        finally:
            if isValid(self) and not self.busy:
                self.finished.emit()


def _deliver(request: _Request, future: "Future[Any]") -> None:
    error = future.exception()
    if isinstance(error, Exception) and request.failed:
        request.failed(error)
    else:
        request.done(future.result())
