"""Opens the coach and the chart. Neither is loaded until it is asked for."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QMainWindow

from game21_qt.engine import GameEngine
from game21_qt.windows.forms.ui_main_window import Ui_MainWindow
from game21_qt.windows.preferences import Settings
from game21_qt.windows.widgets import show_window

if TYPE_CHECKING:
    from game21_qt.windows.chart_window import ChartWindow
    from game21_qt.windows.coach import Coach


class Learning(QObject):
    def __init__(
        self, ui: Ui_MainWindow, engine: GameEngine, settings: Settings, window: QMainWindow
    ) -> None:
        super().__init__(window)
        self._ui, self._engine, self._settings, self._window = ui, engine, settings, window
        ui.actionHint.triggered.connect(self._hint)
        ui.actionCoach.triggered.connect(lambda is_on: settings.change(coach=is_on))
        ui.actionChart.triggered.connect(lambda: show_window(self.chart))
        ui.tableView.playback.busy_changed.connect(self._refresh)
        engine.happened.connect(self._refresh)
        settings.changed.connect(self._show_coach)
        ui.editorBar.visibilityChanged.connect(self._show_coach)
        self._show_coach()

    @cached_property
    def coach(self) -> "Coach":
        from game21_qt.windows.coach import Coach

        coach = Coach(self._ui.tableView, self._engine, self._settings, self._window)
        self._window.addDockWidget(Qt.DockWidgetArea.RightDockWidgetArea, coach)
        coach.look()
        return coach

    @cached_property
    def chart(self) -> "ChartWindow":
        from game21_qt.windows.chart_window import ChartWindow

        return ChartWindow(self._ui.tableView, self._engine, self._window)

    def _refresh(self) -> None:
        self._ui.actionHint.setEnabled(self._ui.tableView.decision is not None)

    def _hint(self) -> None:
        self._settings.change(coach=True)
        self.coach.hint()

    def _show_coach(self) -> None:
        is_wanted, is_editing = self._settings.preferences.coach, self._ui.editorBar.isVisible()
        self._ui.actionCoach.setChecked(is_wanted)
        self._ui.actionCoach.setEnabled(not is_editing)  # The editor has a coach of its own.
        if is_wanted or "coach" in self.__dict__:
            self.coach.setVisible(is_wanted and not is_editing)
