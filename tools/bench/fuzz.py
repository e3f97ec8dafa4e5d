"""Fuzzes every parser, under a cap on memory and on the time for each input."""

import multiprocessing
import resource
import signal
import sys
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from tests.fuzz import files, typed
from tests.fuzz.fuzzing import Findings, fuzz, inputs_for
from tools.bench.figure import Figure

PARSERS = {parser.name: parser for parser in (*typed.PARSERS, *files.PARSERS)}
SMALL_INPUTS, LARGE_INPUTS = 30_000, 150
MAX_MEGABYTES = 250  # Of address space, beyond what the imports take.
MAX_SECONDS = 10  # For an input and its checks. Then it counts as a hang.


class HangError(Exception):
    """Not a `TimeoutError`, which a parser would take for a failure to read its file."""


def _time_out(*_: object) -> None:
    raise HangError


def fuzz_within_caps(name: str, small: int, large: int, seed: int = 0) -> Findings:
    """Run in a process of its own, since the cap on memory cannot be lifted."""
    import psutil

    cap = psutil.Process().memory_info().vms + MAX_MEGABYTES * 2**20
    resource.setrlimit(resource.RLIMIT_AS, (cap, cap))
    signal.signal(signal.SIGPROF, _time_out)
    restart_clock = partial(signal.setitimer, signal.ITIMER_PROF, MAX_SECONDS)
    try:
        return fuzz(PARSERS[name], inputs_for(PARSERS[name], small, large, seed), restart_clock)
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)


def measure() -> Iterator[Figure]:
    everything = []
    print("  (inputs accepted / refused), and the slowest")
    context = multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(1, context, max_tasks_per_child=1) as pool:
        for name in PARSERS:
            found = pool.submit(fuzz_within_caps, name, SMALL_INPUTS, LARGE_INPUTS).result()
            everything.append(found)
            for kind, text in found.faults.items():
                print(f"{name}: {kind}, for {text[:2000]!r}", file=sys.stderr)
            counts = f"{name}: {found.accepted:,} / {found.refused:,}"
            yield Figure(counts, 1000 * found.slowest, "ms", at_most=1000)
    yield Figure("inputs in all", sum(each.accepted + each.refused for each in everything))
    slowest = 1000 * max(each.slowest_refusal for each in everything)
    yield Figure("the slowest refusal", slowest, "ms", at_most=1000)
    faults = sum(len(each.faults) for each in everything)
    yield Figure("kinds of crash, hang or wrong value", faults, at_most=0)
