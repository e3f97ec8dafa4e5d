"""Gives a parser seeded inputs. Each must give a valid value, or be refused in plain words."""

import random
import re
import time
import traceback
from argparse import ArgumentTypeError
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from game21_qt.errors import GameError
from game21_qt.storage.schema import DamagedError
from tests.fuzz.inputs import ACCENTS, grown, mutated

REFUSALS = (GameError, ArgumentTypeError, DamagedError)
LONGEST_REFUSAL = 1000
_UNPRINTABLE = re.compile("[\0-\x1f\x7f-\x9f\ud800-\udfff]")


class Parser(NamedTuple):
    """`read` takes text. `check` takes that and the value, and asserts that the value is right."""

    name: str
    read: Callable
    check: Callable
    samples: tuple[str, ...]
    words: tuple[str, ...] = ()  # Of its own notation.
    sizes: tuple[int, ...] = (199, 2000, 2**17)  # The last is the longest argument on Linux.
    extremes: Callable = tuple  # Gives inputs that are made to be as slow as they can be.
    cost: int = 1  # It gets one input where the quickest parser gets so many.


@dataclass
class Findings:
    accepted: int = 0
    refused: int = 0
    slowest: float = 0  # In seconds of processor time.
    slowest_refusal: float = 0
    faults: dict[str, str] = field(default_factory=dict)  # An input for each kind of failure.


def inputs_for(parser, small, large, seed=0):
    """The samples, so many changed ones, and so many that are grown up to a limit or past it."""
    rng = random.Random(f"{parser.name} {seed}")
    yield from parser.samples
    for _ in range(small // parser.cost):
        yield mutated(parser.samples, parser.words, rng)
    for _ in range(large):
        yield grown(parser.samples, parser.words, parser.sizes, rng)
    if large:
        yield parser.samples[0] + ACCENTS * (parser.sizes[-1] // 4)
        yield from parser.extremes()


def try_input(parser, text, findings):
    """Count what the parser makes of `text`, and raise if that is a fault."""
    start = time.process_time()
    try:
        value = parser.read(text)
    except REFUSALS as error:
        findings.refused += 1
        findings.slowest_refusal = max(findings.slowest_refusal, time.process_time() - start)
        assert text not in parser.samples, "a sample is refused"
        if not isinstance(error, DamagedError):  # A player never reads that one.
            assert 0 < len(str(error)) <= LONGEST_REFUSAL, "the refusal is too long"
            assert not _UNPRINTABLE.search(str(error)), "the refusal cannot be printed"
        return
    finally:
        findings.slowest = max(findings.slowest, time.process_time() - start)
    findings.accepted += 1
    parser.check(text, value)


def fuzz(parser, inputs, before_each=lambda: None):
    findings = Findings()
    for text in inputs:
        try:
            before_each()
            try_input(parser, text, findings)
        except Exception as error:
            *_, frame = traceback.extract_tb(error.__traceback__)
            kind = f"{type(error).__name__} at {frame.filename}:{frame.lineno}"
            findings.faults[kind] = min(findings.faults.get(kind, text), text, key=len)
    return findings
