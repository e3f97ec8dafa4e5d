"""Runs heavy work in another process, where it cannot hold up a frame."""

from collections.abc import Callable
from contextlib import ExitStack, closing
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

from PySide6.QtCore import QCoreApplication, QObject, QTimer

from game21_qt.errors import GameError
from game21_qt.i18n.message import tr

if TYPE_CHECKING:
    from concurrent.futures import Future

    from game21_qt.jobs.background import BackgroundTask
    from game21_qt.jobs.worker import Worker


class _Job(NamedTuple):
    function: Callable[..., Any]
    arguments: tuple[Any, ...]
    done: Callable[[Any], object]
    progress: Callable[[Any], object] | None
    failed: Callable[[str], object] | None
    topic: object
    time_limit: float | None


class JobQueue(QObject):
    """Runs jobs in order on one `Worker`, and calls their callbacks on the GUI thread.

    The process starts with the first job, and ends with this object or the application.
    """

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._waiting: list[_Job] = []
        self._running: tuple[_Job, BackgroundTask] | None = None
        self._worker: Worker | None = None
        self._cleanup = cleanup = ExitStack()
        self.destroyed.connect(lambda: cleanup.close())
        if application := QCoreApplication.instance():
            application.aboutToQuit.connect(self.stop)

    @property
    def busy(self) -> bool:
        return bool(self._running or self._waiting)

    def run(
        self,
        function: Callable[..., Any],
        *arguments: object,
        done: Callable[[Any], object],
        progress: Callable[[Any], object] | None = None,
        failed: Callable[[str], object] | None = None,
        topic: object = None,
        time_limit: float | None = None,
    ) -> None:
        """Queue a `Worker.call` of `function`, and give its result to `done`.

        If there is no result, `failed` gets the reason as a clause. The error is raised on the GUI
        thread if there is no `failed`, or if it is a bug. A job replaces any waiting one with the
        same `topic`.
        """
        if topic is not None:
            self._drop_waiting(topic)
        self._waiting.append(_Job(function, arguments, done, progress, failed, topic, time_limit))
        # From the event loop, since start-up ends by turning automatic collection on.
        QTimer.singleShot(0, self, self._start_next)

    def cancel(self, topic: object) -> None:
        """Drop the jobs with this topic, ending one that is running. Their callbacks never fire."""
        self._drop_waiting(topic)
        if self._running and self._running[0].topic == topic:
            self._end_worker()
            self._start_next()

    def stop(self) -> None:
        """Drop every job, and end the process. The next job starts another."""
        self._waiting.clear()
        self._end_worker()

    def _drop_waiting(self, topic: object) -> None:
        self._waiting = [job for job in self._waiting if job.topic != topic]

    def _end_worker(self) -> None:
        running, self._running, self._worker = self._running, None, None
        self._cleanup.close()
        if running:
            _, task = running
            task.cancel()
            task.wait()

    def _start_next(self) -> None:
        if self._running or not self._waiting:
            return
        # Kept out of start-up.
        from game21_qt.jobs.background import BackgroundTask
        from game21_qt.jobs.worker import Worker

        job = self._waiting.pop(0)
        worker = self._worker = self._worker or self._cleanup.enter_context(closing(Worker()))

        def call(report: Callable[[Any], None]) -> Any:
            return worker.call(
                job.function, *job.arguments, progress=report, time_limit=job.time_limit
            )

        progressed = job.progress or (lambda _: None)
        self._running = job, BackgroundTask(self, call, progressed, partial(self._finish, job))

    def _finish(self, job: _Job, future: "Future[Any]") -> None:
        if not self._running or self._running[0] is not job:
            return  # It was cancelled.
        self._running = None
        self._start_next()
        error = future.exception()
        if error is None:
            job.done(future.result())
        elif job.failed is None:
            raise error
        elif isinstance(error, GameError):
            job.failed(str(error))
        else:
            job.failed(tr("there was an internal error"))
            raise error
