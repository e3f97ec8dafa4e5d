"""The Drills page: choose a drill, and see how it has gone."""

import random
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QHideEvent, QKeySequence, QResizeEvent, QShortcut, QShowEvent
from PySide6.QtWidgets import QWidget

from game21_qt.blackjack.tables import TableRules
from game21_qt.engine import GameEngine
from game21_qt.features.drills import summary
from game21_qt.features.drills.catalogue import KINDS
from game21_qt.features.drills.drill_rows import DrillRows
from game21_qt.features.drills.kind import DrillKind, DrillSetup, Score
from game21_qt.features.drills.maker import DrillMaker
from game21_qt.features.drills.progress import DrillProgress, DrillRun, system_key
from game21_qt.features.drills.recorder import Recorder
from game21_qt.features.drills.report import ReportView
from game21_qt.features.drills.stopwatch import Clock
from game21_qt.features.drills.storage import DrillRecords
from game21_qt.features.drills.ui_page import Ui_DrillsPage
from game21_qt.i18n.message import Message, tr
from game21_qt.i18n.numbers import format_number
from game21_qt.shell.settings import DRILL_PACES
from game21_qt.shell.shell import Shell
from game21_qt.shell.widgets.announcing import announce
from game21_qt.shell.widgets.heading import MEDIUM, heading_font
from game21_qt.shell.widgets.learner_box import LearnerBox
from game21_qt.shell.widgets.text_table import TextRows
from game21_qt.shell.widgets.titled_rows import RowTexts, describe_rows
from game21_qt.storage.progress import Practice

_ROOMY_HEIGHT = 44  # In lines of text. From this height, the plots and the table both fit.
_SHOES = (1, 2, 3, 4, 6, 10)
_REPORT_COLUMNS = range(3, 7)
_PACE_NAMES = {
    "slow": Message("Slow"),
    "steady": Message("Steady"),
    "brisk": Message("Brisk"),
    "fast": Message("Fast"),
}


