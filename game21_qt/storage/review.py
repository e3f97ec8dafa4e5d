"""Reviews a player's history, and keeps the grades. Only grading a new round imports NumPy."""

import time
from collections import defaultdict
from collections.abc import Generator, Iterable, Iterator, Sequence
from contextlib import closing, suppress
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from game21_qt.analysis.advice import Standard
from game21_qt.analysis.bet_grades import join_bets
from game21_qt.analysis.chart import CellKey, Chart
from game21_qt.analysis.grades import GradeSums, RoundGrade, add_up, join
from game21_qt.analysis.review import Review, review_of
from game21_qt.analysis.strategy import Strategy
from game21_qt.blackjack.rules import Rules
from game21_qt.errors import GameError
from game21_qt.storage.count_log import logs_by_sitting
from game21_qt.storage.grade_file import GradeFile, digest
from game21_qt.storage.history import History, HistoryError, read_history
from game21_qt.storage.stored import Sitting, StoredRound

if TYPE_CHECKING:
    from game21_qt.storage.counted_review import BetGrading

RECENT_ROUNDS = 2000
CHUNK_ROUNDS = 100  # Grades are kept for runs of this many rounds, within a sitting.
_CHUNKS_PER_JOIN = 50
_PROGRESS_SECONDS = 0.1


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


class GradingProgress(NamedTuple):
    """How many of the rounds have been gone over."""

    done: int
    total: int


class ReviewReport(NamedTuple):
    """A review, and how many rounds it leaves out."""

    review: Review | None  # None where no round was played to its end.
    without_betting: int  # These cannot be added to rounds for chips.
    damaged: int
    newer: int = 0  # These were played after it was made.


class _Graded(NamedTuple):
    """The grades of some rounds. `digest` tells whether the history still holds just those."""

    digest: str
    rounds: int
    playable: int
    sums: GradeSums


class _Scope:
    """The sittings that a request covers, the oldest first."""

    def __init__(self, history: History, request: ReviewRequest) -> None:
        everything = history.sittings(request.player)[::-1]
        asked = [each for each in everything if request.sitting in (None, each.id)]
        betting = any(each.totals.betting for each in asked)
        self.sittings: list[Sitting] = [each for each in asked if each.totals.betting == betting]
        self.rounds = sum(each.totals.rounds for each in self.sittings)
        self.without_betting = sum(each.totals.rounds for each in asked) - self.rounds
        self.is_sitting, self.is_counted = request.sitting is not None, bool(request.counted_by)
        logs = logs_by_sitting(history, request.player, everything) if self.is_counted else {}
        self.logs = [logs[each.id] for each in self.sittings if each.id in logs]
        totals = [(each.id, each.ended, *each.totals) for each in self.sittings]
        self.digest = digest((totals, self.logs))
        self.chunk_key = request.player, request.standard, digest(request.counted_by)
        self.key = self.chunk_key, request.sitting, [each.started for each in self.sittings[:1]]

    def report(self, graded: _Graded, chart: Chart | None) -> ReviewReport:
        review = chart and review_of(
            graded.sums, chart, is_sitting=self.is_sitting, is_counted=self.is_counted
        )
        damaged = max(0, graded.rounds - graded.playable)
        return ReviewReport(review, self.without_betting, damaged, self.rounds - graded.rounds)


def kept_review(database: Path, request: ReviewRequest) -> ReviewReport | None:
    """Return the last review made for this request, unless rounds have since been lost."""
    with read_history(database) as history, closing(GradeFile(database.parent)) as kept:
        scope = _Scope(history, request)
        graded = kept.get(scope.key, _Graded)
        if graded is None or (graded.digest != scope.digest and graded.rounds >= scope.rounds):
            return None
        chart = kept.get(graded.sums.main_rules, Chart)
        return scope.report(graded, chart) if chart or not graded.sums.main_rules else None


