"""Grades a player's rounds from where the last grading stopped. Only grading imports NumPy."""

import time
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from itertools import islice
from pathlib import Path
from typing import Any, TypeVar

from game21_qt.analysis.advice import Standard
from game21_qt.analysis.chart import Chart
from game21_qt.analysis.grades import RoundGrade
from game21_qt.analysis.strategy import Strategy
from game21_qt.blackjack.rules import Rules
from game21_qt.errors import GameError
from game21_qt.storage.grade_file import GradeFile, digest
from game21_qt.storage.history import History, read_history
from game21_qt.storage.kept_value import KeptValue, Place
from game21_qt.storage.stored import StoredRound

CHUNK_ROUNDS = 200  # These are graded together.
_KEEP_SECONDS = 0.4

_T = TypeVar("_T")
GradedRound = tuple[StoredRound, RoundGrade | None]  # A void round may lack a grade.


class KeptGrades(KeptValue[_T], ABC):
    """A kept value that is made from the grades of the rounds."""

    standard = Standard.CHART
    strategy: Strategy | None = None

    def grade(self, *others: "KeptGrades[Any]") -> Iterator[None]:
        """Grade the rounds that are left. Keep the value now and then, and yield each time.

        The grades also go to those `others` that are not behind. They must have the same standard,
        and no round that this scope lacks.
        """
        self._file.drop_other_methods()
        start, due = self.place.last_round, 0.0
        takers = [each for each in (self, *others) if each.place.last_round >= start]
        rows = self._history.round_rows(*self.scope, after=start)
        while chunk := list(islice(rows, CHUNK_ROUNDS)):
            graded = list(self._grade_rounds(self._history.decode_rounds(chunk)))
            for each in takers:
                each._take(chunk, graded)
            if time.monotonic() >= due and self.done < self.total:
                for each in takers:
                    each.keep()
                yield
                due = time.monotonic() + _KEEP_SECONDS
        for each in takers:
            each.place = each.place._replace(rounds=each.total)  # Any others cannot be read.
            each.keep()

    @abstractmethod
    def _add(self, graded: Sequence[GradedRound]) -> None:
        """Add the next rounds to `value`."""

    def _take(self, rows: Sequence[tuple[Any, ...]], graded: Sequence[GradedRound]) -> None:
        last, betting = self.place.last_round, self.scope.betting
        if own := {row[0]: row for row in rows if row[0] > last and betting in (None, row[-1])}:
            self._add([each for each in graded if each[0].id in own])
            self.place = Place(self.done + len(own), max(own), digest(own[max(own)]))

    def _grade_rounds(self, rounds: Iterable[StoredRound]) -> Iterator[GradedRound]:
        """Yield each round that can be played again, with its grade."""
        from game21_qt.analysis.review_grading import grade_round

        for stored in rounds:
            if self.scope.player in stored.player_ids:
                record, spot = stored.record, stored.player_ids.index(self.scope.player)
                how = record.stakes[spot].player, self.standard, self.strategy
                with suppress(GameError):
                    yield stored, grade_round(record, *how, stored.id, stored.time)


@contextmanager
def open_grades(database: Path) -> Iterator[tuple[History, GradeFile]]:
    """Open a snapshot of the history with the grades beside it, or raise `HistoryError`."""
    with read_history(database) as history, closing(GradeFile(database.parent)) as file:
        yield history, file


def kept_chart(rules: Rules, file: GradeFile) -> Chart:
    """Return the chart for these rules, working it out and keeping it if it is not kept."""
    if (chart := file.get(rules, Chart)) is None:
        from game21_qt.analysis.basic_strategy import chart_for

        file.put(rules, chart := chart_for(rules))
    return chart
