"""The grades of rounds, and their sums. This does not import NumPy.

Amounts are in hundredths. Without betting a hand plays for one chip, so they count hands.
"""

import heapq
import math
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import reduce
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from game21_qt.analysis.bet_grades import (
    MAX_LISTED,
    BetSums,
    RoundBetting,
    join_bets,
    joint_square,
)
from game21_qt.analysis.chart import CellKey, Chart
from game21_qt.blackjack.moves import Move
from game21_qt.blackjack.rules import Rules
from game21_qt.cards.card import Card

# Grades are kept on disk. Raise this whenever the solver, the grading or these types change.
METHOD_VERSION = 7

MAX_POINTS = 600


class Mistake(NamedTuple):
    """A wrong move, with enough to find it again."""

    round: int
    time: int
    moves_before: int  # In the round, counting every spot's.
    cell: CellKey
    cards: tuple[Card, ...]
    dealer: tuple[Card, ...]  # Those that were face up.
    played: Move
    wanted: Move
    bet: int
    cost: float  # An index error's is for the count, and below 0 if that favours it.
    index_count: int | None = None  # For an index error, the count at which it was made.
    is_early_surrender: bool = False  # The question was to surrender before the peek, or decline.


class Decision(NamedTuple):
    """A graded move. Unlike other amounts here, its cost is in first bets."""

    cell: CellKey
    wanted: Move
    cost: float  # 0 if the move was right.


class SideBetSums(NamedTuple):
    """What was staked on side bets, what they won, and what such bets lose on average."""

    staked: int = 0
    net: int = 0
    cost: float = 0  # The stakes, times each bet's house edge off a fresh shoe.

    def plus(self, other: "SideBetSums") -> "SideBetSums":
        return SideBetSums(self[0] + other[0], self[1] + other[1], self[2] + other[2])


class RoundGrade(NamedTuple):
    """The decisions and mistakes of one player in one round."""

    chart: Chart
    bets: tuple[int, ...]  # The first on each spot.
    net: int
    decisions: tuple[Decision, ...]
    mistakes: tuple[Mistake, ...]
    index_decisions: int = 0  # Those that an index in the player's set settles.
    betting: RoundBetting | None = None  # For counted play.
    side_bets: SideBetSums = SideBetSums()  # Their net is a part of `net`.


class MistakeTally(NamedTuple):
    """How many decisions and mistakes there were, and what the mistakes cost."""

    decisions: int = 0
    mistakes: int = 0
    cost: float = 0

    def plus(self, other: "MistakeTally") -> "MistakeTally":
        return MistakeTally(self[0] + other[0], self[1] + other[1], self[2] + other[2])


class ResultPoint(NamedTuple):
    """The result after so many `rounds`."""

    rounds: int = 0
    result: int = 0
    # What the edge and the mistakes leave before luck, with side bets as they fell: their rare,
    # large wins fit no bell curve, so `variance` leaves them out.
    expected: float = 0
    variance: float = 0

    @property
    def spread(self) -> float:
        """19 results in 20 come within this of `expected`."""
        return 2 * math.sqrt(self.variance)

    def plus(self, other: "ResultPoint") -> "ResultPoint":
        return ResultPoint(
            self[0] + other[0], self[1] + other[1], self[2] + other[2], self[3] + other[3]
        )


class GradeSums(NamedTuple):
    """All that a review needs of a run of rounds. Its size is bounded, and runs can be joined."""

    points: list[ResultPoint]  # From the start to the end, thinned.
    wagered: float
    table_take: float
    timing: float
    index_errors: MistakeTally
    bets: BetSums
    side_bets: SideBetSums
    bet_squares: float
    bet_fourth_powers: float
    cells: dict[CellKey, MistakeTally]
    costliest: list[Mistake]
    decisions_by_rules: list[tuple[Rules, int]]  # The most first.

    @property
    def main_rules(self) -> Rules | None:
        """The rules with the most decisions, or None if there is no round."""
        return self.decisions_by_rules[0][0] if self.decisions_by_rules else None


def add_up(grades: Iterable[RoundGrade]) -> GradeSums:
    """Return the sums of grades that are in the order of play."""
    return join([_sums_of(grade) for grade in grades])


def join(runs: Sequence[GradeSums]) -> GradeSums:
    """Return the sums of these runs, played one after another."""
    points = [ResultPoint()]
    cells: dict[CellKey, MistakeTally] = {}
    decisions: Counter[Rules] = Counter()
    for run in runs:
        start = points[-1]
        points += map(start.plus, run.points[1:])
        for cell, tally in run.cells.items():
            cells[cell] = cells[cell].plus(tally) if cell in cells else tally
        decisions.update(dict(run.decisions_by_rules))
    mistakes = (mistake for run in runs for mistake in run.costliest)
    return GradeSums(
        _thinned(points),
        math.fsum(run.wagered for run in runs),
        math.fsum(run.table_take for run in runs),
        math.fsum(run.timing for run in runs),
        reduce(MistakeTally.plus, (run.index_errors for run in runs), MistakeTally()),
        join_bets([run.bets for run in runs]),
        reduce(SideBetSums.plus, (run.side_bets for run in runs), SideBetSums()),
        math.fsum(run.bet_squares for run in runs),
        math.fsum(run.bet_fourth_powers for run in runs),
        cells,
        heapq.nlargest(MAX_LISTED, mistakes, key=attrgetter("cost", "round")),
        decisions.most_common(),
    )


def _sums_of(grade: RoundGrade) -> GradeSums:
    chart, bet = grade.chart, float(sum(grade.bets))
    square = joint_square(grade.bets)
    counts = Counter(decision.cell for decision in grade.decisions)
    cells = {cell: MistakeTally(count) for cell, count in counts.items()}
    for mistake in grade.mistakes:
        cells[mistake.cell] = cells[mistake.cell].plus(MistakeTally(0, 1, mistake.cost))
    fresh_edge, edge, bets = grade.betting or (-chart.house_edge, -chart.house_edge, BetSums())
    expected = edge * bet - sum(mistake.cost for mistake in grade.mistakes) + grade.side_bets.net
    index_costs = [each.cost for each in grade.mistakes if each.index_count is not None]
    return GradeSums(
        points=[ResultPoint(), ResultPoint(1, grade.net, expected, chart.deviation**2 * square)],
        wagered=bet,
        table_take=-fresh_edge * bet,
        timing=(edge - fresh_edge) * bet,
        index_errors=MistakeTally(grade.index_decisions, len(index_costs), sum(index_costs)),
        bets=bets,
        side_bets=grade.side_bets,
        bet_squares=square,
        bet_fourth_powers=square**2,
        cells=cells,
        costliest=list(grade.mistakes),
        decisions_by_rules=[(chart.rules, len(grade.decisions))],
    )


def _thinned(points: list[ResultPoint]) -> list[ResultPoint]:
    """Return about `MAX_POINTS` or fewer, keeping the ends, peaks and troughs."""
    step, result = math.ceil(2 * (points[-1].rounds + 1) / MAX_POINTS), attrgetter("result")
    kept = {points[0], points[-1]}
    for _, group in groupby(points, key=lambda point: point.rounds // step):
        stretch = list(group)
        kept |= {min(stretch, key=result), max(stretch, key=result)}
    return sorted(kept)