def review_history(
    database: Path, request: ReviewRequest
) -> Generator[GradingProgress, None, ReviewReport | HistoryError]:
    """Grade the rounds that have no grade, yielding progress, and keep the review.

    A `HistoryError` is returned, because one that is raised leaves a worker as text alone.
    """
    try:
        with read_history(database) as history, closing(GradeFile(database.parent)) as kept:
            kept.drop_other_methods()
            scope, runs, betting = _Scope(history, request), [], _bet_grading(request, kept)
            done, playable, due = 0, 0, 0.0
            for rows in _chunks(history, request.player, scope.sittings):
                if time.monotonic() >= due:
                    yield GradingProgress(done, scope.rounds)
                    due = time.monotonic() + _PROGRESS_SECONDS
                key = scope.chunk_key, rows[0][0]
                chunk = kept.get(key, _Graded)
                if chunk is None or chunk.digest != digest(rows):
                    kept.put(key, chunk := _grade_chunk(history, rows, request, betting))
                done, playable = done + chunk.rounds, playable + chunk.playable
                runs.append(chunk.sums)
                if len(runs) > _CHUNKS_PER_JOIN:
                    runs = [join(runs)]
            sums = join(runs)
            if betting:
                sums = sums._replace(bets=join_bets([sums.bets, betting.grade_logs(scope.logs)]))
            graded = _Graded(scope.digest, scope.rounds, playable, sums)
            chart = kept_chart(rules, kept) if (rules := graded.sums.main_rules) else None
            kept.put(scope.key, graded)
            return scope.report(graded, chart)
    except HistoryError as error:
        return error


def recent_costs(database: Path, player: int) -> dict[CellKey, float]:
    """Return what recent mistakes cost, by chart cell, or nothing if the history is unreadable."""
    costs: defaultdict[CellKey, float] = defaultdict(float)
    with suppress(HistoryError), read_history(database) as history:
        rounds = history.latest_rounds(player, RECENT_ROUNDS)
        for _, grade in graded_rounds(rounds, ReviewRequest(player, None, Standard.CHART)):
            for mistake in grade.mistakes if grade else ():
                costs[mistake.cell] += mistake.cost
    return dict(costs)


def _chunks(history: History, player: int, sittings: Sequence[Sitting]) -> Iterator[list[Any]]:
    for sitting in sittings:
        rows = history.round_rows(player, sitting.id)
        while chunk := list(islice(rows, CHUNK_ROUNDS)):
            yield chunk


def _bet_grading(request: ReviewRequest, kept: GradeFile) -> "BetGrading | None":
    if not (strategy := request.counted_by):
        return None
    from game21_qt.storage.counted_review import BetGrading

    kept.group(strategy)  # Each edit makes another strategy, whose grades must not stay for ever.
    return BetGrading(strategy, kept)


def _grade_chunk(
    history: History, rows: list[Any], request: ReviewRequest, betting: "BetGrading | None"
) -> _Graded:
    played = list(graded_rounds(history.decode_rounds(rows), request))
    grades = (
        betting.with_bets(grade, stored, request.player) if betting and grade.bets else grade
        for stored, grade in played
        if grade
    )
    return _Graded(digest(rows), len(rows), len(played), add_up(grades))


def graded_rounds(
    rounds: Iterable[StoredRound], request: ReviewRequest
) -> Iterator[tuple[StoredRound, RoundGrade | None]]:
    """Yield each round that can be played again with its grade, which a void one may lack."""
    from game21_qt.analysis.review_grading import grade_round

    for stored in rounds:
        if request.player in stored.player_ids:
            player = stored.record.stakes[stored.player_ids.index(request.player)].player
            with suppress(GameError):
                grade = grade_round(
                    stored.record,
                    player,
                    request.standard,
                    request.strategy,
                    stored.id,
                    stored.time,
                )
                yield stored, grade


def kept_chart(rules: Rules, kept: GradeFile) -> Chart:
    """Return the chart for these rules, working it out and keeping it if it is not kept."""
    if (chart := kept.get(rules, Chart)) is None:
        from game21_qt.analysis.basic_strategy import chart_for

        kept.put(rules, chart := chart_for(rules))
    return chart
