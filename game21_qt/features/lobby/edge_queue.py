"""Works out many house edges, the most wanted first, in a process that the coach never uses."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from game21_qt.jobs.queue import JobQueue

_MAX_KNOWN = 4096
_DEBOUNCE_MILLISECONDS = 150  # So that stepping through a rule's values starts nothing.


class EdgeJob(NamedTuple):
    """A function of `jobs.house_edges` with its arguments, which also name the result."""

    function: Callable[..., float]
    arguments: tuple[object, ...]


class EdgeQueue(QObject):
    """Runs one job at a time, so that a new list of jobs waits for one at most.

    Results go into `known`, which may outlive the queue.
    """

    changed = Signal()

    def __init__(self, known: dict[EdgeJob, float], parent: QObject) -> None:
        super().__init__(parent)
        self.known = known
        self.failed: set[EdgeJob] = set()
        self._wanted: list[EdgeJob] = []
        self._queue = JobQueue(self)
        self._debounce = QTimer(self, singleShot=True, interval=_DEBOUNCE_MILLISECONDS)
        self._debounce.timeout.connect(self._start_next)

    def want(self, jobs: Iterable[EdgeJob]) -> None:
        """Work on these, in order, in place of any that have not started."""
        self._wanted = list(jobs)
        self._debounce.start()

    def remember(self, job: EdgeJob, edge: float) -> None:
        """Keep a result, which may have been worked out elsewhere."""
        if len(self.known) >= _MAX_KNOWN:
            del self.known[next(iter(self.known))]
        self.known[job] = edge

    def stop(self) -> None:
        """Drop all the work, and end the process."""
        self._wanted = []
        self._queue.stop()

    def _start_next(self) -> None:
        left = (job for job in self._wanted if job not in self.known and job not in self.failed)
        if not (self._queue.busy or self._debounce.isActive()) and (job := next(left, None)):
            done, failed = partial(self._finish, job), partial(self._fail, job)
            self._queue.run(job.function, *job.arguments, done=done, failed=failed)

    def _finish(self, job: EdgeJob, edge: float) -> None:
        self.remember(job, edge)
        self._start_next()
        self.changed.emit()

    def _fail(self, job: EdgeJob, reason: str) -> None:
        self.failed.add(job)
        self._start_next()
        self.changed.emit()
