"""Adds graded rounds up, and separates luck from skill. This does not import NumPy.

Amounts are in hundredths. Without betting a hand plays for one chip, so they count hands.
"""

import heapq
import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from game21_qt.analysis.chart import CellKey, Chart
from game21_qt.blackjack.moves import Move
from game21_qt.cards.card import Card
from game21_qt.i18n.message import Message, Plural

MAX_LISTED = 300
MAX_POINTS = 600

_MIN_ROUNDS = 20  # With fewer, results are too far from a bell curve to quote odds.
_MIN_THAT_MATTER = 10
_LONGEST_ODDS = 1000  # Nor can the curve be trusted further out than this.

# By whether the rounds are one sitting, and whether the luck was good.
_ABOUT = {
    (True, True): Message("with the same play, about 1 sitting in {odds} this long goes this well"),
    (True, False): Message(
        "with the same play, about 1 sitting in {odds} this long goes this badly"
    ),
    (False, True): Message("with the same play, about 1 run in {odds} this long goes this well"),
    (False, False): Message("with the same play, about 1 run in {odds} this long goes this badly"),
}
_FEWER_THAN = {
    (True, True): Message(
        "with the same play, fewer than 1 sitting in {odds} this long goes this well"
    ),
    (True, False): Message(
        "with the same play, fewer than 1 sitting in {odds} this long goes this badly"
    ),
    (False, True): Message(
        "with the same play, fewer than 1 run in {odds} this long goes this well"
    ),
    (False, False): Message(
        "with the same play, fewer than 1 run in {odds} this long goes this badly"
    ),
}


class Mistake(NamedTuple):
    """A move that cost something, with enough to find it again."""

    round: int
    time: int
    moves_before: int  # In the round, counting every spot's.
    cell: CellKey
    cards: tuple[Card, ...]
    up: Card
    played: Move
    wanted: Move
    bet: int
    cost: float


class RoundGrade(NamedTuple):
    """The decisions and mistakes of one spot in one round."""

    chart: Chart
    bet: int  # The first.
    net: int
    decisions: tuple[CellKey, ...]
    mistakes: tuple[Mistake, ...]


class MistakeTally(NamedTuple):
    """How many decisions and mistakes there were, and what the mistakes cost."""

    decisions: int
    mistakes: int
    cost: float


class ResultPoint(NamedTuple):
    """The result after so many `rounds`. 19 in 20 come within `spread` of `expected`."""

    rounds: int
    result: int
    expected: float  # What the table and the mistakes leave, before luck.
    spread: float


class ResultParts(NamedTuple):
    """The parts that add up to a result. Each is negative where it took from the player."""

    table: int
    mistakes: int
    luck: int


class Review(NamedTuple):
    """The summary of some graded rounds."""

    rounds: int
    result: int
    parts: ResultParts
    total: MistakeTally
    cells: dict[CellKey, MistakeTally]
    costliest: list[Mistake]
    points: list[ResultPoint]
    verdict: Message
    chart: Chart  # Of the rules with the most decisions.
    has_other_rules: bool

    @property
    def betting(self) -> bool:
        return self.chart.rules.betting

    @property
    def accuracy(self) -> float | None:
        return 1 - self.total.mistakes / self.total.decisions if self.total.decisions else None


def sum_up(grades: Sequence[RoundGrade], *, is_sitting: bool = True) -> Review:
    """Return the review of `grades`, which are in the order of play, and not empty."""
    mistakes = [mistake for grade in grades for mistake in grade.mistakes]
    cost = math.fsum(mistake.cost for mistake in mistakes)
    result = sum(grade.net for grade in grades)
    table = -round(math.fsum(grade.chart.house_edge * grade.bet for grade in grades))
    parts = ResultParts(table, -round(cost), result - table + round(cost))
    points = _points(grades)
    charts = _charts_by_use(grades)
    deviations = 2 * parts.luck / points[-1].spread
    return Review(
        rounds=len(grades),
        result=result,
        parts=parts,
        total=MistakeTally(sum(len(grade.decisions) for grade in grades), len(mistakes), cost),
        cells=_tallies(grades, mistakes),
        costliest=heapq.nlargest(MAX_LISTED, mistakes, key=lambda each: (each.cost, each.round)),
        points=points,
        verdict=verdict([grade.bet for grade in grades], deviations, is_sitting=is_sitting),
        chart=charts[0],
        has_other_rules=len(charts) > 1,
    )


