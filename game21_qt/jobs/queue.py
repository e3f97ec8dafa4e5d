"""Runs heavy work in another process, where it cannot hold up a frame."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple

from PySide6.QtCore import QObject, QTimer

if TYPE_CHECKING:
    from multiprocessing.connection import Connection
    from multiprocessing.process import BaseProcess

_POLL_MILLISECONDS = 5


class _Job(NamedTuple):
    function: Callable[..., Any]
    arguments: tuple[Any, ...]
    done: Callable[[Any], object]
    progress: Callable[[Any], object] | None
    failed: Callable[[str], object] | None
    topic: object


class JobQueue(QObject):
    """Does one job at a time, in order. Its process starts with the first."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._running: _Job | None = None
        self._waiting: list[_Job] = []
        self._link: tuple[BaseProcess, Connection] | None = None
        self._timer = QTimer(self, interval=_POLL_MILLISECONDS)
        self._timer.timeout.connect(self._listen)

    @property
    def busy(self) -> bool:
        return self._running is not None

    def run(
        self,
        function: Callable[..., Any],
        *arguments: object,
        done: Callable[[Any], object],
        progress: Callable[[Any], object] | None = None,
        failed: Callable[[str], object] | None = None,
        topic: object = None,
    ) -> None:
        """Call `function`, which must be importable, and give its result to `done`.

        A generator's yields go to `progress`, and what it returns to `done`. The reason for a
        `GameError` goes to `failed`. A job replaces any waiting one with the same `topic`.
        """
        if topic is not None:
            self._waiting = [job for job in self._waiting if job.topic != topic]
        self._waiting.append(_Job(function, arguments, done, progress, failed, topic))
        self._start_next()

    def stop(self) -> None:
        """Drop every job, and end the process. The next job starts another."""
        self._waiting.clear()
        self._end_process()

    def _end_process(self) -> None:
        self._timer.stop()
        self._running = None
        if self._link:
            process, pipe = self._link
            self._link = None
            pipe.close()
            process.kill()
            process.join()

    def _start_next(self) -> None:
        if self._running or not self._waiting:
            return
        if self._link and not self._link[0].is_alive():
            self._end_process()
        self._link = self._link or _start_process()
        self._running = self._waiting.pop(0)
        self._link[1].send((self._running.function, self._running.arguments))
        self._timer.start()

    def _listen(self) -> None:
        while self._running and self._link and self._link[1].poll():
            job = self._running
            try:
                kind, payload = self._link[1].recv()
            except (EOFError, OSError):
                kind, payload = "failed", "the process that does the arithmetic was ended"
                self._end_process()
            if kind == "progress":
                if job.progress:
                    job.progress(payload)
                continue
            self._running = None
            self._timer.stop()
            self._start_next()
            if kind == "done":
                job.done(payload)
            elif kind == "failed" and job.failed:
                job.failed(payload)
            else:
                raise RuntimeError(f"{job.function.__name__} failed in its process:\n{payload}")


def _start_process() -> "tuple[BaseProcess, Connection]":
    import multiprocessing

    from game21_qt.jobs.serving import serve

    context = multiprocessing.get_context("spawn")  # A fork would copy Qt's threads and locks.
    ours, theirs = context.Pipe()
    process = context.Process(target=serve, args=(theirs,), daemon=True)
    process.start()
    theirs.close()
    return process, ours
