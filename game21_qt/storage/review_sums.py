"""The sums of graded rounds that are kept for one review."""

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from game21_qt.analysis.advice import Standard
from game21_qt.analysis.bet_grades import BetSums, join_bets
from game21_qt.analysis.chart import Chart
from game21_qt.analysis.grades import GradeSums, add_up, join
from game21_qt.analysis.review import Review, review_of
from game21_qt.analysis.strategy import Strategy
from game21_qt.blackjack.tables import TableRules
from game21_qt.storage.count_log import SittingLog, logs_by_sitting
from game21_qt.storage.grade_file import GradeFile, digest
from game21_qt.storage.history import History
from game21_qt.storage.kept_grades import GradedRound, KeptGrades
from game21_qt.storage.stored import RoundScope

if TYPE_CHECKING:
    from game21_qt.storage.counted_review import BetGrading


class ReviewRequest(NamedTuple):
    """Whose rounds to grade, and by what standard."""

    player: int
    sitting: int | None  # None is all time.
    standard: Standard
    strategy: Strategy | None = None

    @property
    def counted_by(self) -> Strategy | None:
        """The strategy that grades the moves and the bets, if one does. Its name does not."""
        is_counted = self.standard is Standard.INDEX
        return self.strategy._replace(name="") if self.strategy and is_counted else None


class ReviewReport(NamedTuple):
    """The review of the first `graded` of so many `rounds`, and how many it leaves out."""

    review: Review | None  # None where no round was played to its end.
    table: TableRules | None  # The latest that has the rules of the review's chart.
    graded: int
    rounds: int
    without_betting: int  # These cannot be added to rounds for chips, and are not among `rounds`.
    damaged: int

    @property
    def newer(self) -> int:
        """How many rounds are yet to be graded."""
        return self.rounds - self.graded


class _Sums(NamedTuple):
    sums: GradeSums
    playable: int = 0
    tables: tuple[TableRules, ...] = ()  # The latest with each set of rules.
    logged: BetSums = BetSums()  # The grades of the rounds sat out, and of the quizzes.
    logs_digest: str = digest([])


class ReviewSums(KeptGrades[_Sums]):
    """If any of the requested rounds was for chips, only those are added up."""

    def __init__(self, history: History, file: GradeFile, request: ReviewRequest) -> None:
        player, sitting, self.standard, _ = request
        self.strategy = request.counted_by
        totals = history.totals(player, sitting)
        scope = RoundScope(player, sitting, totals.betting)
        name = "review", self.standard, digest(self.strategy)
        super().__init__(history, file, scope, name, _Sums(join([])))
        self.without_betting = totals.rounds - self.total

    @property
    def has_graded_logs(self) -> bool:
        return self.value.logs_digest == digest(self._logs)

    def grade_logs(self) -> None:
        if self._betting and not self.has_graded_logs:
            logged = self._betting.grade_logs(self._logs)
            self.value = self.value._replace(logged=logged, logs_digest=digest(self._logs))

    def report(self, chart: Chart | None) -> ReviewReport:
        """Return the review so far. `chart` is for the main rules of the sums."""
        sums, playable, tables, logged, _ = self.value
        review = chart and review_of(
            sums._replace(bets=join_bets([sums.bets, logged])),
            chart,
            is_sitting=self.scope.sitting is not None,
            is_counted=self.strategy is not None,
        )
        table = next((each for each in tables if each.rules == sums.main_rules), None)
        damaged = max(0, self.done - playable)
        return ReviewReport(review, table, self.done, self.total, self.without_betting, damaged)

    @cached_property
    def _logs(self) -> list[SittingLog]:
        player, sitting, betting = self.scope
        logs = logs_by_sitting(self._history, player) if self.strategy else {}
        asked = (log for number, log in sorted(logs.items()) if sitting in (None, number))
        return [log for log in asked if log.rules.betting == betting]

    @cached_property
    def _betting(self) -> "BetGrading | None":
        if not self.strategy:
            return None
        from game21_qt.storage.counted_review import BetGrading

        self._file.group(self.strategy)  # Each edit makes another, whose grades must not stay.
        return BetGrading(self.strategy, self._file)

    def _add(self, graded: Sequence[GradedRound]) -> None:
        before, betting, player = self.value, self._betting, self.scope.player
        grades = (
            betting.with_bets(grade, stored, player) if betting and grade.bets else grade
            for stored, grade in graded
            if grade
        )
        tables = (*before.tables, *(stored.table for stored, _ in graded))
        self.value = before._replace(
            sums=join([before.sums, add_up(grades)]),
            playable=before.playable + len(graded),
            tables=tuple({table.rules: table for table in tables}.values()),
        )