def verdict(bets: Sequence[int], deviations: float, *, is_sitting: bool = True) -> Message:
    """Return a sentence on whether luck of so many standard `deviations` is unusual.

    >>> str(verdict([500] * 50, -1.07))
    'Nothing unusual: with the same play, about 1 sitting in 7 this long goes this badly.'
    """
    if len(bets) < _MIN_ROUNDS:
        return Plural(
            "After only {count} round, it is too soon to say what is unusual.",
            "After only {count} rounds, it is too soon to say what is unusual.",
            len(bets),
        )
    if sum(bet**2 for bet in bets) ** 2 < _MIN_THAT_MATTER * sum(bet**4 for bet in bets):
        return Message("A few large bets decide this result: too few to say whether it is unusual.")
    chance = math.erfc(abs(deviations) / math.sqrt(2)) / 2
    if chance > 0.4:
        return Message("Nothing unusual: this is close to the average result for the same play.")
    if chance * _LONGEST_ODDS < 1:
        clause = _FEWER_THAN[is_sitting, deviations > 0].with_values(odds=_LONGEST_ODDS)
        return Message("Very unusual: {how_often}.", how_often=clause)
    odds = int(round(1 / chance, 0 if chance > 1 / 20 else -1))
    clause = _ABOUT[is_sitting, deviations > 0].with_values(odds=odds)
    if abs(deviations) > 2:
        return Message("Unusual: {how_often}.", how_often=clause)
    return Message("Nothing unusual: {how_often}.", how_often=clause)


def _tallies(
    grades: Sequence[RoundGrade], mistakes: Sequence[Mistake]
) -> dict[CellKey, MistakeTally]:
    decisions = Counter(cell for grade in grades for cell in grade.decisions)
    costs: defaultdict[CellKey, list[float]] = defaultdict(list)
    for mistake in mistakes:
        costs[mistake.cell].append(mistake.cost)
    return {
        cell: MistakeTally(count, len(costs[cell]), math.fsum(costs[cell]))
        for cell, count in decisions.items()
    }


def _charts_by_use(grades: Sequence[RoundGrade]) -> list[Chart]:
    charts = {grade.chart.rules: grade.chart for grade in grades}
    decisions = Counter(grade.chart.rules for grade in grades for _ in grade.decisions)
    return sorted(charts.values(), key=lambda chart: -decisions[chart.rules])


def _points(grades: Sequence[RoundGrade]) -> list[ResultPoint]:
    """Return the plot's points, thinned so as to keep the ends, peaks and troughs."""
    results = [0, *accumulate(grade.net for grade in grades)]
    losses = (g.chart.house_edge * g.bet + sum(m.cost for m in g.mistakes) for g in grades)
    expected = [0.0, *accumulate(-loss for loss in losses)]
    variances = [0.0, *accumulate((grade.chart.deviation * grade.bet) ** 2 for grade in grades)]
    kept, step = {0, len(grades)}, math.ceil(2 * len(results) / MAX_POINTS)
    for start in range(0, len(results), step):
        stretch = range(start, min(start + step, len(results)))
        kept |= {min(stretch, key=results.__getitem__), max(stretch, key=results.__getitem__)}
    return [
        ResultPoint(at, results[at], expected[at], 2 * math.sqrt(variances[at]))
        for at in sorted(kept)
    ]
