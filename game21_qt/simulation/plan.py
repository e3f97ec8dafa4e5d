"""A simulation's settings: their parsing and validation."""

import re
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from game21_qt.blackjack.counting import ESTIMATES, ROUNDINGS, Counting
from game21_qt.blackjack.rules import Rules
from game21_qt.blackjack.tables import TableRules
from game21_qt.cards.number_parser import NumberError, plain_signs, read_whole
from game21_qt.cards.shoe import MAX_SEED
from game21_qt.errors import GameError, quoted
from game21_qt.i18n.message import Message, Plural

Ramp = tuple[tuple[int, int], ...]
"""Steps of (count, units), by rising count. Below the first step the bet is one unit."""

MIN_ROUNDS = 1
MAX_ROUNDS = 10**12
MAX_UNITS = 1000
MAX_BANKROLL = 10**9
MAX_COUNT = 60  # Counts beyond this, either way, are tallied with it.

_EXAMPLE_RAMP = ((1, 1), (2, 4), (3, 8))
_BETWEEN_STEPS = re.compile(r",| (?=[^ :,]*:)")  # A space only before a count: 2:1 000 is a step.


class SimulationPlan(NamedTuple):
    """What to simulate."""

    table: TableRules
    rounds: int
    counting: Counting | None = None
    ramp: Ramp = ()
    bankroll: float | None = None  # In units. It bears on the risk of ruin, never on a bet.
    seed: int = 0

    def bet(self, count: int) -> int:
        """Return the units that the ramp bets at this count."""
        return next((units for start, units in reversed(self.ramp) if count >= start), 1)

    @property
    def top_bet(self) -> int:
        return max((units for _, units in self.ramp), default=1)

    @property
    def unit_value(self) -> int:
        """What one unit is worth: in chips, or in hands at a table without betting."""
        return self.table.rules.min_bet if self.table.rules.betting else 1

    @property
    def bankroll_value(self) -> float:
        """What the bankroll is worth, in chips or in hands; 0 without one."""
        return from_hundredths(round(100 * (self.bankroll or 0)) * self.unit_value)

    @property
    def uses_running_count(self) -> bool:
        """Whether the ramp is keyed by the running count, and not by the true count."""
        return self.counting is not None and not self.counting.system.is_balanced


def parse_bankroll(text: str, name: Message | str, low: int = 1) -> float:
    """Parse a bankroll in units, with at most two decimals.

    An error calls it `name`, and says that it must be at least `low`.
    """
    try:
        hundredths = read_whole(text, scale=100)
        if 100 <= hundredths <= 100 * MAX_BANKROLL:  # `check_plan` says why `low` is needed.
            return from_hundredths(hundredths)
        raise NumberError
    except NumberError as error:
        refusal = Message(
            "{name} must be from {low} to {high} units, with at most two decimals, not {text}",
            name=name,
            low=low,
            high=MAX_BANKROLL,
            text=quoted(text, 30),
        )
        raise error.explaining(refusal) from None


def from_hundredths(hundredths: int) -> float:
    """Return the amount, as an `int` if it is whole, so that it prints without decimals."""
    return hundredths / 100 if hundredths % 100 else hundredths // 100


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
    _check_steps(ramp)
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
    if system.is_balanced:
        counts = [count * system.level for count in (2, 3, 4, 5)]
    else:
        # At its pivot the running count stands for the same true count at any depth. Below the
        # pivot, a true count of one is worth as many points as there are decks left.
        pivot, decks_left = system.deck_sum, max(1, round(decks / 2))
        counts = [pivot + step * decks_left for step in (-2, -1, 0, 1)]
    return tuple(zip(counts, (2, 4, 6, 8), strict=True))


def check_plan(plan: SimulationPlan) -> None:
    """Raise a `GameError` with the reason, unless the plan can be simulated."""
    check_range(Message("the number of rounds"), plan.rounds, MIN_ROUNDS, MAX_ROUNDS)
    check_range(Message("the seed"), plan.seed, 0, MAX_SEED)
    if plan.counting and plan.counting.rounding not in ROUNDINGS:
        raise GameError(
            Message("the rounding must be one of {choices}", choices=", ".join(ROUNDINGS))
        )
    if plan.counting and plan.counting.estimate not in ESTIMATES:
        raise GameError(
            Message("the deck estimate must be one of {choices}", choices=", ".join(ESTIMATES))
        )
    _check_steps(plan.ramp)
    top_bet = plan.top_bet
    if plan.ramp:
        _check_ramp_fits_table(plan, top_bet)
    if plan.bankroll is not None:
        check_range(Message("the bankroll, in units,"), ceil(plan.bankroll), 1, MAX_BANKROLL)
        if plan.bankroll < top_bet:
            raise GameError(
                Plural(
                    "a bankroll of {bankroll} cannot cover the ramp's bet of {count} unit",
                    "a bankroll of {bankroll} cannot cover the ramp's bet of {count} units",
                    top_bet,
                    bankroll=plan.bankroll,
                )
            )


def check_range(name: Message, number: int, low: int, high: int) -> None:
    """Raise a `GameError` unless `number` is a whole number from `low` to `high`."""
    if not (isinstance(number, int) and low <= number <= high):
        raise GameError(
            Message(
                "{name} must be from {low} to {high}, not {text}",
                name=name,
                low=low,
                high=high,
                text=quoted(number),
            )
        )


def _check_steps(ramp: Ramp) -> None:
    for count, units in ramp:
        check_range(Message("a ramp's count"), count, 1 - MAX_COUNT, MAX_COUNT)
        check_range(Message("a ramp's bet, in units,"), units, 1, MAX_UNITS)
    for (lower, _), (higher, _) in pairwise(ramp):
        if lower == higher:
            raise GameError(Message("the ramp has two bets for a count of {count}", count=lower))
        if lower > higher:
            raise GameError(Message("a ramp's steps must go from the lowest count to the highest"))


def _check_ramp_fits_table(plan: SimulationPlan, top_bet: int) -> None:
    rules = plan.table.rules
    if plan.counting is None:
        raise GameError(Message("a ramp needs a count to bet by"))
    if not rules.betting:
        raise GameError(
            Message(
                "a ramp needs a table with betting, and {table} has none", table=plan.table.title
            )
        )
    if top_bet * rules.min_bet > rules.max_bet:
        raise GameError(
            Plural(
                "the table's limits of {low} to {high} allow a bet of at most {count} unit,"
                " not {bet}",
                "the table's limits of {low} to {high} allow a bet of at most {count} units,"
                " not {bet}",
                rules.max_bet // rules.min_bet,
                low=rules.min_bet,
                high=rules.max_bet,
                bet=top_bet,
            )
        )
