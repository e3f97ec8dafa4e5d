"""The Progress page."""

from datetime import datetime
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from game21_qt.analysis.chart_notes import chart_notes
from game21_qt.analysis.columns import UP_CARDS, columns_at
from game21_qt.analysis.mastery import (
    TO_MASTER,
    DecisionLog,
    Mastery,
    in_order,
    mastery_of,
    right_in_a_row,
    trend,
)
from game21_qt.blackjack.tables import TABLES, TableRules
from game21_qt.engine import GameEngine
from game21_qt.features.progress import summary
from game21_qt.features.progress.badges import chart_badges, keep_earned, play_badges
from game21_qt.features.progress.loader import PlayLoader
from game21_qt.features.progress.ui_page import Ui_ProgressPage
from game21_qt.i18n.message import tr, trn
from game21_qt.shell.goals import Suggestion, Urgency
from game21_qt.shell.shell import Shell
from game21_qt.shell.widgets.learner_box import LearnerBox
from game21_qt.storage.days import Days
from game21_qt.storage.history import DamagedHistoryError
from game21_qt.storage.play_log import PlayReport
from game21_qt.storage.progress import Practice

_PAST_LESSONS = 100  # Someone who has mastered this many hands is not sent to the course.


class ProgressPage(QWidget):
    """Shows what is known at once, and fills in as any new rounds are graded."""

    loaded = Signal()  # Every round is on the page.

    def __init__(self, engine: GameEngine, shell: Shell) -> None:
        super().__init__()
        self._engine, self._shell = engine, shell
        self._report = PlayReport(DecisionLog())
        self._request: tuple[int, TableRules] | None = None
        self.loader = PlayLoader(self)
        self.ui = ui = Ui_ProgressPage()
        ui.setupUi(self)
        self.setFocusProxy(ui.suggestion.button)
        ui.topRow.addWidget(LearnerBox(shell.learner, self))
        ui.accuracyPlot.set_title(tr("Right moves, in percent, as you make more moves"))
        ui.costPlot.set_title(tr("Cost of mistakes: bets lost in every 100 moves"))
        ui.grading.paused.connect(self.loader.stop)
        ui.grading.resumed.connect(self._start_loader)
        self.loader.times_read.connect(self._add_history_days)
        self.loader.reported.connect(self._take_report)
        self.loader.failed.connect(self._show_failure)
        shell.learner.chosen.connect(self._load)
        engine.salvage_changed.connect(self._load)

    def showEvent(self, event: QShowEvent) -> None:
        self._load()

    def hideEvent(self, event: QHideEvent) -> None:
        self.loader.stop()

    @property
    def _table(self) -> TableRules:
        """The player's own, unless its chart has no pairs: then that of the course."""
        own = self._engine.own_game.table
        return own if own.rules.split_hands > 1 else TABLES["vegas-strip"]

    def _load(self) -> None:
        if not self.isVisible():
            return
        player, table = self._shell.learner.player.id, self._table
        if self._request != (player, table):
            self._request, self._report = (player, table), PlayReport(DecisionLog())
        self.ui.problem.hide()
        self.ui.grading.hide()
        self._show_figures()
        self._start_loader()

    def _start_loader(self) -> None:
        learner, store = self._shell.learner, self._engine.store
        self.loader.load(store.path if store else None, learner.player.id, self._table.rules)
        if store and not learner.progress.get(Days).has_history:
            self.loader.read_times(store.path, learner.player.id)

    def _take_report(self, report: PlayReport) -> None:
        self._report = report
        self.ui.grading.show_progress(report.graded, report.rounds)
        self._show_figures()
        if report.is_whole:
            self.loaded.emit()

    def _add_history_days(self, times: list[int]) -> None:
        """Count the days of a history that is older than the streak. This is done once."""
        if times:
            days = (progress := self._shell.learner.progress).get(Days)
            is_new = days.add(*(datetime.fromtimestamp(time).astimezone() for time in times))
            days.has_history = not self._engine.salvage_files
            progress.save(days)
            if is_new:
                self._show_figures()

    def _show_failure(self, error: object) -> None:
        self.ui.grading.hide()
        self.ui.problem.show_problem(
            tr("your play at the tables is left out: {reason}", reason=str(error))
        )
        self.ui.problem.show()
        if self._report.chart is None and self._engine.store:
            self.loader.load(None, self._shell.learner.player.id, self._table.rules)
        if isinstance(error, DamagedHistoryError):
            self._engine.report_damage()

    def _show_figures(self) -> None:
        ui, shell, (play, _, _, chart) = self.ui, self._shell, self._report
        progress = shell.learner.progress
        logs = play, progress.get(Practice).log
        runs = right_in_a_row(chart, logs) if chart else {}
        if chart:
            ui.chart.show_mastery(chart, runs)
        else:
            ui.chart.show_chart(None)
        ui.chartNote.setText(" ".join([self._chart_note(), *chart_notes(self._table.rules)]))
        badges = keep_earned([*shell.badges(), *play_badges(play), *chart_badges(runs)], progress)
        ui.badges.show_badges(badges)
        blocks = in_order(logs)
        ui.tiles.show_stats(summary.stats_of(progress.get(Days), runs, blocks, badges))
        points = trend(blocks, summary.MAX_POINTS)
        ui.accuracyPlot.draw(partial(summary.draw_accuracy, points))
        ui.costPlot.draw(partial(summary.draw_cost, points))
        ui.suggestion.show_suggestion(self._suggestion(list(map(mastery_of, runs.values()))))
        self._engine.follow_store()

    def _chart_note(self) -> str:
        is_by_card = columns_at(self._table.rules) == UP_CARDS
        return tr(
            "Get a hand right {count} times in a row, in play, drills, challenges or puzzles, "
            "to master it. The moves are for {table}, with {dealer} along the top: H "
            "hit, S stand, D double, P split, R surrender, and a small letter if you may not.",
            table=self._table.shown_title,
            count=TO_MASTER,
            dealer=tr("the dealer's card") if is_by_card else tr("the dealer's hand"),
        )

    def _suggestion(self, levels: list[Mastery]) -> Suggestion:
        offers = self._shell.suggestions()
        if levels.count(Mastery.MASTERED) >= _PAST_LESSONS:
            offers = [each for each in offers if each.urgency is not Urgency.LESSON]
        if missed := levels.count(Mastery.MISSED):
            reason = trn(
                "You missed {count} hand the last time that it came up.",
                "You missed {count} hands the last time that they came up.",
                missed,
            )
            start = partial(self._shell.start_mode, "drill", "strategy", self._table)
            title, button = tr("A drill, with your weak hands"), tr("&Start a Drill")
            offers.append(Suggestion(Urgency.WEAKNESS, title, reason, button, start))
        return min(offers, key=lambda each: each.urgency)
