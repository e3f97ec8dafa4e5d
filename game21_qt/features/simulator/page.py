"""The Simulator page: what a table, a count and a ramp earn, and what bankroll they need."""

from contextlib import suppress
from textwrap import shorten

from PySide6.QtCore import QEvent, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from game21_qt.engine import GameEngine
from game21_qt.errors import GameError
from game21_qt.features.simulator import summary
from game21_qt.features.simulator.bets import Bets, price
from game21_qt.features.simulator.bets_form import BetsForm
from game21_qt.features.simulator.count_table import RAREST_SHARE
from game21_qt.features.simulator.export import RunExport
from game21_qt.features.simulator.game_form import GameForm
from game21_qt.features.simulator.live_run import LiveRun
from game21_qt.features.simulator.page_layout import PageLayout
from game21_qt.features.simulator.plan_form import PlanForm
from game21_qt.features.simulator.plot_queue import PlotQueue
from game21_qt.features.simulator.runs import MAX_RUNS, SimulationRun
from game21_qt.features.simulator.stored import StoredForm, StoredRuns, read_runs, run_texts
from game21_qt.features.simulator.ui_page import Ui_SimulatorPage
from game21_qt.i18n.message import as_sentence, tr, trn
from game21_qt.shell.strategies import Strategies
from game21_qt.shell.widgets.announcing import announce
from game21_qt.shell.widgets.page_stack import pass_over_stack
from game21_qt.simulation.figures import range_legend, verdict
from game21_qt.simulation.results import SimulationResults
from game21_qt.storage.progress import PlayerProgress
from game21_qt.table.style import Look

_SAVE_MILLISECONDS = 700  # After the last key, so that typing writes nothing.
_PROGRESS_STEPS = 1000  # The rounds themselves would overflow a progress bar.
_LONGEST_FAILURE = 300


