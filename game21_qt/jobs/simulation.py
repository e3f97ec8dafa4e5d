"""Runs a simulation plan on several workers. It needs no Qt."""

import os
import sys
import threading
from collections.abc import Callable
from concurrent import futures
from contextlib import closing
from pathlib import Path
from typing import Any, Self

from game21_qt.cards.number_parser import check_range
from game21_qt.errors import GameError
from game21_qt.i18n.message import Message
from game21_qt.jobs import simulation_tasks as tasks
from game21_qt.jobs.worker import Worker, WorkerDiedError
from game21_qt.simulation.plan import SimulationPlan, check_plan
from game21_qt.simulation.results import SimulationResults
from game21_qt.simulation.tally import CHUNK, SimulationTally

MAX_WORKERS = 256

_MAX_BATCH_CHUNKS = 8
_MIN_BATCHES_LEFT = 4  # For each worker. Batches shrink to keep it so, and all finish together.
_PROGRESS_SECONDS = 0.02


class SimulationError(GameError):
    """A valid plan could not be carried out."""


def core_count() -> int:
    """Return the number of cores that this process may use."""
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class Simulation:
    """One run of a plan, which starts at the first `poll` or `wait`.

    Each worker has a thread that feeds it batches of chunks. A chunk's rounds depend only on the
    seed, so the figures do not depend on which worker plays it, or on how often one is replaced.
    Nothing is stored without a `cache_folder`.
    """

    def __init__(
        self, plan: SimulationPlan, cache_folder: Path | None, workers: int | None = None
    ) -> None:
        check_plan(plan)
        if workers is not None:
            check_range(Message("the number of workers"), workers, 1, MAX_WORKERS)
        self.plan = plan
        self.results: SimulationResults | None = None  # As of the last poll.
        self.is_done = False  # Finished, cancelled or failed.
        self._cache_folder = cache_folder
        self._unplayed = range(-(-plan.rounds // CHUNK))
        count = min(workers or core_count(), len(self._unplayed))
        self._workers = [Worker() for _ in range(count)]
        # Each of these ends with its one job, and gives its memory back before the rounds start.
        self._strategy_worker, self._compiler = Worker(), Worker()
        self._threads = futures.ThreadPoolExecutor(count + 2, "simulation")
        self._futures: list[futures.Future[Any]] = []
        self._lock = threading.Lock()  # Guards `_unplayed` and `_played`.
        self._played = tasks.PlayedBatch(SimulationTally(), float("inf"), float("-inf"))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.cancel()

    def poll(self) -> SimulationResults | None:
        """Return the results so far if they have changed since the last call, without waiting."""
        if self.is_done:
            return None
        if not self._futures:
            self._start()
        self._raise_any_failure()
        tally, began, ended = self._played
        rounds = sum(tally.rounds)
        if rounds == (self.results.rounds if self.results else 0):
            return None
        self.results = SimulationResults(self.plan, tally, ended - began)
        self.is_done = rounds == self.plan.rounds
        return self.results

    def wait(
        self, progress: Callable[[SimulationResults], object] | None = None
    ) -> SimulationResults:
        """Block until the end, giving each new result to `progress`, and return the last."""
        with self:
            while not self.is_done:
                futures.wait(self._futures, _PROGRESS_SECONDS, futures.FIRST_EXCEPTION)
                if (results := self.poll()) and progress:
                    progress(results)
        if self.results is None:
            raise SimulationError(
                Message("the simulation was cancelled before it had played a round")
            )
        return self.results

    def cancel(self) -> None:
        """End the processes and threads. `results` keeps what they had found."""
        self.is_done = True
        for worker in (self._strategy_worker, self._compiler, *self._workers):
            worker.kill()
        self._threads.shutdown()  # Each thread closes its own worker.

    def _start(self) -> None:
        submit, plan, folder = self._threads.submit, self.plan, self._cache_folder
        code = submit(_only_job, self._compiler, tasks.compile_kernel, plan.table.rules, folder)
        strategy = submit(_only_job, self._strategy_worker, tasks.derive_strategy, plan, folder)
        feeders = [submit(self._feed, each, strategy, code) for each in self._workers]
        self._futures = [strategy, code, *feeders]

    def _feed(
        self, worker: Worker, strategy: futures.Future[bytes], code: futures.Future[bytes]
    ) -> None:
        """Give batches to one worker until none is left."""
        with closing(worker):
            worker.call(tasks.prepare_to_play)
            arguments = self.plan, strategy.result(), code.result()
            while chunks := self._take_batch():
                self._add(worker.call(tasks.play_batch, *arguments, chunks))

    def _take_batch(self) -> range:
        with self._lock:
            chunks = self._unplayed
            share = len(chunks) // (_MIN_BATCHES_LEFT * len(self._workers))
            # The first batches are small too, for early figures.
            size = max(1, min(_MAX_BATCH_CHUNKS, share, chunks.start))
            self._unplayed = chunks[size:]
            return chunks[:size]

    def _add(self, batch: tasks.PlayedBatch) -> None:
        with self._lock:
            tally, began, ended = self._played
            self._played = tasks.PlayedBatch(
                tally.plus(batch.tally), min(began, batch.began), max(ended, batch.ended)
            )

    def _raise_any_failure(self) -> None:
        for future in self._futures:
            if future.done() and (error := future.exception()):
                self.cancel()
                raise SimulationError(_failure_message(error)) from error


def _only_job(worker: Worker, job: Callable[..., bytes], *arguments: object) -> Any:
    with closing(worker):
        return worker.call(job, *arguments)


def _failure_message(error: BaseException) -> Message:
    if isinstance(error, WorkerDiedError):
        return Message("the simulation stopped: one of its processes was ended")
    if isinstance(error, GameError):
        return Message("the simulation stopped: {reason}", reason=error.message)
    return Message("the simulation failed: {reason}", reason=str(error))
