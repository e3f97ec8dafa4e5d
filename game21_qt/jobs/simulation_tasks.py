"""The jobs of the simulator's workers. Each imports only what it needs."""

import time
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from game21_qt.blackjack.rules import Rules
from game21_qt.jobs.priority import lower_priority
from game21_qt.simulation.plan import SimulationPlan
from game21_qt.simulation.tally import SimulationTally

if TYPE_CHECKING:
    from game21_qt.simulation.kernel_runner import Kernel, KernelRunner


class PlayedBatch(NamedTuple):
    """The sums from some chunks of rounds, and when they were played."""

    tally: SimulationTally
    began: float  # By `time.perf_counter`, which is the same in every process.
    ended: float


def derive_strategy(plan: SimulationPlan, cache_folder: Path | None) -> bytes:
    """Return the strategy table that the plan is played by."""
    from game21_qt.simulation.cache import cached_strategy

    lower_priority()
    return cached_strategy(plan.table.rules, plan.strategy, cache_folder)


def is_kernel_cached(rules: Rules, cache_folder: Path) -> bool:
    """Return whether the kernel is compiled already, having done its slow imports."""
    import game21_qt.simulation.kernel_runner  # noqa: F401
    from game21_qt.simulation.cache import has_kernel

    return has_kernel(rules, cache_folder)


def load_kernel(rules: Rules, cache_folder: Path | None) -> None:
    """Compile the rules' kernel in this process, or load it from the cache."""
    _kernel(rules, cache_folder)


def play_batch(
    plan: SimulationPlan, strategy: bytes, cache_folder: Path | None, chunks: range
) -> PlayedBatch:
    """Play these chunks. It needs no earlier job, so a new worker can repeat it."""
    runner = _runner(plan, strategy, cache_folder)
    began = time.perf_counter()
    return PlayedBatch(runner.play_chunks(chunks), began, time.perf_counter())


@cache
def _kernel(rules: Rules, cache_folder: Path | None) -> "Kernel":
    import game21_qt.simulation.kernel_runner  # noqa: F401 (at full priority, as it is brief)
    from game21_qt.simulation.cache import cached_kernel

    lower_priority()
    return cached_kernel(rules, cache_folder)


@cache
def _runner(plan: SimulationPlan, strategy: bytes, cache_folder: Path | None) -> "KernelRunner":
    from game21_qt.simulation.kernel_runner import KernelRunner

    return KernelRunner(plan, strategy, _kernel(plan.table.rules, cache_folder))
