"""A shuffle that depends on its seed alone, in any Python and any release.

People share challenge codes and deal numbers, so nothing here may ever change.
"""

import hashlib
from collections.abc import Iterator, Sequence
from itertools import count
from typing import TypeVar

_T = TypeVar("_T")


def random_numbers(seed: str) -> Iterator[int]:
    """Yield an endless run of large numbers."""
    for step in count():
        yield int.from_bytes(hashlib.sha256(f"game21 {seed} {step}".encode()).digest(), "big")


def shuffled(things: Sequence[_T], numbers: Iterator[int]) -> list[_T]:
    """Return `things` in the order that the next of `numbers` give them."""
    places = sorted(range(len(things)), key=lambda _: next(numbers))
    return [things[place] for place in places]
