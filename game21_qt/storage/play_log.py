"""The log of a player's decisions in their own game. It is kept, so only new rounds are graded."""

import time
from collections.abc import Generator, Iterator
from contextlib import closing, suppress
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from game21_qt.analysis.advice import Standard
from game21_qt.analysis.chart import Chart
from game21_qt.analysis.mastery import DecisionLog
from game21_qt.blackjack.rules import Rules
from game21_qt.storage.grade_file import GradeFile
from game21_qt.storage.history import History, HistoryError, read_history
from game21_qt.storage.review import CHUNK_ROUNDS, ReviewRequest, graded_rounds, kept_chart

_REPORT_SECONDS = 0.5


class _Kept(NamedTuple):
    log: DecisionLog
    last_round: int = 0
    rounds: int = 0


class PlayReport(NamedTuple):
    """The log of the first `graded` of a player's `rounds`, and the chart that was asked for."""

    log: DecisionLog
    graded: int = 0
    rounds: int = 0
    chart: Chart | None = None
    times: tuple[int, ...] = ()  # At which each sitting started and ended.

    @property
    def is_whole(self) -> bool:
        return self.chart is not None and self.graded >= self.rounds


def kept_play(database: Path, player: int, rules: Rules) -> PlayReport:
    """Return what is known without grading anything, or raise `HistoryError`."""
    with read_history(database) as history, closing(GradeFile(database.parent)) as file:
        return _Reader(history, file, player).report(file.get(rules, Chart))


def kept_log(database: Path, player: int) -> DecisionLog:
    """Return the kept log, or an empty one if the history is unreadable."""
    with (
        suppress(HistoryError),
        read_history(database) as history,
        closing(GradeFile(database.parent)) as file,
    ):
        return _Reader(history, file, player).report(None).log
    return DecisionLog()


def grade_play(
    database: Path, player: int, rules: Rules
) -> Generator[PlayReport, None, PlayReport | HistoryError]:
    """Grade the new rounds by the chart, yielding and keeping the log as it grows.

    A `HistoryError` is returned, because one that is raised leaves a worker as text alone.
    """
    try:
        with read_history(database) as history, closing(GradeFile(database.parent)) as file:
            reader, chart, due = _Reader(history, file, player), kept_chart(rules, file), 0.0
            while reader.grade_chunk():
                if time.monotonic() >= due:
                    reader.keep()
                    yield reader.report(chart)
                    due = time.monotonic() + _REPORT_SECONDS
            reader.keep()
            return reader.report(chart)
    except HistoryError as error:
        return error


class _Reader:
    def __init__(self, history: History, file: GradeFile, player: int) -> None:
        self._history, self._file, self._player = history, file, player
        spans = history.sitting_spans(player)
        self._times = tuple(time for span in spans for time in span[:2])
        self._rounds = sum(rounds for *_, rounds in spans)
        self._key = "play log", player, self._times[:1]
        self._kept = file.get(self._key, _Kept) or _Kept(DecisionLog())
        newer = history.count_rounds_after(player, self._kept.last_round)
        if self._kept.rounds != self._rounds - newer:  # Rounds were lost, or have come back.
            self._kept = _Kept(DecisionLog())
        self._rows: Iterator[tuple[Any, ...]] | None = None

    def report(self, chart: Chart | None) -> PlayReport:
        return PlayReport(self._kept.log, self._kept.rounds, self._rounds, chart, self._times)

    def grade_chunk(self) -> bool:
        """Add some more rounds to the log, and return whether there were any."""
        log, last_round, rounds = self._kept
        self._rows = self._rows or self._history.round_rows(self._player, after=last_round)
        if not (rows := list(islice(self._rows, CHUNK_ROUNDS))):
            self._kept = _Kept(log, last_round, self._rounds)  # Any others cannot be read.
            return False
        request = ReviewRequest(self._player, None, Standard.CHART)
        for stored, grade in graded_rounds(self._history.decode_rounds(rows), request):
            was_computer = stored.computers[stored.player_ids.index(self._player)]
            for decision in grade.decisions if grade and not was_computer else ():
                log.add(decision, stored.time)
        self._kept = _Kept(log, rows[-1][0], rounds + len(rows))
        return True

    def keep(self) -> None:
        self._file.put(self._key, self._kept)
