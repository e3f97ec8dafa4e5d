"""Runs a plan in worker processes, without ever making its caller wait."""

import multiprocessing
import os
import signal
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from pathlib import Path
from typing import Any, Self

from game21_qt.errors import GameError
from game21_qt.jobs import simulation_tasks as processes
from game21_qt.simulation.plan import SimulationPlan, check_plan, check_range
from game21_qt.simulation.results import SimulationResults
from game21_qt.simulation.tally import CHUNK, SimulationTally

MAX_WORKERS = 256

# Work is handed out as it is finished, so that a slow core holds nobody up. Each worker has enough
# in hand to last from one poll to the next.
_BATCHES_IN_HAND = 4
_LARGEST_BATCH = 8  # In chunks.
_POLL_SECONDS = 0.02


class SimulationError(GameError):
    """A sound plan could not be carried out."""


def core_count() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


@dataclass
class _Child:
    process: BaseProcess
    pipe: Connection
    is_waiting: bool = False  # For its turn to compile.
    is_ready: bool = False
    has_strategy: bool = False
    batches: int = 0


class Simulation:
    """Call `poll` a few times a second, or `wait`. Nothing is stored without a `cache_folder`."""

    def __init__(
        self, plan: SimulationPlan, cache_folder: Path | None, workers: int | None = None
    ) -> None:
        check_plan(plan)
        if workers is not None:
            check_range("the number of workers", workers, 1, MAX_WORKERS)
        self.plan = plan
        self.results: SimulationResults | None = None  # The latest.
        self.is_done = False  # Finished, cancelled or failed.
        self._cache_folder = cache_folder
        self._chunks = range(-(-plan.rounds // CHUNK))  # Those not yet handed out.
        self._workers = min(workers or core_count(), len(self._chunks))
        self._unstarted = [processes.derive, *[processes.work] * self._workers]
        self._children: list[_Child] = []
        self._strategy: bytes | None = None
        self._is_compiling = False
        self._tally = SimulationTally()
        self._began, self._ended = float("inf"), float("-inf")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.cancel()

    def poll(self) -> SimulationResults | None:
        """The results so far, if they have changed since the last call."""
        if self.is_done:
            return None
        before = self._tally
        try:
            self._start_some()
            for child in self._children:
                self._listen(child)
                self._give_turn(child)
                self._hand_out(child)
        except (EOFError, OSError) as error:
            self.cancel()
            ended = isinstance(error, EOFError | ConnectionError)
            reason = "one of its processes was ended" if ended else error
            raise SimulationError(f"the simulation stopped: {reason}") from error
        if self._tally is before:
            return None
        self.results = SimulationResults(self.plan, self._tally, self._ended - self._began)
        if self.results.rounds == self.plan.rounds:
            self._stop()
        return self.results

    def wait(
        self, progress: Callable[[SimulationResults], object] | None = None
    ) -> SimulationResults:
        """Block until the end, giving each new result to `progress`."""
        with self:
            while not self.is_done:
                if (results := self.poll()) and progress:
                    progress(results)
                time.sleep(0 if self._unstarted or self.is_done else _POLL_SECONDS)
        if self.results is None:
            raise SimulationError("the simulation was cancelled before it had played a round")
        return self.results

    def cancel(self) -> None:
        """End the processes. `results` keeps what they had found."""
        self._stop()
        while self._children:
            self._children.pop().process.join()

    def _stop(self) -> None:
        self.is_done = True
        for child in self._children:
            child.process.kill()
            child.pipe.close()

    def _start_some(self) -> None:
        """Each start takes a millisecond or two, so with many cores they are spread over polls."""
        deadline = time.perf_counter() + 0.004
        while self._unstarted and time.perf_counter() < deadline:
            context = multiprocessing.get_context("spawn")  # A fork would copy Qt's threads.
            ours, theirs = context.Pipe()
            arguments = (self._unstarted.pop(0), theirs, self.plan, self._cache_folder)
            process = context.Process(target=processes.serve, args=arguments, daemon=True)
            with theirs, _interrupts_held():
                process.start()
                self._children.append(_Child(process, ours))

    def _listen(self, child: _Child) -> None:
        while not child.pipe.closed and child.pipe.poll():
            self._note(child, *child.pipe.recv())

    def _note(self, child: _Child, kind: str, payload: Any) -> None:
        if kind == "strategy":
            self._strategy = payload
            child.pipe.close()
        elif kind == "waiting":
            child.is_waiting = True
        elif kind == "ready":
            child.is_ready = True
        elif kind == "played":
            tally, began, ended = payload
            self._tally = self._tally.plus(tally)
            self._began, self._ended = min(self._began, began), max(self._ended, ended)
            child.batches -= 1
        else:
            self.cancel()
            raise SimulationError(f"the simulation failed: {payload}")

    def _give_turn(self, child: _Child) -> None:
        """One worker compiles, and then the others find its code in the cache."""
        is_compiled = any(each.is_ready for each in self._children)
        if child.is_waiting and (is_compiled or not self._is_compiling):
            child.pipe.send(None)
            child.is_waiting, self._is_compiling = False, True

    def _hand_out(self, child: _Child) -> None:
        if self._strategy is None or not child.is_ready:
            return
        if not child.has_strategy:
            child.pipe.send(self._strategy)
            child.has_strategy = True
        while self._chunks and child.batches < _BATCHES_IN_HAND:
            # Small at first, for early figures, and at the end, so that workers finish together.
            share = len(self._chunks) // (2 * _BATCHES_IN_HAND * self._workers)
            size = max(1, min(_LARGEST_BATCH, share, self._chunks.start))
            child.pipe.send(self._chunks[:size])
            self._chunks = self._chunks[size:]
            child.batches += 1


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """A child inherits this, so Ctrl+C cannot make it print a traceback while it starts."""
    if sys.platform == "win32":
        yield
        return
    resource_tracker.ensure_running()  # Its own start would lift the hold.
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)
