"""The jobs that read a player's history and grade it. Naming them does not import NumPy."""

import time
from collections import defaultdict
from collections.abc import Generator, Iterator
from contextlib import suppress
from functools import cache
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from game21_qt.analysis.advice import Standard
from game21_qt.analysis.chart import CellKey
from game21_qt.analysis.review import Review, RoundGrade, sum_up
from game21_qt.blackjack.counting import Counting
from game21_qt.errors import GameError
from game21_qt.i18n.message import Message
from game21_qt.storage.history import History, HistoryError, Sitting, StoredRound, read_history
from game21_qt.storage.schema import DamagedError

RECENT_ROUNDS = 2000
_PROGRESS_SECONDS = 0.1
_Grading = tuple[Standard, Counting | None]


class GradingProgress(NamedTuple):
    """How many of the rounds that had no grade have been graded."""

    done: int
    total: int


class ReviewReport(NamedTuple):
    """A review, and how many rounds it leaves out."""

    review: Review | None  # None where no round was played to its end.
    left_out: int  # Rounds without betting, which cannot be added to rounds for chips.


def review_history(
    database: Path,
    player: int,
    sitting: int | None,
    standard: Standard,
    counting: Counting | None = None,
) -> Generator[GradingProgress, None, ReviewReport | HistoryError]:
    """Grade one sitting, or with None all of them, yielding progress.

    A `HistoryError` is returned, because one that is raised leaves a worker as text alone.
    """
    try:
        with read_history(database) as history:
            sittings = [s for s in reversed(history.sittings(player)) if sitting in (None, s.id)]
            betting = any(each.totals.betting for each in sittings)
            kept = {
                each: _cached_grades(database, player, (standard, counting), each.id, each.started)
                for each in sittings
                if each.totals.betting == betting
            }
            total = sum(each.totals.rounds - len(grades) for each, grades in kept.items())
            due = 0.0
            for done, _ in enumerate(
                _grade_new_rounds(history, player, (standard, counting), kept)
            ):
                if time.monotonic() >= due:
                    yield GradingProgress(done, total)
                    due = time.monotonic() + _PROGRESS_SECONDS
    except HistoryError as error:
        return error
    graded = [grade for grades in kept.values() for grade in grades if grade]
    left_out = sum(each.totals.rounds for each in sittings if each not in kept)
    return ReviewReport(sum_up(graded, is_sitting=bool(sitting)) if graded else None, left_out)


def recent_costs(database: Path, player: int) -> dict[CellKey, float]:
    """Return what recent mistakes cost, by chart cell, or nothing if the history is unreadable."""
    costs: defaultdict[CellKey, float] = defaultdict(float)
    with suppress(HistoryError), read_history(database) as history:
        for stored in history.latest_rounds(player, RECENT_ROUNDS):
            grade = _grade(stored, player, (Standard.CHART, None))
            for mistake in grade.mistakes if grade else ():
                costs[mistake.cell] += mistake.cost
    return dict(costs)


@cache
def _cached_grades(
    database: Path, player: int, grading: _Grading, sitting: int, started: int
) -> list[RoundGrade | None]:
    """Return a sitting's cached grades. `started` tells it from one in a replaced file."""
    return []


def _grade_new_rounds(
    history: History, player: int, grading: _Grading, kept: dict[Sitting, list[RoundGrade | None]]
) -> Iterator[None]:
    """Grade the new rounds, pausing before each. A sitting that has none is not even read."""
    for sitting, grades in kept.items():
        if len(grades) == sitting.totals.rounds:
            continue
        for stored in islice(history.rounds(player, sitting.id), len(grades), None):
            yield
            grades.append(_grade(stored, player, grading))


def _grade(stored: StoredRound, player: int, grading: _Grading) -> RoundGrade | None:
    from game21_qt.analysis.review_grading import grade_round

    seat = stored.player_ids.index(player)
    try:
        return grade_round(stored.record, seat, *grading, stored.id, stored.time)
    except GameError as error:
        message = Message("a round cannot be played again: {reason}", reason=error.message)
        raise DamagedError(message) from error
