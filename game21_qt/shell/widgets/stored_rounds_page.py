"""The base class of the pages that show stored rounds."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QHideEvent, QKeyEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QTableView, QWidget

from game21_qt.engine import GameEngine
from game21_qt.i18n.message import Message, as_sentence, tr
from game21_qt.jobs.threads import ThreadQueue
from game21_qt.storage.damaged_files import pending_files
from game21_qt.storage.history import (
    DamagedHistoryError,
    History,
    HistoryError,
    UnplayableRoundError,
    read_history,
)

_SIDEBAR_MIN_WIDTH = 1080
_PLOT_AND_LIST_MIN_HEIGHT = 560

_T = TypeVar("_T")


class StoredRoundsPage(QWidget):
    """A page that reads the history on a worker thread, when shown and on `refresh`."""

    damage_found = Signal()  # For `Store.report_damage`.
    loaded = Signal()  # The lists are up to date. The plot follows.

    def __init__(self, database: Path, parent: QWidget | None) -> None:
        super().__init__(parent)
        self._database = database
        self._engine: GameEngine | None = None
        self._round_queue = ThreadQueue(self)  # Reads the round that is to go on the felt.

    def connect_engine(self, engine: GameEngine) -> None:
        """Report damage to the engine's store, and show a round that ends while on view."""
        self._engine = engine
        self.damage_found.connect(engine.report_damage)
        engine.salvage_changed.connect(self.refresh)
        engine.happened.connect(self.refresh)

    def refresh(self) -> None:
        """Read the history again, if the page is on view and the history is all there."""
        if self._is_salvaging:
            note = tr("Its file was damaged. All that can be read will appear here.")
            self._show_placeholder(tr("Your history is not recovered yet"), note)
        elif self.isVisible():
            self._load()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.refresh()

    def hideEvent(self, event: QHideEvent) -> None:
        self._round_queue.cancel()  # Or it would take the player from wherever they have gone.
        super().hideEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._update_widgets()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        is_enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if is_enter and isinstance(self.focusWidget(), QTableView):
            self._open_row()
        else:
            super().keyPressEvent(event)

    @property
    def _is_salvaging(self) -> bool:
        return bool(self._engine and self._engine.salvage_files)

    @property
    def _viewport(self) -> QWidget:
        """The widget whose size the page has to fit. A page that scrolls is larger than that."""
        return self.parentWidget() or self

    @property
    def _is_narrow(self) -> bool:
        """Whether the sittings need a drop-down list, in place of a sidebar."""
        return self._viewport.width() < _SIDEBAR_MIN_WIDTH

    @property
    def _is_short(self) -> bool:
        """Whether the plot needs a tab of its own, in place of sitting above the list."""
        return self._viewport.height() < _PLOT_AND_LIST_MIN_HEIGHT

    def _update_widgets(self) -> None:
        """Show and enable the widgets that suit the page's size and state."""
        raise NotImplementedError

    def _load(self) -> None:
        """Start reading what the page shows."""
        raise NotImplementedError

    def _open_row(self) -> None:
        """Ask for the chosen row's round to be put on the felt."""
        raise NotImplementedError

    def _show_placeholder(self, headline: str, note: str) -> None:
        """Show a message in place of the whole page."""
        raise NotImplementedError

    def _read(
        self, queue: ThreadQueue, query: Callable[[History], _T], done: Callable[[_T], object]
    ) -> None:
        """Run `query` on a worker thread, and call `done` with its result."""
        database = self._database

        def work() -> _T:
            if pending_files(database):  # Another copy of the game has not finished a salvage.
                raise HistoryError(Message("it is not recovered yet from a damaged file"))
            with read_history(database) as history:
                return query(history)

        queue.run(work, done, self._show_failure)

    def _show_failure(self, error: Exception) -> None:
        if not isinstance(error, HistoryError):
            raise error
        if isinstance(error, UnplayableRoundError):
            from game21_qt.shell.widgets.message_boxes import show_warning

            show_warning(self, tr("This round cannot be played again."), as_sentence(error))
            return
        self._show_placeholder(tr("The history cannot be shown"), as_sentence(error))
        self.loaded.emit()
        if isinstance(error, DamagedHistoryError):
            self.damage_found.emit()
        if self._is_salvaging:
            self.refresh()
