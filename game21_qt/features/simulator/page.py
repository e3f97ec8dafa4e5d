"""The Simulator window: what a table, a count and a ramp earn, and what bankroll they need."""

from textwrap import shorten

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import QPushButton, QWidget

from game21_qt.blackjack.commentary import plural
from game21_qt.engine import GameEngine
from game21_qt.features.simulator import summary
from game21_qt.features.simulator.export import RunExport
from game21_qt.features.simulator.live_run import LiveRun
from game21_qt.features.simulator.plan_form import PlanForm
from game21_qt.features.simulator.plot_queue import PlotQueue
from game21_qt.features.simulator.runs import MAX_RUNS, SimulationRun
from game21_qt.features.simulator.ui_page import Ui_SimulatorPage
from game21_qt.i18n.message import as_sentence
from game21_qt.shell.settings import Settings
from game21_qt.simulation.results import SimulationResults

_PROGRESS_STEPS = 1000  # The rounds themselves would overflow a progress bar.
_LONGEST_FAILURE = 300
_FORM_WIDTH = 38  # In digits.


class SimulatorPage(QWidget):
    def __init__(
        self, engine: GameEngine, settings: Settings, parent: QWidget | None = None
    ) -> None:
        super().__init__(parent)
        self.ui = ui = Ui_SimulatorPage()
        ui.setupUi(self)
        self.runs: list[
            SimulationRun
        ] = []  # The oldest first. A run is here from its first figures on.
        self.live = LiveRun(settings.folder / "cache" if settings.folder else None, self)
        self.export = RunExport(engine.store.path if engine.store else None, self)
        self._form = PlanForm(ui, engine, settings, self)
        self._plots = PlotQueue(ui, self)
        self._last_number = self._chosen_number = 0
        self._live_number: int | None = None
        self._failure = ""
        ui.side.setFixedWidth(self.fontMetrics().horizontalAdvance("0" * _FORM_WIDTH))
        ui.tabs.tabBar().setDrawBase(False)
        ui.tabs.tabBar().setAccessibleName(ui.tabs.accessibleName())
        self.setFocusProxy(ui.runButton)

        ui.runButton.clicked.connect(self._run)
        ui.cancelButton.clicked.connect(self.live.cancel)
        ui.removeButton.clicked.connect(self._remove)
        ui.exportButton.clicked.connect(self._export)
        ui.runs.chosen.connect(self._choose)
        ui.figures.chosen.connect(self._choose)
        ui.tabs.currentChanged.connect(self._plots.resume)
        self.live.results_updated.connect(self._take_results)
        self.live.ended.connect(self._conclude)
        self.export.written.connect(ui.status.setText)

    @property
    def chosen(self) -> SimulationRun | None:
        """The run that the tiles and the plots show."""
        wanted = (run for run in self.runs if run.number == self._chosen_number)
        return next(wanted, self.runs[-1] if self.runs else None)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._refresh()
        self._plots.resume()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange and self.isVisible():
            self._refresh()
        super().changeEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        focus, is_enter = self.focusWidget(), event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if is_enter and isinstance(focus, QPushButton):
            focus.click()
        elif focus not in (self.ui.runs, self.ui.figures):
            super().keyPressEvent(event)
        elif event.key() == Qt.Key.Key_Delete:
            self.ui.removeButton.click()
        elif not is_enter:
            super().keyPressEvent(event)

    # What the player asks for

    def _run(self) -> None:
        if plan := self._form.plan():
            self._failure = ""
            self.live.start(plan)
            self._show()

    def _choose(self, number: int) -> None:
        self._chosen_number = number
        self._show()

    def _remove(self) -> None:
        if run := self.chosen:
            place = self.runs.index(run)
            if run.number == self._live_number:
                self.live.cancel()
            del self.runs[place]
            self._choose(self.runs[place].number if place < len(self.runs) else 0)

    def _export(self) -> None:
        self.export.ask(self.runs)

    # What comes back

    def _take_results(self, results: SimulationResults) -> None:
        if self._live_number is None:
            self._last_number += 1
            self._live_number = self._chosen_number = self._last_number
            self.runs.append(SimulationRun(self._live_number, results))
            del self.runs[:-MAX_RUNS]
        else:
            self.runs[-1] = SimulationRun(self._live_number, results)
        self._show()

    def _conclude(self, failure: str) -> None:
        self._live_number = None
        self._failure = shorten(failure, _LONGEST_FAILURE, placeholder="…").rstrip(".")
        self._show()

    # Showing it

    def _refresh(self) -> None:
        self._form.refresh()
        self._show_runs()
        self._enable_controls()

    def _show(self) -> None:
        self._show_runs()
        self._show_progress()
        self._enable_controls()

    def _show_runs(self) -> None:
        ui, chosen = self.ui, self.chosen
        ui.runs.show_runs(self.runs, chosen)
        ui.figures.show_runs(self.runs, chosen)
        ui.limitNote.setText(
            f"Full: another run will replace {self.runs[0].name}."
            if len(self.runs) == MAX_RUNS
            else f"Up to {MAX_RUNS} runs are kept, to compare."
        )
        ui.failure.show_problem(self._failure)
        ui.failure.setVisible(bool(self._failure))
        if chosen:
            ui.tiles.show_stats(summary.stats_of(chosen.results))
            ui.verdict.setText(summary.verdict(chosen.results))
            self._plots.show(chosen.results)
        else:
            headline, note = self._message()
            ui.emptyHeadline.setText(headline)
            ui.emptyNote.setText(note)
        ui.pages.setCurrentWidget(ui.fullPage if chosen else ui.emptyPage)

    def _message(self) -> tuple[str, str]:
        if self.live.busy:
            return "Shuffling up…", "The first figures will be here in a few seconds."
        if self._failure:
            return (
                "The run did not finish",
                f"{as_sentence(self._failure)}\nPress Run to try again.",
            )
        return (
            "Is counting worth it?",
            "Press Run to play millions of rounds, and see what they earn and what bankroll they "
            "need.\nThen change the table, the count or the bets, and run again to compare.",
        )

    def _show_progress(self) -> None:
        ui, chosen = self.ui, self.chosen
        ui.progress.setVisible(self.live.busy)
        if self._live_number is not None:
            run = self.runs[-1]
            done, total = run.results.rounds, run.plan.rounds
            ui.progress.setRange(0, _PROGRESS_STEPS)
            ui.progress.setValue(_PROGRESS_STEPS * done // total)
            ui.status.setText(f"{run.name}: {done:,} of {plural(total, 'round')}")
        elif self.live.busy:
            ui.progress.setRange(0, 0)
            ui.status.setText("Getting ready…")
        else:
            ui.status.setText(summary.account_of(chosen) if chosen else "")

    def _enable_controls(self) -> None:
        """The keyboard is never left on a control that cannot take it."""
        ui, is_busy, focus = self.ui, self.live.busy, self.focusWidget()
        ui.runButton.setEnabled(not is_busy)
        ui.cancelButton.setEnabled(is_busy)
        for control in (ui.removeButton, ui.exportButton):
            control.setEnabled(bool(self.runs))
        ui.runs.setFocusPolicy(Qt.FocusPolicy.StrongFocus if self.runs else Qt.FocusPolicy.NoFocus)
        if focus and (not focus.isEnabled() or (focus is ui.runs and not self.runs)):
            (ui.cancelButton if is_busy else ui.runButton).setFocus()
