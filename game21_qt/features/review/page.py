"""The Review window: what was skill and what was luck. A worker process does the grading."""

from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QWidget

from game21_qt.analysis.advice import Standard
from game21_qt.analysis.review import Review
from game21_qt.blackjack.commentary import plural
from game21_qt.blackjack.counting import Counting
from game21_qt.features.review import model as models
from game21_qt.features.review import summary
from game21_qt.features.review.ui_page import Ui_ReviewPage
from game21_qt.i18n.message import as_sentence
from game21_qt.jobs.queue import JobQueue
from game21_qt.jobs.threads import ThreadQueue
from game21_qt.shell.settings import STANDARDS, Settings
from game21_qt.shell.widgets.card_rows import WIDEST_TIME
from game21_qt.shell.widgets.sitting_chooser import LATEST, Choices, SittingChooser, read_choices
from game21_qt.shell.widgets.stored_rounds_page import NO_HANDS, StoredRoundsPage
from game21_qt.storage.history import HistoryError, Sitting, StoredRound
from game21_qt.storage.review import GradingProgress, Report, review_history

_PATIENCE_MILLISECONDS = 400  # Grading that takes longer shows its progress.
_WIDEST_TEXTS = {
    models.WHEN: WIDEST_TIME,
    models.DEALER: "Dealer  ",
    models.PLAYED: "No insurance",
    models.ANSWER: "No insurance",
    models.BET: "1,000,000",
    models.COST: "1,000,000.00",
}


class Retry(NamedTuple):
    """A round to deal again, as far as the decision that went wrong."""

    stored: StoredRound
    moves_before: int


class _Question(NamedTuple):
    player: int
    sitting: int | None
    standard: Standard
    counting: Counting | None


