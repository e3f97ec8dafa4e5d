"""The log of a player's decisions in their own game. It is kept, so only new rounds are graded."""

from collections.abc import Generator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game21_qt.analysis.advice import Standard
from game21_qt.analysis.chart import Chart
from game21_qt.analysis.mastery import DecisionLog
from game21_qt.blackjack.rules import Rules
from game21_qt.storage.grade_file import GradeFile
from game21_qt.storage.history import History, HistoryError
from game21_qt.storage.kept_grades import GradedRound, KeptGrades, kept_chart, open_grades
from game21_qt.storage.review_sums import ReviewRequest, ReviewSums
from game21_qt.storage.stored import RoundScope


class PlayReport(NamedTuple):
    """The log of the first `graded` of a player's `rounds`, and the chart that was asked for."""

    log: DecisionLog
    graded: int = 0
    rounds: int = 0
    chart: Chart | None = None

    @property
    def is_whole(self) -> bool:
        return self.chart is not None and self.graded >= self.rounds


class PlayLog(KeptGrades[DecisionLog]):
    """Every decision that a player made themselves, graded by the chart."""

    def __init__(self, history: History, file: GradeFile, player: int) -> None:
        super().__init__(history, file, RoundScope(player), "play log", DecisionLog())

    def report(self, chart: Chart | None) -> PlayReport:
        return PlayReport(self.value, self.done, self.total, chart)

    def _add(self, graded: Sequence[GradedRound]) -> None:
        for stored, grade in graded:
            was_computer = stored.computers[stored.player_ids.index(self.scope.player)]
            for decision in grade.decisions if grade and not was_computer else ():
                self.value.add(decision, stored.time)


def kept_play(database: Path, player: int, rules: Rules) -> PlayReport:
    """Return what is known without grading anything, or raise `HistoryError`."""
    with open_grades(database) as (history, file):
        return PlayLog(history, file, player).report(file.get(rules, Chart))


def kept_log(database: Path, player: int) -> DecisionLog:
    """Return the kept log, or an empty one if the history is unreadable."""
    with suppress(HistoryError), open_grades(database) as (history, file):
        return PlayLog(history, file, player).value
    return DecisionLog()


def grade_play(
    database: Path, player: int, rules: Rules
) -> Generator[PlayReport, None, PlayReport | HistoryError]:
    """Grade the new rounds by the chart, keeping and yielding the log as it grows.

    A `HistoryError` is returned, because one that is raised leaves a worker as text alone.
    """
    try:
        with open_grades(database) as (history, file):
            log, chart = PlayLog(history, file, player), kept_chart(rules, file)
            all_time = ReviewSums(history, file, ReviewRequest(player, None, Standard.CHART))
            for _ in log.grade(all_time):
                yield log.report(chart)
            return log.report(chart)
    except HistoryError as error:
        return error
