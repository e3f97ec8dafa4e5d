"""Talks to a command that runs hhoppe/blackjack's `monte_carlo_house_edge_cpu`."""

import os
import shlex
import subprocess
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

VARIABLE = "GAME21_PEER_SIMULATOR"
HOW_TO_SUPPLY = (
    f"Give a command in {VARIABLE} that runs `monte_carlo_house_edge_cpu` of "
    "https://github.com/hhoppe/blackjack on one thread, already compiled, with the rules of "
    "vegas-strip and the cut card at 234. For each line of input, a number of rounds, it must play "
    "them and print a line: the rounds in a second of processor time, and the house edge as a "
    "fraction."
)


class PeerRun(NamedTuple):
    speed: float  # Rounds in a second of processor time.
    house_edge: float


@contextmanager
def peer_simulator() -> Iterator[Callable[[int], PeerRun] | None]:
    """Start the command that the environment names, if any, and give a way to have it play."""
    if not (command := shlex.split(os.environ.get(VARIABLE, ""))):
        yield None
        return
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True) as process:

        def play(rounds: int) -> PeerRun:
            assert process.stdout
            print(rounds, file=process.stdin, flush=True)
            answer = process.stdout.readline()
            try:
                speed, house_edge = map(float, answer.split())
            except ValueError:
                raise RuntimeError(f"the peer answered {answer!r}. {HOW_TO_SUPPLY}") from None
            return PeerRun(speed, house_edge)

        try:
            yield play
        finally:
            process.kill()
