"""What the windows that look back on past play have in common."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import QTableView, QWidget

from game21_qt.engine import GameEngine
from game21_qt.i18n.message import as_sentence
from game21_qt.jobs.threads import ThreadQueue
from game21_qt.storage.history import DamagedHistoryError, History, HistoryError, read_history

NO_HANDS = "No hands yet"

_T = TypeVar("_T")


class StoredRoundsPage(QWidget):
    """It reads the history whenever it is shown, and on `refresh`, never on the GUI thread."""

    damage_found = Signal()  # For `Store.examine`.
    loaded = Signal()  # The lists are up to date. The plot follows.

    def __init__(self, database: Path, parent: QWidget | None) -> None:
        super().__init__(parent)
        self._database = database

    def connect_engine(self, engine: GameEngine) -> None:
        """Report damage to the engine's store, and show a round that ends while on view."""
        self.damage_found.connect(engine.examine_store)
        engine.happened.connect(self._refresh_if_visible)

    def refresh(self) -> None:
        raise NotImplementedError

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.refresh()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        is_enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if is_enter and isinstance(self.focusWidget(), QTableView):
            self._open_row()
        else:
            super().keyPressEvent(event)

    def _refresh_if_visible(self) -> None:
        if self.isVisible():
            self.refresh()

    def _open_row(self) -> None:
        """Ask for the chosen row's round to be put on the felt."""
        raise NotImplementedError

    def _show_message(self, headline: str, note: str) -> None:
        """Show this in place of everything else."""
        raise NotImplementedError

    def _read(
        self, line: ThreadQueue, query: Callable[[History], _T], done: Callable[[_T], object]
    ) -> None:
        database = self._database

        def work() -> _T:
            with read_history(database) as history:
                return query(history)

        line.run(work, done, self._show_failure)

    def _show_failure(self, error: Exception) -> None:
        if not isinstance(error, HistoryError):
            raise error
        self._show_message("The history cannot be shown", as_sentence(error))
        self.loaded.emit()
        if isinstance(error, DamagedHistoryError):
            self.damage_found.emit()
