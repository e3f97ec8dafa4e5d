"""Opens what the Learn menu offers for the game at hand. None of it is loaded until asked for."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QMainWindow

from game21_qt.engine import GameEngine
from game21_qt.shell.settings import Settings
from game21_qt.shell.widgets.dialogs import show_window
from game21_qt.windows.parts.status import Status
from game21_qt.windows.ui_main_window import Ui_MainWindow

if TYPE_CHECKING:
    from game21_qt.features.chart.panel import ChartWindow
    from game21_qt.features.coach.panel import Coach
    from game21_qt.features.counting.page import CountingDialog
    from game21_qt.features.counting.tracker import CountTracker
    from game21_qt.features.drills.page import DrillsWindow
    from game21_qt.features.simulator.page import SimulatorWindow


class Learning(QObject):
    def __init__(
        self,
        ui: Ui_MainWindow,
        status: Status,
        engine: GameEngine,
        settings: Settings,
        window: QMainWindow,
    ) -> None:
        super().__init__(window)
        self._ui, self._engine, self._settings, self._window = ui, engine, settings, window
        self._status = status
        self._counter: CountTracker | None = None
        ui.actionDrills.triggered.connect(lambda: show_window(self.drills))
        ui.actionCounting.triggered.connect(lambda: show_window(self.counting))
        ui.actionSimulator.triggered.connect(lambda: show_window(self.simulator))
        ui.actionHint.triggered.connect(self._hint)
        ui.actionCoach.triggered.connect(lambda is_on: settings.change(coach=is_on))
        ui.actionChart.triggered.connect(lambda: show_window(self.chart))
        ui.tableView.playback.busy_changed.connect(self._refresh)
        engine.happened.connect(self._refresh)
        settings.changed.connect(self._show_coach)
        settings.changed.connect(self._start_counting)
        ui.editorBar.visibilityChanged.connect(self._show_coach)
        self._show_coach()
        self._start_counting()

    @cached_property
    def coach(self) -> "Coach":
        from game21_qt.features.coach.panel import Coach

        coach = Coach(self._ui.tableView, self._engine, self._settings, self._window)
        self._window.addDockWidget(Qt.DockWidgetArea.RightDockWidgetArea, coach)
        coach.look()
        return coach

    @cached_property
    def chart(self) -> "ChartWindow":
        from game21_qt.features.chart.panel import ChartWindow

        ui = self._ui
        chart = ChartWindow(ui.tableView, self._engine, self._window)
        chart.addActions([ui.actionNewHand, *ui.menuMove.actions()])  # To play on from it.
        return chart

    @cached_property
    def drills(self) -> "DrillsWindow":
        from game21_qt.features.drills.mode import DrillRunner
        from game21_qt.features.drills.page import DrillsWindow

        runner = DrillRunner(self._ui, self._status, self._engine, self)
        return DrillsWindow(runner, self._engine, self._settings, self._window)

    @cached_property
    def counting(self) -> "CountingDialog":
        from game21_qt.features.counting.page import CountingDialog

        return CountingDialog(self._engine, self._settings, self._window)

    @cached_property
    def simulator(self) -> "SimulatorWindow":
        from game21_qt.features.simulator.page import SimulatorWindow

        return SimulatorWindow(self._engine, self._settings, self._window)

    def _start_counting(self) -> None:
        if self._counter is None and self._settings.preferences.count_shown != "no":
            from game21_qt.features.counting.tracker import CountTracker

            view = self._ui.tableView
            self._counter = CountTracker(view, self._status, self._engine, self._settings, self)

    def _refresh(self) -> None:
        has_decision = self._ui.tableView.decision is not None
        self._ui.actionHint.setEnabled(has_decision and not self._engine.is_drilling)
        self._show_coach()

    def _hint(self) -> None:
        self._settings.change(coach=True)
        self.coach.hint()

    def _show_coach(self) -> None:
        is_wanted = self._settings.preferences.coach
        # The editor has a coach of its own, and a drill must not be told the answers.
        is_barred = self._ui.editorBar.isVisible() or self._engine.is_drilling
        self._ui.actionCoach.setChecked(is_wanted)
        self._ui.actionCoach.setEnabled(not is_barred)
        if is_wanted or "coach" in self.__dict__:
            self.coach.setVisible(is_wanted and not is_barred)
