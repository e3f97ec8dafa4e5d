"""The main loop of a worker process."""

import multiprocessing
import os
import pickle
import signal
import threading
import traceback
from collections.abc import Generator, Iterator
from contextlib import suppress
from enum import Enum, auto
from typing import TYPE_CHECKING

from game21_qt.errors import GameError
from game21_qt.i18n.language import set_language

if TYPE_CHECKING:
    from multiprocessing.connection import Connection


class Reply(Enum):
    """The kind of a (kind, payload) pair that a worker sends to its parent."""

    PROGRESS = auto()  # A value that the job yielded.
    RESULT = auto()  # The value that it returned.
    REFUSAL = auto()  # The message of a GameError.
    CRASH = auto()  # The summary and traceback of any other exception.


def serve(pipe: "Connection") -> None:
    """Run each (function, arguments, language) that arrives, until the parent has gone."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the parent to act on.
    # The matrices are small, and more threads would only take other processes' cores.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    with suppress(EOFError, OSError):
        pipe.send_bytes(b"")  # It has started.
        while True:
            for reply in _run_job(pipe.recv_bytes()):
                pipe.send_bytes(reply)


def _run_job(request: bytes) -> Iterator[bytes]:
    """Yield the job's pickled replies. A value that cannot be pickled counts as a crash."""
    try:
        function, arguments, language = pickle.loads(request)
        set_language(language)
        result = function(*arguments)
        while isinstance(result, Generator):
            try:
                yield pickle.dumps((Reply.PROGRESS, next(result)))
            except StopIteration as end:
                result = end.value
        yield pickle.dumps((Reply.RESULT, result))
    except GameError as error:
        yield pickle.dumps((Reply.REFUSAL, error.message))
    except Exception as error:
        summary = f"{type(error).__name__}: {error}"
        yield pickle.dumps((Reply.CRASH, (summary, traceback.format_exc())))


def _exit_with_parent() -> None:
    """End this process, even in the middle of a job, as soon as its parent has ended."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
