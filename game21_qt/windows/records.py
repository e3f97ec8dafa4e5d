"""Opens the windows that look back on past play, and puts a past round on the felt."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from game21_qt.engine import GameEngine, Practice
from game21_qt.windows.forms.ui_main_window import Ui_MainWindow
from game21_qt.windows.widgets import show_window

if TYPE_CHECKING:
    from game21_qt.storage.history import StoredRound
    from game21_qt.windows.history_window import HistoryWindow


class Records(QObject):
    def __init__(self, ui: Ui_MainWindow, engine: GameEngine, window: QWidget) -> None:
        super().__init__(window)
        self._engine, self._window = engine, window
        self.history: HistoryWindow | None = None
        for action in (ui.actionHistory, ui.actionExport):
            action.setEnabled(engine.store is not None)
        ui.actionHistory.triggered.connect(self._open_history)
        ui.actionExport.triggered.connect(self._export)
        ui.tableView.playback.busy_changed.connect(self._refresh)

    def _open_history(self) -> None:
        from game21_qt.windows.history_window import HistoryWindow

        assert self._engine.store
        if self.history is None:
            self.history = HistoryWindow(self._engine.store.path, self._window)
            self.history.replay_requested.connect(self._replay)
            self.history.damage_found.connect(self._examine)
        show_window(self.history)

    def _refresh(self, is_busy: bool) -> None:
        """Only once the felt is still, or the list would tell a result before the cards do."""
        is_new = not (is_busy or self._engine.practice or self._engine.game.in_play)
        if is_new and self.history and self.history.isVisible():
            self.history.refresh()

    def _examine(self) -> None:
        assert self._engine.store
        self._engine.store.examine()
        self._engine.report_trouble()

    def _export(self) -> None:
        from game21_qt.windows.export_history import export_history

        assert self._engine.store
        export_history(self._window, self._engine.store.path)

    def _replay(self, stored: "StoredRound") -> None:
        from game21_qt.core.restaging import restage

        game = restage(stored.record, stored.table.title, stored.names)
        purpose = "Replay: nothing here counts toward your own game."
        self._engine.practise(Practice(game, purpose, stored.record.moves))
        if self.history:
            self.history.hide()  # A window manager would keep it above the felt.
        self._window.activateWindow()
