"""The panel that sums up a sitting, as the player leaves its table."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QLabel, QPushButton, QVBoxLayout, QWidget

from game21_qt.analysis.advice import Standard
from game21_qt.analysis.grades import Mistake
from game21_qt.analysis.review import CountedParts, Review
from game21_qt.analysis.strategy import Strategy
from game21_qt.analysis.wording import cell_text
from game21_qt.blackjack.labels import MOVE_WORDS
from game21_qt.blackjack.moves import Move
from game21_qt.blackjack.players import Player
from game21_qt.blackjack.tables import TableRules
from game21_qt.cards.money import chips_text
from game21_qt.features.review import summary
from game21_qt.features.review.grader import Grader
from game21_qt.features.review.retry import read_retry
from game21_qt.i18n.message import as_sentence, tr, trn
from game21_qt.jobs.threads import ThreadQueue
from game21_qt.shell.tab_order import skip_by_tab
from game21_qt.shell.widgets.grading_strip import QUICK_ROUNDS, partial_text
from game21_qt.shell.widgets.heading import LARGE, SMALL, Heading
from game21_qt.shell.widgets.note import Note
from game21_qt.storage.history import History, HistoryError, read_history
from game21_qt.storage.review_sums import ReviewReport, ReviewRequest
from game21_qt.storage.stored import Sitting

_T = TypeVar("_T")
_LATEST_SITTINGS = 10  # The one that was just left is among these.
_SAVING_SECONDS = 5  # A round is stamped this near to its end.


class LeavingPanel(QWidget):
    """Shows the result, its parts and the costliest hand. It never takes the focus."""

    retry_requested = Signal(object)  # A Retry.
    loaded = Signal()

    def __init__(self, database: Path, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._database = database
        self._costliest: Mistake | None = None
        self._place = ""
        self._reading = ThreadQueue(self)
        self.grader = Grader(database, self)
        self.scope, self.verdict, self.mistake = Note(self), Note(self), QLabel(self)
        self.unit = Note(self)
        self.result = Heading(self, LARGE)
        self.parts = [(QLabel(self), Heading(self, SMALL)) for _ in CountedParts._fields]
        self.retry_button = QPushButton(tr("Retry That Hand"), self)
        self.retry_button.setProperty("primary", True)
        self.review_button = QPushButton(tr("Full Review"), self)
        self.counted_button = QPushButton(tr("Review My Counting"), self)
        self._figures = self._lay_out()
        self.retry_button.clicked.connect(self._read_costliest)
        self.grader.reported.connect(self._show_report)
        self.grader.unreadable.connect(self._show_failure)
        self.grader.failed.connect(self._show_failure)

    def show_sitting(
        self,
        player: Player,
        table: TableRules,
        time: float,
        standard: Standard,
        strategy: Strategy | None,
    ) -> None:
        """Sum up the player's sitting at `table`, whose last round ended at `time`."""
        self.stop()
        self._place = tr("at {table}", table=table.shown_title)
        if not player.is_unnamed:
            self._place = tr("for {name} at {table}", name=player.name, table=table.shown_title)
        self.scope.show_remark(tr("Going over the hands…"))
        self._figures.hide()

        def grade(sittings: list[Sitting]) -> None:
            for each in sittings:
                if each.table == table and abs(each.ended - time) < _SAVING_SECONDS:
                    self.grader.grade(ReviewRequest(player.id, each.id, standard, strategy))
                    return
            self.scope.show_remark(tr("Those rounds were not saved, so they cannot be summed up."))
            self.loaded.emit()

        self._read(lambda history: history.sittings(player.id, _LATEST_SITTINGS), grade)

    def stop(self) -> None:
        self._reading.cancel()
        self.grader.reset()

    def _lay_out(self) -> QWidget:
        figures, form = QWidget(self), QGridLayout()
        for caption, amount in self.parts:
            amount.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
            row = form.rowCount()
            form.addWidget(caption, row, 0)
            form.addWidget(amount, row, 1)
            skip_by_tab(amount)
        form.setColumnStretch(0, 1)
        self.mistake.setTextFormat(Qt.TextFormat.PlainText)
        for label in (self.scope, self.verdict, self.mistake, self.unit):
            label.setWordWrap(True)
        inner = QVBoxLayout(figures)
        inner.setContentsMargins(0, 0, 0, 0)
        headline = QHBoxLayout()
        headline.addWidget(self.result)
        headline.addWidget(self.unit, 1)
        skip_by_tab(self.unit)
        inner.addLayout(headline)
        inner.addLayout(form)
        inner.addWidget(self.verdict)
        inner.addSpacing(6)
        inner.addWidget(self.mistake)
        for button in (self.retry_button, self.review_button, self.counted_button):
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            inner.addWidget(button)
        column = QVBoxLayout(self)
        column.setContentsMargins(14, 0, 14, 8)
        column.addWidget(self.scope)
        column.addWidget(figures)
        column.addStretch(1)
        return figures

    def _show_report(self, report: ReviewReport) -> None:
        if report.newer:
            if report.review and report.newer > QUICK_ROUNDS:
                self._show_review(report.review)
                self.scope.show_remark(partial_text(report.graded, report.rounds))
            return
        self.grader.stop()
        if report.review:
            self._show_review(report.review)
        else:
            self.scope.show_remark(tr("No round here was played to its end."))
        self.loaded.emit()

    def _show_review(self, review: Review) -> None:
        rounds = trn("{count} round", "{count} rounds", review.rounds)
        self.scope.show_remark(tr("{rounds} {place}", rounds=rounds, place=self._place))
        result, *parts = summary.result_stats(review)
        self.result.setText(result.figure)
        self.result.setAccessibleName(tr("{caption}: {figure}, {note}", **result._asdict()))
        self.unit.setText(result.note)
        self.result.set_sign((review.result > 0) - (review.result < 0))
        for row, labels in enumerate(self.parts):
            for label in labels:
                label.setVisible(row < len(parts))
        for (caption, amount), stat in zip(self.parts, parts, strict=False):
            caption.setText(tr("{caption}: {note}", caption=stat.caption, note=stat.note))
            caption.setAccessibleName(tr("{caption}: {figure}, {note}", **stat._asdict()))
            caption.setWordWrap(True)
            amount.setText(stat.figure)
            amount.set_sign((stat.sign > 0) - (stat.sign < 0))
        self.verdict.setText(summary.verdict_text(review))
        self._costliest = next(iter(review.costliest), None)
        self.mistake.setText(_mistake_text(review))
        self.retry_button.setVisible(self._costliest is not None)
        self._figures.show()

    def _show_failure(self, error: object) -> None:
        if isinstance(error, Exception) and not isinstance(error, HistoryError):
            raise error
        self.scope.show_error(as_sentence(str(error)))
        self.loaded.emit()

    def _read_costliest(self) -> None:
        if self._costliest:
            self._read(partial(read_retry, self._costliest), self.retry_requested.emit)

    def _read(self, query: Callable[[History], _T], done: Callable[[_T], object]) -> None:
        database = self._database

        def work() -> _T:
            with read_history(database) as history:
                return query(history)

        self._reading.run(work, done, self._show_failure)


def _mistake_text(review: Review) -> str:
    if not review.costliest:
        return ". ".join(summary.no_mistakes_text(review))
    worst = review.costliest[0]
    is_no_surrender = worst.is_early_surrender and worst.played is Move.DECLINE
    move = tr("play on") if is_no_surrender else MOVE_WORDS[worst.played]
    values = {"hand": cell_text(worst.cell), "move": move}
    if not review.betting or worst.cost <= 0:
        return tr("Your costliest hand: {hand}, where you chose to {move}.", **values)
    return tr(
        "Your costliest hand: {hand}, where you chose to {move}. The best move is better by "
        "{chips} chips, on average.",
        chips=chips_text(max(1, round(worst.cost))),
        **values,
    )