class SimulatorPage(QWidget):
    """The form, the kept runs and their results. A run goes on while the page is hidden."""

    edit_clicked = Signal()  # The player wants to edit My strategy.

    def __init__(self, engine: GameEngine, strategies: Strategies, records: PlayerProgress) -> None:
        super().__init__()
        self.ui = ui = Ui_SimulatorPage()
        ui.setupUi(self)
        ui.emptyPage.picture.look = Look("blue", "walnut")
        self._records, stored = records, records.get(StoredRuns)
        self.runs, lost = read_runs(stored)  # The oldest first, each from its first results on.
        self.live = LiveRun(self)
        self.export = RunExport(engine.store.path if engine.store else None, self)
        fields = records.get(StoredForm)
        self._game_form = GameForm(ui, engine, strategies, fields, self)
        self._bets_form = BetsForm(ui, strategies, fields, self._game_form.game, self)
        self._form = PlanForm(ui, self._game_form, self._bets_form, fields, self)
        self._plots = PlotQueue(ui, self)
        self._last_number = max((run.number for run in self.runs), default=0)
        self._chosen_number = stored.chosen
        self._started_with = Bets(), ""  # The live run's bets, and its strategy's name.
        self._live_number: int | None = None
        self._failure = ""
        self._loss = summary.lost_runs(lost) if lost else ""  # Shown until the next run.
        self._save_timer = QTimer(self, singleShot=True, interval=_SAVE_MILLISECONDS)
        self._layout = PageLayout(self, ui)
        pass_over_stack(ui.tabs)
        ui.tabs.tabBar().setDrawBase(False)
        ui.tabs.tabBar().setAccessibleName(ui.tabs.accessibleName())
        ui.tiles.setToolTip(range_legend())
        note = tr(
            "Money is in chips. Counts under {share:.1%} of the rounds are left out.",
            share=RAREST_SHARE,
        )
        ui.countsNote.setText(note)
        self.setFocusProxy(ui.runButton)

        ui.runButton.clicked.connect(self._run)
        ui.editButton.clicked.connect(self.edit_clicked)
        self._form.changed.connect(self._reprice)
        self._save_timer.timeout.connect(self._save)
        ui.cancelButton.clicked.connect(self.live.cancel)
        ui.removeButton.clicked.connect(self._remove)
        ui.exportButton.clicked.connect(self._export)
        ui.runs.chosen.connect(self._choose)
        ui.figures.chosen.connect(self._choose)
        ui.tabs.currentChanged.connect(self._plots.resume)
        self.live.results_updated.connect(self._store_results)
        engine.happened.connect(self._follow_table)
        self.live.ended.connect(self._end_run)
        self.export.written.connect(ui.status.setText)
        self.export.written.connect(lambda text: announce(self, text))

    @property
    def chosen(self) -> SimulationRun | None:
        """The run that the tiles and the plots show."""
        wanted = (run for run in self.runs if run.number == self._chosen_number)
        return next(wanted, self.runs[-1] if self.runs else None)

    def stop(self) -> None:
        """End any run, and save what is waiting to be."""
        self.live.cancel()
        if self._save_timer.isActive():
            self._save()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._game_form.refresh()
        self._reprice()
        self._plots.resume()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._layout.update()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange and self.isVisible():
            self._show_runs()
        super().changeEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        is_in_runs = self.focusWidget() in (self.ui.runs, self.ui.figures)
        is_repricing = self._form.is_editing_bets and self._form.matches(self.chosen)
        needs_no_run = is_in_runs or is_repricing
        if is_in_runs and event.key() == Qt.Key.Key_Delete:
            self.ui.removeButton.click()
        elif not (needs_no_run and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)):
            super().keyPressEvent(event)  # Elsewhere, Enter goes on to press Run.

    # Commands

    def _run(self) -> None:
        if plan := self._form.plan():
            self._failure = self._loss = ""
            self._started_with = self._bets_form.bets, self._game_form.strategy_name
            self.live.start(plan)
            self._show()

    def _choose(self, number: int) -> None:
        self._chosen_number = number
        if run := self.chosen:
            self._form.show_run(run)
        self._reprice()

    def _remove(self) -> None:
        if run := self.chosen:
            place = self.runs.index(run)
            if run.number == self._live_number:
                self.live.cancel()
            del self.runs[place]
            self._chosen_number = self.runs[place].number if place < len(self.runs) else 0
            if run.plan.game == self._game_form.game:  # If not, it is set up for the next run.
                self._choose(self._chosen_number)
            else:
                self._reprice()

    def _export(self) -> None:
        self.export.ask(self.runs)

    # Results

    def _store_results(self, results: SimulationResults) -> None:
        if self._live_number is None:
            self._last_number += 1
            self._live_number = self._chosen_number = self._last_number
            self.runs.append(SimulationRun(self._live_number, results, *self._started_with))
            del self.runs[:-MAX_RUNS]
        live = self.runs[-1]
        self.runs[-1] = live._replace(results=price(results, live.bets))
        self._reprice()

    def _reprice(self) -> None:
        """Price the chosen run by the form's bets, if they are for the same game."""
        run, bets = self.chosen, self._bets_form.bets_to_price
        is_same_game = run is not None and run.plan.game == self._game_form.game
        # Not while hidden, or each step of editing the strategy would change the run's bets.
        if run and is_same_game and run.bets != bets and self.isVisible():
            with suppress(GameError):  # The form says why.
                priced = run._replace(results=price(run.results, bets), bets=bets)
                self.runs[self.runs.index(run)] = priced
        self._save_timer.start()
        self._show()

    def _save(self) -> None:
        self._save_timer.stop()
        stored = self._records.get(StoredRuns)
        stored.runs, stored.chosen = run_texts(self.runs), self._chosen_number
        self._records.save(stored)
        self._records.save(self._records.get(StoredForm))

    def _end_run(self, failure: str) -> None:
        self._live_number = None
        self._failure = shorten(failure, _LONGEST_FAILURE, placeholder="…").rstrip(".")
        self._save()
        self._show()
        if not failure:
            announce(self.ui.tiles, self.ui.tiles.words)

    # Display

    def _follow_table(self) -> None:
        if self.isVisible():
            self._game_form.refresh()

    def _show(self) -> None:
        if not self.isVisible():  # It catches up when shown, and must not take the focus.
            return
        focus = self.focusWidget()  # Hiding or disabling it would move the focus on.
        self._form.show(self.chosen)
        self._show_runs()
        self._show_progress()
        self._enable_controls(focus)

    def _show_runs(self) -> None:
        ui, chosen = self.ui, self.chosen
        ui.runs.show_runs(self.runs, chosen)
        ui.figures.show_runs(self.runs, chosen)
        ui.limitNote.setText(
            tr("Full: another run will replace {run}.", run=self.runs[0].name)
            if len(self.runs) == MAX_RUNS
            else trn(
                "Up to {count} run is kept, to compare.",
                "Up to {count} runs are kept, to compare.",
                MAX_RUNS,
            )
        )
        ui.failure.show_problem(self._failure or self._loss)
        ui.failure.setVisible(bool(ui.failure.text()))
        if chosen:
            ui.tiles.show_stats(summary.tile_stats(chosen.results))
            ui.counts.show_results(chosen.results)
            ui.tabs.setTabVisible(ui.tabs.indexOf(ui.countsTab), chosen.plan.counting is not None)
            ui.verdict.setText(verdict(chosen.results))
            self._plots.show(chosen.results)
        else:
            ui.emptyPage.show_text(*self._empty_text())
        ui.emptyPage.setVisible(chosen is None)
        ui.fullPage.setVisible(chosen is not None)
        self._layout.update()

    def _empty_text(self) -> tuple[str, str]:
        """Return the headline and the note to show while there is no run."""
        if self.live.busy:
            return tr("Shuffling up…"), tr("The first figures will be here in a few seconds.")
        if self._form.table_refusal:
            return tr("This table cannot be simulated"), tr("Choose another table to run.")
        if self._loss:
            return tr("No runs are left"), as_sentence(self._loss)
        if self._failure:
            lines = [as_sentence(self._failure), tr("Press Run to try again.")]
            return tr("The run did not finish"), "\n".join(lines)
        lines = [
            tr(
                "Press Run to play millions of rounds, and see what they earn and what bankroll "
                "they need."
            ),
            tr("To see if your money will last a trip, choose the strategy with no count."),
        ]
        return tr("Is counting worth it?"), "\n".join(lines)

    def _show_progress(self) -> None:
        ui, chosen = self.ui, self.chosen
        ui.progress.setVisible(self.live.busy)
        if self._live_number is not None:
            run = self.runs[-1]
            ui.progress.setRange(0, _PROGRESS_STEPS)
            ui.progress.setValue(_PROGRESS_STEPS * run.results.rounds // run.plan.rounds)
            ui.status.setText(summary.running_status(run))
        elif self.live.busy:
            ui.progress.setRange(0, 0)
            ui.status.setText(tr("Getting ready…"))
        else:
            ui.status.setText(summary.ended_status(chosen) if chosen else "")

    def _enable_controls(self, focus: QWidget | None) -> None:
        """Enable the controls that apply, and move the focus off one that does not."""
        ui, is_busy = self.ui, self.live.busy
        can_run = self._form.table_refusal is None
        ui.runButton.setEnabled(can_run and not is_busy)
        ui.cancelButton.setEnabled(is_busy)
        self.setFocusProxy(ui.runButton if can_run else ui.table)
        for control in (ui.runs, ui.removeButton, ui.exportButton):
            control.setEnabled(bool(self.runs))
        if focus and not (focus.isEnabled() and focus.isVisibleTo(self)):
            (ui.cancelButton if is_busy else ui.runButton if can_run else ui.table).setFocus()
