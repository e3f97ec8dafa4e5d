"""The jobs of the simulator's workers. Each imports only what it needs."""

import gc
import time
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from game21_qt.blackjack.rules import Rules
from game21_qt.jobs.priority import lower_priority
from game21_qt.simulation.plan import SimulationPlan
from game21_qt.simulation.tally import SimulationTally

if TYPE_CHECKING:
    from game21_qt.simulation.kernel_runner import KernelRunner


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


def compile_kernel(rules: Rules, cache_folder: Path | None) -> bytes:
    """Return the machine code of the rules' kernel."""
    from game21_qt.simulation.cache import cached_code

    lower_priority()
    gc.disable()  # This process ends with the job, and collecting would only slow it.
    return cached_code(rules, cache_folder)


def prepare_to_play() -> None:
    """Do the imports of `play_batch`, while the strategy and the code are being made."""
    import game21_qt.simulation.kernel_runner  # noqa: F401


def play_batch(plan: SimulationPlan, strategy: bytes, code: bytes, chunks: range) -> PlayedBatch:
    """Play these chunks. It needs no earlier job, so a new worker can repeat it."""
    runner = _runner(plan, strategy, code)
    began = time.perf_counter()
    return PlayedBatch(runner.play_chunks(chunks), began, time.perf_counter())


@cache
def _runner(plan: SimulationPlan, strategy: bytes, code: bytes) -> "KernelRunner":
    from game21_qt.simulation.kernel_runner import KernelRunner
    from game21_qt.simulation.machine_code import Kernel

    runner = KernelRunner(plan, strategy, Kernel(code))
    lower_priority()
    return runner
