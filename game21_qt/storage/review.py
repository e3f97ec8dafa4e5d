"""Reviews a player's history: from the grades that are kept, or by grading the rest."""

from collections.abc import Generator
from pathlib import Path

from game21_qt.analysis.advice import Standard
from game21_qt.analysis.chart import Chart
from game21_qt.storage.history import HistoryError
from game21_qt.storage.kept_grades import kept_chart, open_grades
from game21_qt.storage.play_log import PlayLog
from game21_qt.storage.review_sums import ReviewReport, ReviewRequest, ReviewSums


def kept_review(database: Path, request: ReviewRequest) -> ReviewReport | None:
    """Return the review of the rounds that have been graded, if that takes no grading."""
    with open_grades(database) as (history, file):
        kept = ReviewSums(history, file, request)
        if not kept.done or (kept.done == kept.total and not kept.has_graded_logs):
            return None
        rules = kept.value.sums.main_rules
        chart = file.get(rules, Chart) if rules else None
        return kept.report(chart) if chart or not rules else None


def review_history(
    database: Path, request: ReviewRequest
) -> Generator[ReviewReport, None, ReviewReport | HistoryError]:
    """Grade the rounds that have no grade, keeping and yielding the review as it grows.

    A `HistoryError` is returned, because one that is raised leaves a worker as text alone.
    """
    try:
        with open_grades(database) as (history, file):
            kept = ReviewSums(history, file, request)

            def report() -> ReviewReport:
                rules = kept.value.sums.main_rules
                return kept.report(kept_chart(rules, file) if rules else None)

            has_every_round = request.sitting is None and not kept.without_betting
            suits_progress = has_every_round and request.standard is Standard.CHART
            others = [PlayLog(history, file, request.player)] if suits_progress else []
            for _ in kept.grade(*others):
                yield report()
            if not kept.has_graded_logs:
                kept.grade_logs()
                kept.keep()
            return report()
    except HistoryError as error:
        return error
