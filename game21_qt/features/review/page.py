"""The Review page: what was skill and what was luck."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QWidget

from game21_qt.analysis.advice import Standard
from game21_qt.analysis.bet_grades import BetSums
from game21_qt.analysis.review import Review
from game21_qt.analysis.strategy import Strategy
from game21_qt.blackjack.tables import TableRules
from game21_qt.features.review import counted, summary
from game21_qt.features.review import model as models
from game21_qt.features.review.bet_models import DeparturesModel, QuizzesModel
from game21_qt.features.review.grader import Grader
from game21_qt.features.review.retry import read_retry
from game21_qt.features.review.ui_page import Ui_ReviewPage
from game21_qt.i18n.message import Message, as_sentence, tr
from game21_qt.jobs.threads import ThreadQueue
from game21_qt.shell.settings import STANDARDS, Settings
from game21_qt.shell.strategies import Strategies
from game21_qt.shell.widgets.announcing import announce
from game21_qt.shell.widgets.sitting_chooser import (
    LATEST,
    Choices,
    HistoryScope,
    SittingChooser,
    read_choices,
)
from game21_qt.shell.widgets.stored_rounds_page import StoredRoundsPage
from game21_qt.storage.review_sums import ReviewReport, ReviewRequest

MISTAKES_TAB, LUCK_TAB, BETS_TAB, QUIZZES_TAB, CHART_TAB = range(5)
_WHEN_AND_KIND_MIN_WIDTH = 1200  # In less, both columns leave no room for the cards.


class ReviewPage(StoredRoundsPage):
    """Shows the review of one sitting or of all time, and lists the mistakes to retry."""

    retry_requested = Signal(object)  # A Retry.
    drill_requested = Signal(object)  # The table where most decisions were made, or None.

    def __init__(
        self,
        database: Path,
        settings: Settings,
        strategies: Strategies,
        parent: QWidget | None = None,
    ) -> None:
        super().__init__(database, parent)
        self.ui = ui = Ui_ReviewPage()
        ui.setupUi(self)
        self.review: Review | None = None  # The one that is shown.
        self.grader = Grader(database, self)
        self._settings, self._strategies = settings, strategies
        self._shown_request: ReviewRequest | None = None
        self._is_stopped = False  # Until the player starts again: a refresh does not.
        self._main_table: TableRules | None = None
        self._choices_queue = ThreadQueue(self)
        self._chooser = SittingChooser(ui, LATEST)
        self.mistakes = models.MistakesModel(self)
        self.mistakes.show_in(ui.mistakes, models.widest_texts())
        self.departures = DeparturesModel(ui.bets, self)
        self.quizzes = QuizzesModel(ui.quizzes, self)
        settings.bind(ui.standard, "standard", STANDARDS)
        for title in ("", tr("L&uck"), tr("B&ets"), tr("&Quizzes"), tr("&On the Chart")):
            ui.tabs.addTab(title)
        for tab in (BETS_TAB, QUIZZES_TAB):
            ui.tabs.setTabVisible(tab, False)
        self._show_list(MISTAKES_TAB)
        self.setFocusProxy(ui.mistakes)

        settings.changed.connect(self._follow_settings)
        strategies.changed.connect(self._follow_settings)
        self._chooser.chosen.connect(self.refresh)
        self.grader.slow.connect(self._show_wait)
        self.grader.reported.connect(self._show_report)
        self.grader.unreadable.connect(self._show_failure)
        self.grader.failed.connect(self._show_worker_failure)
        ui.showAnswers.toggled.connect(self.mistakes.show_answers)
        ui.mistakes.doubleClicked.connect(self._open_row)
        ui.retryButton.clicked.connect(self._open_row)
        ui.drillButton.clicked.connect(self._ask_for_drill)
        ui.countedButton.clicked.connect(self._review_counting)
        ui.cancelButton.clicked.connect(self._cancel)
        ui.againButton.clicked.connect(self._start_again)
        ui.grading.paused.connect(self._pause)
        ui.grading.resumed.connect(self._start_again)
        ui.tabs.currentChanged.connect(self._update_widgets)

    def choose(self, scope: HistoryScope) -> None:
        """Choose what to review when the page is next shown."""
        self._chooser.wanted = scope

    def hideEvent(self, event: QHideEvent) -> None:
        self._choices_queue.cancel()
        self.grader.reset()
        self.ui.showAnswers.setChecked(False)  # By next time, there are new mistakes to retry.
        super().hideEvent(event)

    @property
    def _grading(self) -> tuple[Standard, Strategy | None]:
        return Standard(self._settings.preferences.standard), self._strategies.graded

    def _load(self) -> None:
        query = partial(read_choices, self._chooser.wanted, self._chooser.listed)
        self._read(self._choices_queue, query, self._show_choices)

    def _update_widgets(self) -> None:
        ui, is_short = self.ui, self._is_short
        self._chooser.set_compact(self._is_narrow)
        offered = {LUCK_TAB: is_short}
        if review := self.review:  # While the next one is made, the chosen tab stays.
            offered[BETS_TAB] = bool(review.counted and review.betting)
            offered[QUIZZES_TAB] = bool(review.counted and review.counted.bets.quizzes)
            is_tight = self._viewport.width() < _WHEN_AND_KIND_MIN_WIDTH
            ui.mistakes.setColumnHidden(models.WHEN, is_tight and bool(review.counted))
        if not offered.get(ui.tabs.currentIndex(), True):
            ui.tabs.setCurrentIndex(MISTAKES_TAB)
        for tab, is_offered in offered.items():
            ui.tabs.setTabVisible(tab, is_offered)
        ui.tabs.setTabText(MISTAKES_TAB, tr("Mis&takes") if is_short else tr("Luck and Mis&takes"))
        ui.tabs.setEnabled(self.review is not None)
        tab = ui.tabs.currentIndex()
        ui.tiles.setVisible(tab in (MISTAKES_TAB, LUCK_TAB) or not is_short)
        ui.lists.setVisible(tab not in (LUCK_TAB, CHART_TAB))
        self._show_list(tab)
        ui.scopeNote.setVisible(tab != CHART_TAB and bool(ui.scopeNote.text()))
        for widget in (ui.verdict, ui.plot):
            widget.setVisible(tab == (LUCK_TAB if is_short else MISTAKES_TAB))
        ui.chart.setVisible(tab == CHART_TAB)
        ui.chartNote.setVisible(tab == CHART_TAB)
        has_mistakes = bool(self.review and self.review.costliest)
        ui.drillButton.setEnabled(has_mistakes)
        for button in (ui.retryButton, ui.showAnswers):
            button.setEnabled(has_mistakes and tab == MISTAKES_TAB)
        preferences = self._settings.preferences
        is_uncounted = preferences.is_counting and preferences.standard != Standard.INDEX
        ui.countedButton.setVisible(is_uncounted and self.review is not None)
        ui.details.updateGeometry()  # A hidden review would keep its old least height.
        ui.fullLayout.activate()
        ui.pages.updateGeometry()

    def _show_list(self, tab: int) -> None:
        """Show the list for a tab, with its words, or else why it is empty."""
        ui, review, request = self.ui, self.review, self._shown_request
        view, text = ui.mistakes, None
        if review and review.counted and request and request.strategy:
            if tab == BETS_TAB:
                view, text = ui.bets, counted.bets_text(review, review.counted, request.strategy)
            elif tab == QUIZZES_TAB:
                view, text = ui.quizzes, counted.quizzes_text(review.counted)
        has_rows = view.model().rowCount() > 0
        for label, words in zip((ui.listHeadline, ui.listNote), text or ("", ""), strict=True):
            label.setText(words)
            label.setVisible(has_rows and bool(words))
        if review:
            ui.noMistakes.show_text(*(text or summary.no_mistakes_text(review)))
            ui.lists.setCurrentWidget(view if has_rows else ui.noMistakes)

    # The player's commands

    def _review_counting(self) -> None:
        self._settings.change(standard=Standard.INDEX.value)

    def _ask_for_drill(self) -> None:
        self.drill_requested.emit(self.review and self._main_table)

    def _follow_settings(self) -> None:
        request = self.grader.request
        if not request or (request.standard, request.strategy) != self._grading:
            self.refresh()

    def _open_row(self) -> None:
        index = self.ui.mistakes.currentIndex()
        if index.isValid() and self.ui.retryButton.isEnabled():
            mistake = self.mistakes.mistakes[index.row()]
            self._read(self._round_queue, partial(read_retry, mistake), self.retry_requested.emit)

    def _cancel(self) -> None:
        self._stop(
            tr("Review cancelled"), tr("A single sitting is quicker to review than all time.")
        )

    def _start_again(self) -> None:
        self._is_stopped = False
        self._show_wait()
        self.refresh()

    def _pause(self) -> None:
        self.grader.stop()
        self._is_stopped = True

    def _stop(self, headline: str, note: str) -> None:
        self._pause()
        self._show_status(headline, note)
        self.ui.againButton.show()

    # The workers' results

    def _show_choices(self, choices: Choices) -> None:
        if not choices.players:
            note = tr("Play a few, and see here what was skill and what was luck.")
            self._show_placeholder(tr("No hands yet"), note)
            self.loaded.emit()
            return
        self._chooser.show(choices)
        self.ui.pages.setCurrentWidget(self.ui.fullPage)
        request = ReviewRequest(*choices.scope, *self._grading)
        if request != self.grader.request:
            self._is_stopped = False
            if self.review is None:
                self._show_wait()
        if not self._is_stopped:
            self.grader.grade(request)

    def _show_wait(self) -> None:
        if self.review and self.grader.request == self._shown_request:
            return  # The figures say how far behind they are, and are better than none.
        self._show_status(tr("Going over the hands…"))
        self.ui.progress.show()
        self.ui.cancelButton.show()

    def _show_worker_failure(self, reason: Message) -> None:
        self._stop(tr("The review has stopped"), as_sentence(reason))

    def _show_report(self, report: ReviewReport) -> None:
        if report.review:
            previous, self._shown_request = self._shown_request, self.grader.request
            is_new, strip = previous != self._shown_request, self.ui.grading
            was_partial, self._main_table = not strip.isHidden(), report.table
            strip.show_progress(report.graded, report.rounds)
            is_partial = not strip.isHidden()
            self.ui.scopeNote.setText(summary.scope_note(report, notes_newer=not is_partial))
            if is_new or report.review != self.review:
                self._show_review(report.review, is_new=is_new)
            self._update_widgets()
            if is_new or is_partial != was_partial:
                announce(self, strip.status.text() if is_partial else self.ui.tiles.words)
            if previous is None and self.ui.mistakes.isVisible():
                self.setFocus()  # The list could not take it while the page was loading.
        else:
            note = summary.scope_note(report) or tr("No round here was played to its end.")
            self._show_status(tr("Nothing to review"), note)
        if not report.newer:
            self.loaded.emit()

    def _show_review(self, review: Review, *, is_new: bool) -> None:
        ui, self.review = self.ui, review
        ui.tiles.show_stats(summary.stats_of(review))
        timing = counted.timing_text(review, review.counted) if review.counted else ""
        ui.verdict.setText(f"{timing}\n{summary.verdict_text(review)}".lstrip())
        bets = review.counted.bets if review.counted else BetSums()
        self.departures.show(bets.costliest)
        self.quizzes.show(bets.costliest_failures)
        if is_new:
            ui.plot.clear()
        ui.plot.set_title(summary.plot_title(review))
        ui.plot.draw(partial(summary.draw_result, review))
        ui.chart.show_chart(review.chart)
        ui.chart.mark(summary.marks_of(review))
        ui.chartNote.setText(summary.chart_note(review, self._main_table))
        self._show_mistakes(review, keep_place=not is_new)
        ui.details.setCurrentWidget(ui.reviewPage)

    def _show_mistakes(self, review: Review, *, keep_place: bool) -> None:
        ui, listed = self.ui, review.costliest
        row, scrolled = ui.mistakes.currentIndex().row(), ui.mistakes.verticalScrollBar().value()
        chosen = self.mistakes.mistakes[row] if keep_place and row > 0 else None
        self.mistakes.show(listed, betting=review.betting)
        ui.mistakes.setColumnHidden(models.BET, not review.betting)
        ui.mistakes.setColumnHidden(models.KIND, not review.counted)
        ui.mistakes.selectRow(listed.index(chosen) if chosen and chosen in listed else 0)
        ui.mistakes.verticalScrollBar().setValue(scrolled if keep_place else 0)

    def _show_status(self, headline: str, note: str = "") -> None:
        """Show a message in place of the review. Another sitting can still be chosen."""
        ui, self.review = self.ui, None
        ui.waitMessage.show_text(headline, note)
        for control in (ui.progress, ui.cancelButton, ui.againButton):
            control.hide()
        ui.details.setCurrentWidget(ui.waitPage)
        self._update_widgets()

    def _show_placeholder(self, headline: str, note: str) -> None:
        self._choices_queue.cancel()
        self.grader.reset()
        self.review = None
        self.ui.emptyPage.show_text(headline, note)
        self.ui.pages.setCurrentWidget(self.ui.emptyPage)
        self._update_widgets()
