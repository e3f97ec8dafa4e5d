"""The loop of a worker process."""

import os
import signal
import traceback
from collections.abc import Generator
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from game21_qt.errors import GameError

if TYPE_CHECKING:
    from multiprocessing.connection import Connection


def serve(pipe: "Connection") -> None:
    """Answer each (function, arguments) that arrives, until the other end has gone."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the parent to act on.
    # The matrices are small, and more threads would only take the window's core.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    with suppress(EOFError, OSError):
        while True:
            function, arguments = pipe.recv()
            try:
                answer = "done", _finish(function(*arguments), pipe)
            except GameError as error:
                answer = "failed", str(error)
            except Exception:
                answer = "crashed", traceback.format_exc()
            pipe.send(answer)


def _finish(result: Any, pipe: "Connection") -> Any:
    while isinstance(result, Generator):
        try:
            pipe.send(("progress", next(result)))
        except StopIteration as end:
            return end.value
    return result
