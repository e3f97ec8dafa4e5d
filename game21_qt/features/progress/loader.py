"""Gets the log of a player's own game: what is kept at once, and the rest from a worker."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from game21_qt.analysis.chart import Chart
from game21_qt.analysis.mastery import DecisionLog
from game21_qt.blackjack.rules import Rules
from game21_qt.jobs import analysis as analysis_jobs
from game21_qt.jobs.queue import JobQueue
from game21_qt.jobs.threads import ThreadQueue
from game21_qt.storage.history import HistoryError, read_history
from game21_qt.storage.play_log import PlayReport, grade_play, kept_play


class PlayLoader(QObject):
    """Its signals are only ever about the latest request."""

    reported = Signal(object)  # A PlayReport. Unless it is whole, another follows.
    times_read = Signal(object)  # A time on each day of play.
    failed = Signal(object)  # A HistoryError, or why the worker stopped.

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.queue = JobQueue(self)
        self._kept_queue, self._times_queue = ThreadQueue(self), ThreadQueue(self)

    def load(self, database: Path | None, player: int, rules: Rules) -> None:
        """Report on a player's history. Without a `database`, there is only the chart."""
        self.stop()
        if database is None:
            self.queue.run(analysis_jobs.chart, rules, done=self._on_chart, failed=self.failed.emit)
            return
        request = database, player, rules
        done = partial(self._on_kept, request)
        self._kept_queue.run(partial(kept_play, *request), done, self._on_error)

    def read_times(self, database: Path, player: int) -> None:
        """Call this after `load`, which is left to report an unreadable history."""

        def read() -> list[int]:
            with suppress(HistoryError), read_history(database) as history:
                return history.times_of_play(player)
            return []

        self._times_queue.run(read, self.times_read.emit)

    def stop(self) -> None:
        """Stop the worker. What it has graded is kept."""
        self._kept_queue.cancel()
        self._times_queue.cancel()
        self.queue.stop()

    def _on_chart(self, chart: Chart) -> None:
        self.reported.emit(PlayReport(DecisionLog(), chart=chart))

    def _on_kept(self, request: tuple[Path, int, Rules], report: PlayReport) -> None:
        if not report.is_whole:
            progress, failed = self.reported.emit, self.failed.emit
            self.queue.run(
                grade_play, *request, done=self._on_done, progress=progress, failed=failed
            )
        self.reported.emit(report)

    def _on_done(self, result: PlayReport | HistoryError) -> None:
        (self.failed if isinstance(result, HistoryError) else self.reported).emit(result)

    def _on_error(self, error: Exception) -> None:
        if not isinstance(error, HistoryError):
            raise error
        self.failed.emit(error)