class DrillsPage(QWidget):
    """The list of drills, beside the chosen one's description and past results."""

    def __init__(self, engine: GameEngine, shell: Shell, records: DrillRecords) -> None:
        super().__init__()
        self.clock = Clock()
        self._engine, self._shell, self._settings = engine, shell, shell.settings
        self._records = records
        self._asked_tables: dict[TableRules, TableRules] = {}  # By the player's own.
        self._recorder: Recorder | None = None  # Of the drill that was started last.
        self._maker = DrillMaker(engine.solver.queue, self)
        self.ui = ui = Ui_DrillsPage()
        ui.setupUi(self)
        self.setFocusProxy(ui.drills)
        self.report = ReportView(self)
        self.report.hide()
        ui.centred.addWidget(self.report)
        self._run_rows = TextRows(summary.run_headings(), 1, ui.runs, stretch=0)
        self._fill_form()
        self._connect()

    @property
    def progress(self) -> DrillProgress:
        return self._records.of(self._shell.learner.player.id)

    def start(self, key: str, table: TableRules | None = None) -> None:
        """Choose the drill with this key in the catalogue, and start it, perhaps at `table`."""
        self._asked_tables = {self._engine.own_game.table: table} if table else {}
        self._close_report()
        self.ui.drills.setCurrentRow(list(KINDS).index(key))
        self.ui.startButton.click()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._show_chosen()
        if self._recorder and (run := self._recorder.run) and run.report:
            self._recorder = None
            self._open_report(run)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._choose_results()

    def hideEvent(self, event: QHideEvent) -> None:
        self._maker.cancel()
        if not event.spontaneous():
            self._close_report()
        super().hideEvent(event)

    def _fill_form(self) -> None:
        ui = self.ui
        ui.titleRow.addWidget(LearnerBox(self._shell.learner, self))
        ui.startButton.setFont(heading_font(MEDIUM))
        ui.emptyPage.show_text(tr("Take a seat"), tr("Your results will be shown here, by date."))
        ui.drills.addItems([str(kind.title) for kind in KINDS.values()])
        groups = [kind.group for kind in KINDS.values()]
        ui.drills.setItemDelegate(DrillRows(self._list_row, groups, ui.drills))
        ui.drills.setFixedWidth(16 * self.fontMetrics().height())
        ui.drills.setCurrentRow(0)
        ui.shoes.addItems([format_number(count) for count in _SHOES])
        self._settings.bind(ui.pace, "drill_pace", _PACE_NAMES)

    def _connect(self) -> None:
        ui, shell = self.ui, self._shell
        ui.drills.currentRowChanged.connect(self._show_chosen)
        ui.drills.itemDoubleClicked.connect(ui.startButton.click)
        ui.startButton.clicked.connect(self._prepare)
        ui.cancelButton.clicked.connect(self._cancel)
        ui.strategyButton.clicked.connect(partial(shell.pages.open, "counting"))
        ui.runs.doubleClicked.connect(self._open_chosen_report)
        ui.reportButton.clicked.connect(self._open_chosen_report)
        enter = QShortcut(ui.runs)
        enter.setContext(Qt.ShortcutContext.WidgetShortcut)
        enter.setKeys([QKeySequence("Return"), QKeySequence("Enter")])  # Or it presses Start.
        enter.activated.connect(self._open_chosen_report)
        self.report.ui.doneButton.clicked.connect(self._close_report)
        self._maker.made.connect(self._start)
        self._maker.progressed.connect(self._show_progress)
        self._maker.failed.connect(self._show_failure)
        shell.strategies.changed.connect(self._follow_choice)
        shell.learner.chosen.connect(self._follow_choice)

    @property
    def _key(self) -> str:
        return list(KINDS)[self.ui.drills.currentRow()]

    @property
    def _kind(self) -> DrillKind:
        return KINDS[self._key]

    @property
    def _home_table(self) -> TableRules:
        """The player's own, or one that was asked for since they sat down there."""
        own = self._engine.own_game.table
        return self._asked_tables.get(own, own)

    def _system(self, key: str) -> str:
        system = self._shell.strategies.current.counting.system
        return system_key(system) if KINDS[key].is_by_system else ""

    def _runs(self, key: str) -> list[DrillRun]:
        return self.progress.runs_of(key, self._system(key))

    def _list_row(self, row: int) -> RowTexts:
        key, kind = list(KINDS.items())[row]
        return str(kind.title), *summary.last_run_texts(self._runs(key), kind.score)

    def _follow_choice(self) -> None:
        if self.isVisible():
            self._show_chosen()
            self.ui.drills.viewport().update()

    def _show_chosen(self) -> None:
        ui, kind, runs = self.ui, self._kind, self._runs(self._key)
        self._maker.cancel()
        ui.progress.hide()
        describe_rows(ui.drills, self._list_row)
        self._describe_chosen()
        ui.pages.setCurrentWidget(ui.resultsPage if runs else ui.emptyPage)
        self._choose_results()
        if not runs:
            return
        misses = self.progress.misses_of(self._key, self._system(self._key))
        ui.tiles.show_stats(summary.stats_of(runs, kind.score, misses if kind.has_misses else None))
        self._run_rows.show_rows([summary.run_row(run, kind.score) for run in reversed(runs)])
        ui.runs.selectRow(0)
        for column in _REPORT_COLUMNS:
            ui.runs.setColumnHidden(column, kind.score is not Score.REPORT)
        if kind.score is Score.TIME:
            ui.accuracyPlot.set_title(tr("Right counts in the last ten, in percent"))
            ui.speedPlot.set_title(tr("Seconds for a deck counted right"))
        else:
            ui.accuracyPlot.set_title(tr("Right answers in each run, in percent"))
            ui.speedPlot.set_title(tr("Seconds to answer in each run"))
        ui.accuracyPlot.draw(partial(summary.draw_accuracy, runs, kind.score))
        ui.speedPlot.draw(partial(summary.draw_speed, runs, kind.score))

    def _choose_results(self) -> None:
        """Show the plots and the table, or in a low window whichever says more."""
        ui, has_reports = self.ui, self._kind.score is Score.REPORT
        is_roomy = self.window().height() >= _ROOMY_HEIGHT * self.fontMetrics().height()
        ui.plots.setVisible(is_roomy or not has_reports)
        ui.runs.setVisible(is_roomy or has_reports)
        ui.results.activate()  # Hidden results would keep their old least height.
        ui.pages.updateGeometry()

    def _describe_chosen(self) -> None:
        ui, kind, strategy = self.ui, self._kind, self._shell.strategies.current
        ui.title.setText(str(kind.title))
        ui.description.setText(str(kind.description))
        ui.where.setText(summary.place_text(kind, self._home_table, strategy))
        is_idle = ui.progress.isHidden()  # The row has no room for that and the choices.
        for widget in (ui.pace, ui.paceLabel):
            widget.setVisible(is_idle and kind.has_pace)
        for widget in (ui.shoes, ui.shoesLabel):
            widget.setVisible(is_idle and kind.has_shoes)
        ui.cancelButton.setHidden(is_idle)
        ui.reportButton.setVisible(is_idle and any(run.report for run in self._runs(self._key)))
        refusal = kind.refusal(strategy.at_table(kind.table_for(self._home_table).rules))
        ui.problem.show_problem(refusal)
        ui.startButton.setEnabled(refusal is None and is_idle)

    def _open_chosen_report(self) -> None:
        runs = self._runs(self._key)
        if runs and (run := runs[-1 - max(0, self.ui.runs.currentIndex().row())]).report:
            self._open_report(run)

    def _open_report(self, run: DrillRun) -> None:
        self._maker.cancel()
        self.report.show_run(run)
        self.ui.content.hide()
        self.report.show()
        self.report.setFocus()
        announce(self, self.report.ui.tiles.words)

    def _close_report(self) -> None:
        if not self.report.isHidden():
            self.report.hide()
            self.ui.content.show()
            self.ui.progress.hide()
            self._describe_chosen()
            self.ui.drills.setFocus()

    def _prepare(self) -> None:
        self.ui.progress.setRange(0, 0)
        self.ui.progress.show()
        self._describe_chosen()
        store, learner = self._engine.store, self._shell.learner
        setup = DrillSetup(
            self._kind.table_for(self._home_table),
            self._shell.strategies.current,
            self.progress.misses_of(self._key, self._system(self._key)),
            random.Random(),
            store.path if store else None,
            learner.player.id,
            (learner.progress.get(Practice).log,),
            _SHOES[self.ui.shoes.currentIndex()],
        )
        self._maker.make(self._kind, setup)

    def _cancel(self) -> None:
        self._show_chosen()
        self.ui.startButton.setFocus()

    def _show_progress(self, progress: tuple[int, int]) -> None:
        done, total = progress
        self.ui.progress.setRange(0, total)
        self.ui.progress.setValue(done)

    def _start(self, drill: object) -> None:
        self._recorder = Recorder(
            self._records,
            self._shell.learner.progress,
            drill=self._key,
            title=self._kind.title,
            system=self._system(self._key),
            clock=self.clock,
        )
        mode = self._kind.mode(self._engine, self._shell, drill, self._recorder)
        if self._kind.has_pace:
            mode.pace = DRILL_PACES[self._settings.preferences.drill_pace]
        self._shell.push_mode(mode, "drills")

    def _show_failure(self, reason: str) -> None:
        self._show_chosen()
        self.ui.problem.show_problem(tr("the drill could not start: {reason}", reason=reason))