class ReviewPage(StoredRoundsPage):
    retry_requested = Signal(object)  # A Retry.

    def __init__(self, database: Path, settings: Settings, parent: QWidget | None = None) -> None:
        super().__init__(database, parent)
        self.ui = ui = Ui_ReviewPage()
        ui.setupUi(self)
        self.review: Review | None = None  # The one on show.
        self.worker = JobQueue(self)
        self._settings = settings
        self._asked: _Question | None = None
        self._answered: _Question | None = None
        self._cancelled = False
        self._sittings: list[Sitting] = []
        self._choices, self._retry = ThreadQueue(self), ThreadQueue(self)
        self._patience = QTimer(self, singleShot=True, interval=_PATIENCE_MILLISECONDS)
        self._chooser = SittingChooser(ui.player, ui.sittings, LATEST)
        self.mistakes = models.MistakesModel(self)
        self.mistakes.show_in(ui.mistakes, _WIDEST_TEXTS)
        settings.bind(ui.standard, "standard", STANDARDS)
        ui.tabs.tabBar().setDrawBase(False)

        settings.changed.connect(self._follow_settings)
        self._chooser.chosen.connect(self.refresh)
        self._patience.timeout.connect(self._show_wait)
        ui.showAnswers.toggled.connect(self.mistakes.show_answers)
        ui.mistakes.doubleClicked.connect(self._open_row)
        ui.retryButton.clicked.connect(self._open_row)
        ui.cancelButton.clicked.connect(self._cancel)
        ui.againButton.clicked.connect(self._start_again)
        ui.tabs.currentChanged.connect(self._enable_controls)

    def refresh(self) -> None:
        if self.isVisible():
            query = partial(read_choices, self._chooser.wanted)
            self._read(self._choices, query, self._show_choices)

    def hideEvent(self, event: QHideEvent) -> None:
        self._choices.cancel()
        self._stop_grading()
        self._asked = None
        self.ui.showAnswers.setChecked(False)  # By next time, there are new mistakes to retry.
        super().hideEvent(event)

    @property
    def _grading(self) -> tuple[Standard, Counting | None]:
        preferences = self._settings.preferences
        return Standard(preferences.standard), preferences.index_counting

    # What the player asks for

    def _follow_settings(self) -> None:
        if not self._asked or (self._asked.standard, self._asked.counting) != self._grading:
            self.refresh()

    def _open_row(self) -> None:
        index = self.ui.mistakes.currentIndex()
        if index.isValid():
            chosen = self.mistakes.mistakes[index.row()]
            self._read(
                self._retry,
                lambda past: Retry(past.round(chosen.round), chosen.moves_before),
                self.retry_requested.emit,
            )

    def _cancel(self) -> None:
        self._give_up("Review cancelled", "A single sitting is quicker to review than all time.")

    def _start_again(self) -> None:
        self._cancelled = False
        self._show_wait()
        self.refresh()

    # Grading

    def _show_choices(self, choices: Choices) -> None:
        if not choices.players:
            self._show_message(
                NO_HANDS, "Play a few, and see here what was skill and what was luck."
            )
            self.loaded.emit()
            return
        self._sittings = choices.sittings
        self._chooser.show(choices)
        self.ui.pages.setCurrentWidget(self.ui.fullPage)
        question = _Question(*choices.scope, *self._grading)
        if question != self._asked:
            self._asked, self._cancelled = question, False
            if self.review is None:
                self._show_wait()
        if not self._cancelled:
            self._grade(question)

    def _grade(self, question: _Question) -> None:
        if not self._patience.isActive():
            self._patience.start()
        self.worker.run(
            review_history,
            self._database,
            *question,
            done=partial(self._show_report, question),
            progress=partial(self._show_progress, question),
            failed=lambda reason: self._give_up("The review has stopped", as_sentence(reason)),
            topic="review",
        )

    def _stop_grading(self) -> None:
        self.worker.stop()
        self._patience.stop()
        self.ui.progress.setRange(0, 0)

    def _give_up(self, headline: str, note: str) -> None:
        """Until the player asks again: a refresh does not."""
        self._stop_grading()
        self._cancelled = True
        self._show_status(headline, note)
        self.ui.againButton.show()

    # What comes back

    def _show_progress(self, question: _Question, progress: GradingProgress) -> None:
        if question == self._asked:
            self.ui.progress.setRange(0, progress.total)
            self.ui.progress.setValue(progress.done)
            self.ui.waitNote.setText(f"{progress.done:,} of {plural(progress.total, 'round')}")
        elif self._asked and not self._patience.isActive():
            # Nobody wants this now, and it could take minutes. A short wait keeps the cache.
            self._stop_grading()
            self._grade(self._asked)

    def _show_wait(self) -> None:
        if self.review and self._asked == self._answered:
            return  # The figures are only a round or so behind, and are better than none.
        self._show_status("Going over the hands…", "")
        self.ui.progress.show()
        self.ui.cancelButton.show()

    def _show_report(self, question: _Question, report: Report | HistoryError) -> None:
        self.ui.progress.setRange(0, 0)
        if question != self._asked:
            return
        self._patience.stop()
        if isinstance(report, HistoryError):
            self._show_failure(report)
            return
        if report.review:
            self._show_review(report.review, report.left_out, is_new=question != self._answered)
            self._answered = question
        else:
            self._show_status("Nothing to review", "No round here was played to its end.")
        self.loaded.emit()

    def _show_review(self, review: Review, left_out: int, *, is_new: bool) -> None:
        ui, self.review = self.ui, review
        ui.tiles.show_stats(summary.stats_of(review))
        ui.verdict.setText(str(review.verdict))
        if is_new:
            ui.plot.clear()
        ui.plot.set_title(
            "Result, round by round. Dashed: without luck. Shaded: where it ends 19 times in 20"
        )
        ui.plot.draw(partial(summary.draw_run, review))
        ui.scopeNote.setText(summary.scope_note(review, left_out))
        ui.scopeNote.setVisible(bool(ui.scopeNote.text()))
        ui.chart.show_chart(review.chart)
        ui.chart.mark(summary.marks_of(review))
        ui.chartNote.setText(summary.chart_note(review, self._sittings))
        self._show_mistakes(review, keep_place=not is_new)
        ui.details.setCurrentWidget(ui.reviewPage)
        self._enable_controls()
        if self._answered is None and review.costliest:
            ui.mistakes.setFocus()

    def _show_mistakes(self, review: Review, *, keep_place: bool) -> None:
        ui, listed = self.ui, review.costliest
        row, scrolled = ui.mistakes.currentIndex().row(), ui.mistakes.verticalScrollBar().value()
        chosen = self.mistakes.mistakes[row] if keep_place and row >= 0 else None
        self.mistakes.show(listed)
        ui.mistakes.setColumnHidden(models.BET, not review.betting)
        ui.mistakes.selectRow(listed.index(chosen) if chosen and chosen in listed else 0)
        ui.mistakes.verticalScrollBar().setValue(scrolled if keep_place else 0)
        ui.lists.setCurrentWidget(ui.listPage if listed else ui.praisePage)
        if decisions := review.total.decisions:
            ui.praiseHeadline.setText("Not one mistake")
            ui.praiseNote.setText(
                f"{plural(decisions, 'decision')} made, and made right. Well played!"
            )
        else:
            ui.praiseHeadline.setText("No decisions yet")
            ui.praiseNote.setText("So far, the cards have settled every round by themselves.")

    def _show_status(self, headline: str, note: str) -> None:
        """Show this in place of the review, beside the sittings."""
        ui, self.review = self.ui, None
        ui.waitHeadline.setText(headline)
        ui.waitNote.setText(note)
        for control in (ui.progress, ui.cancelButton, ui.againButton):
            control.hide()
        ui.details.setCurrentWidget(ui.waitPage)
        self._enable_controls()

    def _show_message(self, headline: str, note: str) -> None:
        self._stop_grading()
        self.review = self._asked = None
        self.ui.emptyHeadline.setText(headline)
        self.ui.emptyNote.setText(note)
        self.ui.pages.setCurrentWidget(self.ui.emptyPage)
        self._enable_controls()

    def _enable_controls(self) -> None:
        for control in (self.ui.retryButton, self.ui.showAnswers):
            control.setEnabled(self.ui.mistakes.isVisible())
        self.ui.drillButton.setEnabled(bool(self.review and self.review.costliest))
