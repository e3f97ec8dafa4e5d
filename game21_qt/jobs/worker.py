"""A worker process with progress, a time limit, cancellation and replacement after a death.

Callers run `Worker.call` on a `ThreadPoolExecutor`. The ready-made process pools share locked
queues among their workers, and one killed worker can leave those stuck. A private pipe has no lock,
and reports the death of its other end once that has started.
"""

import multiprocessing
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager, suppress
from multiprocessing import connection, resource_tracker
from typing import TYPE_CHECKING, Any

from game21_qt.errors import GameError
from game21_qt.i18n.language import current_language
from game21_qt.i18n.message import Message
from game21_qt.jobs.worker_main import Reply, serve

if TYPE_CHECKING:
    from multiprocessing.process import BaseProcess

    if sys.platform == "win32":
        from multiprocessing.connection import PipeConnection as Connection
    else:
        from multiprocessing.connection import Connection

MAX_ATTEMPTS = 3
_TOO_LONG = Message("it takes too long")


class WorkerDiedError(GameError):
    """Every attempt at a job ended in the death of its process."""


class JobCrashedError(RuntimeError):
    """A job raised an unexpected exception. Its traceback is in this one's notes."""


class _ChildDiedError(Exception):
    """One attempt at a job ended in the death of its process."""


class Worker:
    """Runs one job at a time in a child process, which starts with the first job."""

    def __init__(self) -> None:
        self._child: tuple[BaseProcess, Connection] | None = None
        self._is_closed = False
        self._state_lock = threading.Lock()  # Guards the two above.
        self._call_lock = threading.Lock()  # Held while the pipe is in use.

    def call(
        self,
        function: Callable[..., Any],
        *arguments: object,
        progress: Callable[[Any], object] | None = None,
        time_limit: float | None = None,
    ) -> Any:
        """Return `function(*arguments)`, computed in the child. `function` must be importable.

        If it is a generator, what it yields goes to `progress`, and what it returns is the result.
        `time_limit` is the most seconds to wait for each of those. If the child dies, the job
        starts again from the beginning in a new one.

        Raises `GameError` if the job does, runs out of time or keeps losing its process,
        `JobCrashedError` for a bug in the job, and `CancelledError` after `kill`.
        """
        with self._call_lock:
            for _ in range(MAX_ATTEMPTS):
                is_new = self._child is None
                process, pipe = self._connect()
                try:
                    with suppress(_ChildDiedError):
                        if is_new:
                            _await_start(process, pipe, time_limit)
                        with _detecting_death():
                            pipe.send((function, arguments, current_language()))
                        kind, payload = _final_reply(pipe, progress, time_limit)
                        break
                except BaseException:
                    self._end_child()  # Or its late reply would be taken for the next job's.
                    raise
                self._end_child()
            else:
                raise WorkerDiedError(Message("the process that does the work was ended"))
        return _unpack(kind, payload)

    def kill(self) -> None:
        """End the child for good, and with it any call. This is safe from any thread."""
        with self._state_lock:
            self._is_closed = True
            if self._child:
                self._child[0].kill()

    def close(self) -> None:
        """Kill the child, and wait until it has gone."""
        self.kill()
        with self._call_lock:
            self._end_child()

    def _connect(self) -> "tuple[BaseProcess, Connection]":
        with self._state_lock:
            if self._is_closed:
                raise CancelledError
            self._child = self._child or _start_child()
            return self._child

    def _end_child(self) -> None:
        with self._state_lock:
            child, self._child = self._child, None
        if child:
            process, pipe = child
            process.kill()
            process.join()
            pipe.close()


def _await_start(process: "BaseProcess", pipe: "Connection", time_limit: float | None) -> None:
    """Wait for the child's first message, or its death.

    On Windows the parent holds the child's end of the pipe until the child takes it, so a death
    before that would never break the pipe.
    """
    with _detecting_death():
        ready = connection.wait([pipe, process.sentinel], time_limit)
        if not ready:
            raise GameError(_TOO_LONG)
        if pipe not in ready:
            raise _ChildDiedError
        pipe.recv_bytes()


def _final_reply(
    pipe: "Connection", progress: Callable[[Any], object] | None, time_limit: float | None
) -> tuple[Reply, Any]:
    while True:
        with _detecting_death():
            if not pipe.poll(time_limit):
                raise GameError(_TOO_LONG)
            kind, payload = pipe.recv()
        if kind is not Reply.PROGRESS:
            return kind, payload
        if progress:
            progress(payload)


@contextmanager
def _detecting_death() -> Iterator[None]:
    """Raise `_ChildDiedError` for a broken pipe, whose own error varies by system and call."""
    try:
        yield
    except (EOFError, OSError) as error:
        raise _ChildDiedError from error


def _unpack(kind: Reply, payload: Any) -> Any:
    if kind is Reply.REFUSAL:
        raise GameError(payload)
    if kind is Reply.CRASH:
        summary, traceback = payload
        error = JobCrashedError(summary)
        error.add_note(traceback)
        raise error
    return payload


def _start_child() -> "tuple[BaseProcess, Connection]":
    context = multiprocessing.get_context("spawn")  # A fork would copy Qt's threads and locks.
    try:
        parent_end, child_end = context.Pipe()
        process = context.Process(target=serve, args=(child_end,), daemon=True)
        with child_end, interrupts_blocked():
            process.start()
    except OSError as error:
        message = Message("a process could not be started: {reason}", reason=error.strerror)
        raise GameError(message) from error
    return process, parent_end


@contextmanager
def interrupts_blocked() -> Iterator[None]:
    """Block Ctrl+C. A child inherits this, so it cannot print a traceback while it starts."""
    if sys.platform == "win32":
        yield
        return
    resource_tracker.ensure_running()  # Its own start would lift the block.
    previous_mask = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, previous_mask)
