"""Bet ramps: how many units to bet at each count."""

import re
from itertools import pairwise

from game21_qt.blackjack.counting import Counting
from game21_qt.blackjack.rules import Rules
from game21_qt.cards.number_parser import (
    NumberError,
    check_range,
    parse_whole,
    plain_signs,
    read_whole,
)
from game21_qt.errors import GameError, quoted
from game21_qt.i18n.message import Message

Ramp = tuple[tuple[int, int], ...]
"""Steps of (count, units), by rising count. Below the first step the bet is one unit."""

MAX_UNITS = 1000
MAX_COUNT = 60  # Counts beyond this, either way, are treated as it is.

_EXAMPLE_RAMP = ((1, 1), (2, 4), (3, 8))
_BETWEEN_STEPS = re.compile(r",| (?=[^ :,]*:)")  # A space only before a count: 2:1 000 is a step.
_FROM_ONE = re.compile(r"^\s*1\s*(-|:|to)\s*")


def parse_spread(text: str, name: Message | str) -> int:
    """Parse the top bet of a spread, which `name` stands for in an error.

    >>> parse_spread("12", "--spread"), parse_spread("1-12", "--spread")
    (12, 12)
    """
    return parse_whole(_FROM_ONE.sub("", plain_signs(text)), name, 1, MAX_UNITS)


def units_at(ramp: Ramp, count: int) -> int:
    """Return the units that the ramp bets at this count."""
    return next((units for start, units in reversed(ramp) if count >= start), 1)


def parse_ramp(text: str, rules: Rules | None = None) -> Ramp:
    """Parse steps of count:units, in any order. An error's example keeps to the limits in `rules`.

    >>> parse_ramp("3:8, 1:1, +2:4")
    ((1, 1), (2, 4), (3, 8))
    """
    steps: list[tuple[int, int]] = []
    spaced = re.sub(r" ?: ?", ":", " ".join(plain_signs(text).split()))
    for word in filter(None, map(str.strip, _BETWEEN_STEPS.split(spaced))):
        count, _, units = word.partition(":")
        try:
            if word.isdecimal() and steps:
                raise NumberError(Message("a comma always begins another step"))
            steps.append((read_whole(count), read_whole(units)))
        except NumberError as error:
            example = within_limits(_EXAMPLE_RAMP, rules) if rules else _EXAMPLE_RAMP
            refusal = Message(
                "a ramp is whole numbers, count:units, as in {example}, not {text}",
                example=ramp_text(example).replace(" ", ""),
                text=quoted(word),
            )
            raise error.explaining(refusal) from None
    ramp = tuple(sorted(steps))
    check_ramp(ramp)
    return ramp


def ramp_text(ramp: Ramp) -> str:
    """Return the ramp as `parse_ramp` reads it."""
    return ", ".join(f"{count}:{units}" for count, units in ramp)


def within_limits(ramp: Ramp, rules: Rules) -> Ramp:
    """Return the ramp with no bet above the table's highest."""
    return tuple((count, min(units, rules.max_bet // rules.min_bet)) for count, units in ramp)


def default_ramp(counting: Counting, decks: int) -> Ramp:
    """Return a ramp of one to eight units, rising from about where the player has the edge."""
    system = counting.system
    # The running count that stands for each Hi-Lo true count, half way through the shoe.
    decks_left = 1 if system.is_balanced else max(1, decks / 2)
    at_zero = system.start(decks) + system.deck_sum * (decks - decks_left)
    steps = {
        max(1 - MAX_COUNT, min(MAX_COUNT, round(at_zero + count * system.scale * decks_left))): bet
        for count, bet in ((2, 2), (3, 4), (4, 6), (5, 8))
    }
    return tuple(steps.items())


def check_ramp(ramp: Ramp) -> None:
    """Raise a `GameError` unless the steps are in order and within the limits."""
    for count, units in ramp:
        check_range(Message("a ramp's count"), count, 1 - MAX_COUNT, MAX_COUNT)
        check_range(Message("a ramp's bet, in units,"), units, 1, MAX_UNITS)
    for (lower, _), (higher, _) in pairwise(ramp):
        if lower == higher:
            raise GameError(Message("the ramp has two bets for a count of {count}", count=lower))
        if lower > higher:
            raise GameError(Message("a ramp's steps must go from the lowest count to the highest"))
