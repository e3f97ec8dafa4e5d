"""Gets reviews for the Review page: a kept one at once, or else a new one from a worker."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from game21_qt.jobs.queue import JobQueue
from game21_qt.jobs.threads import ThreadQueue
from game21_qt.storage.history import HistoryError
from game21_qt.storage.review import kept_review, review_history
from game21_qt.storage.review_sums import ReviewReport, ReviewRequest

_SLOW_MILLISECONDS = 400


class Grader(QObject):
    """Runs review requests. Its signals are only ever about the latest one."""

    slow = Signal()  # It is taking long enough to show progress.
    reported = Signal(object)  # A ReviewReport. If it has `newer` rounds, another follows.
    unreadable = Signal(object)  # A HistoryError.
    failed = Signal(object)  # Why the worker stopped.

    def __init__(self, database: Path, parent: QObject) -> None:
        super().__init__(parent)
        self.request: ReviewRequest | None = None
        self.queue = JobQueue(self)
        self._database = database
        self._is_long = False  # Whether the worker has reported, and has more to do.
        self._kept_queue = ThreadQueue(self)
        self._slow_timer = QTimer(self, singleShot=True, interval=_SLOW_MILLISECONDS)
        self._slow_timer.timeout.connect(self.slow)

    def grade(self, request: ReviewRequest) -> None:
        if self._is_long and request != self.request:
            self.stop()  # It could take minutes. Letting a quick one end keeps its process.
        self.request = request
        if not self._slow_timer.isActive():
            self._slow_timer.start()
        self._kept_queue.run(
            partial(kept_review, self._database, request),
            partial(self._on_kept, request),
            self.unreadable.emit,
        )

    def stop(self) -> None:
        """Stop the worker. `request` stays as it was."""
        self._kept_queue.cancel()
        self.queue.stop()
        self._is_long = False
        self._slow_timer.stop()

    def reset(self) -> None:
        """Stop the worker, and forget the request."""
        self.stop()
        self.request = None

    def _on_kept(self, request: ReviewRequest, kept: ReviewReport | None) -> None:
        if kept and not kept.newer:
            self._on_done(request, kept)
            return
        self.queue.run(
            review_history,
            self._database,
            request,
            done=partial(self._on_done, request),
            progress=partial(self._on_progress, request),
            failed=self.failed.emit,
            topic="review",
        )
        if kept and kept.review:
            self.reported.emit(kept)

    def _on_progress(self, request: ReviewRequest, report: ReviewReport) -> None:
        self._is_long = True
        if request == self.request:
            if report.review:
                self.reported.emit(report)
        elif self.request:
            self.stop()
            self.grade(self.request)

    def _on_done(self, request: ReviewRequest, result: ReviewReport | HistoryError) -> None:
        self._is_long = False
        if request == self.request:
            self._slow_timer.stop()
            (self.unreadable if isinstance(result, HistoryError) else self.reported).emit(result)
