"""What the simulator's processes do. Each imports only what its own job needs."""

import os
import signal
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from pathlib import Path

from game21_qt.simulation.plan import SimulationPlan

Job = Callable[[Connection, SimulationPlan, Path | None], None]


def serve(job: Job, pipe: Connection, plan: SimulationPlan, cache_folder: Path | None) -> None:
    """Do the job, until it is finished or the other end has gone."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the parent to act on.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # Every core has a process already.
    try:
        job(pipe, plan, cache_folder)
    except Exception as error:
        with suppress(EOFError, OSError):
            pipe.send(("failed", f"{type(error).__name__}: {error}"))
            while True:  # Stay, or the parent might notice the exit before it reads the reason.
                pipe.recv_bytes()


def derive(pipe: Connection, plan: SimulationPlan, cache_folder: Path | None) -> None:
    """Work out how to play, once for all the workers and while they compile."""
    from game21_qt.simulation.cache import cached_strategy

    _lower_priority()
    system = plan.counting.system if plan.counting else None
    pipe.send(("strategy", cached_strategy(plan.table.rules, system, cache_folder)))


def work(pipe: Connection, plan: SimulationPlan, cache_folder: Path | None) -> None:
    """Play each batch of chunks that arrives."""
    from game21_qt.simulation.cache import cached_kernel, has_kernel
    from game21_qt.simulation.kernel_runner import KernelRunner

    _lower_priority()
    if cache_folder and not has_kernel(cache_folder):
        pipe.send(("waiting", None))
        pipe.recv()
    kernel = cached_kernel(cache_folder)
    pipe.send(("ready", None))
    machine = KernelRunner(plan, pipe.recv(), kernel)
    while True:
        chunks = pipe.recv()
        began = time.perf_counter()  # This clock is the same in every process.
        tally = machine.play_chunks(chunks)
        pipe.send(("played", (tally, began, time.perf_counter())))


def _lower_priority() -> None:
    """So that the table stays smooth while every core is busy."""
    if sys.platform == "win32":
        import ctypes

        this_process, below_normal = ctypes.c_void_p(-1), 0x4000
        ctypes.windll.kernel32.SetPriorityClass(this_process, below_normal)
    else:
        with suppress(OSError):
            os.nice(5)
