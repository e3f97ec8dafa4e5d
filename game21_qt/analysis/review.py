"""Separates luck from skill in the sums of graded rounds. This does not import NumPy."""

import math
from functools import reduce
from typing import NamedTuple

from game21_qt.analysis.bet_grades import BetSums
from game21_qt.analysis.chart import CellKey, Chart
from game21_qt.analysis.grades import GradeSums, Mistake, MistakeTally, ResultPoint, SideBetSums
from game21_qt.i18n.message import Message, Plural

_MIN_ROUNDS = 20  # With fewer, results are too far from a bell curve to quote odds.
_MIN_THAT_MATTER = 10
_LONGEST_ODDS = 1000  # Nor can the curve be trusted further out than this.

# By whether the rounds are one sitting, and whether the luck was good.
_ABOUT = {
    (True, True): Message("with the same play, about 1 sitting in {odds} this long is this lucky"),
    (True, False): Message(
        "with the same play, about 1 sitting in {odds} this long is this unlucky"
    ),
    (False, True): Message("with the same play, about 1 run in {odds} this long is this lucky"),
    (False, False): Message("with the same play, about 1 run in {odds} this long is this unlucky"),
}
_FEWER_THAN = {
    (True, True): Message(
        "with the same play, fewer than 1 sitting in {odds} this long is this lucky"
    ),
    (True, False): Message(
        "with the same play, fewer than 1 sitting in {odds} this long is this unlucky"
    ),
    (False, True): Message(
        "with the same play, fewer than 1 run in {odds} this long is this lucky"
    ),
    (False, False): Message(
        "with the same play, fewer than 1 run in {odds} this long is this unlucky"
    ),
}


class ResultParts(NamedTuple):
    """The parts that add up to a result. Each is negative where it took from the player."""

    table: int
    mistakes: int
    side_bets: int
    luck: int


class CountedParts(NamedTuple):
    """The same for counted play, which tells timing from luck, and two kinds of mistake apart."""

    table: int
    timing: int
    index_errors: int
    basic_errors: int
    side_bets: int
    luck: int


class CountedPlay(NamedTuple):
    """What a review by the player's own strategy adds. The edges are means over the chips bet."""

    parts: CountedParts
    fresh_edge: float
    edge: float
    index_errors: MistakeTally
    bets: BetSums


class Review(NamedTuple):
    """The summary of some graded rounds."""

    rounds: int
    result: int
    parts: ResultParts  # In counted play, the table's part includes the timing.
    total: MistakeTally
    cells: dict[CellKey, MistakeTally]
    costliest: list[Mistake]
    points: list[ResultPoint]
    main_luck: int  # The luck, less that of the side bets.
    verdict: Message  # On `main_luck`.
    side_bets: SideBetSums
    chart: Chart  # Of the rules with the most decisions.
    has_other_rules: bool
    counted: CountedPlay | None = None

    @property
    def betting(self) -> bool:
        return self.chart.rules.betting

    @property
    def accuracy(self) -> float | None:
        return 1 - self.total.mistakes / self.total.decisions if self.total.decisions else None


def review_of(
    sums: GradeSums, chart: Chart, *, is_sitting: bool = True, is_counted: bool = False
) -> Review:
    """Return the review of at least one round. `chart` is for `sums.main_rules`."""
    end, total = sums.points[-1], reduce(MistakeTally.plus, sums.cells.values(), MistakeTally())
    table, mistakes = round(sums.timing) - round(sums.table_take), -round(total.cost)
    side_bets, before_side_bets = -round(sums.side_bets.cost), end.result - table - mistakes
    parts = ResultParts(table, mistakes, side_bets, before_side_bets - side_bets)
    main_luck = before_side_bets - sums.side_bets.net
    # Nothing has been bet if the only round is a void one.
    even_rounds = sums.bet_squares**2 / (sums.bet_fourth_powers or 1)
    deviations = 2 * main_luck / (end.spread or 1)
    return Review(
        rounds=end.rounds,
        result=end.result,
        parts=parts,
        total=total,
        cells=sums.cells,
        costliest=sums.costliest,
        points=sums.points,
        main_luck=main_luck,
        verdict=verdict(end.rounds, even_rounds, deviations, is_sitting=is_sitting),
        side_bets=sums.side_bets,
        chart=chart,
        has_other_rules=len(sums.decisions_by_rules) > 1,
        counted=_counted_play(sums, parts) if is_counted else None,
    )


def _counted_play(sums: GradeSums, parts: ResultParts) -> CountedPlay:
    timing, index = round(sums.timing), -round(sums.index_errors.cost)
    (table, mistakes, side_bets, luck), wagered = parts, sums.wagered or 1
    return CountedPlay(
        CountedParts(table - timing, timing, index, mistakes - index, side_bets, luck),
        -sums.table_take / wagered,
        (sums.timing - sums.table_take) / wagered,
        sums.index_errors,
        sums.bets,
    )


def verdict(
    rounds: int, even_rounds: float, deviations: float, *, is_sitting: bool = True
) -> Message:
    """Return a sentence on whether luck of so many standard `deviations` is unusual.

    `even_rounds` is how many rounds with equal bets would come as close to a bell curve.

    >>> str(verdict(50, 50, -1.07))
    'Nothing unusual: with the same play, about 1 sitting in 7 this long is this unlucky.'
    """
    if rounds < _MIN_ROUNDS:
        return Plural(
            "After only {count} round, it is too soon to say what is unusual.",
            "After only {count} rounds, it is too soon to say what is unusual.",
            rounds,
        )
    if even_rounds < _MIN_THAT_MATTER:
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
