"""Opens the windows that look back on past play, and puts a past round on the felt."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from game21_qt.blackjack.game import Game21
from game21_qt.engine import GameEngine, Practice
from game21_qt.shell.settings import Settings
from game21_qt.shell.widgets.dialogs import show_window
from game21_qt.storage.store import Store
from game21_qt.windows.ui_main_window import Ui_MainWindow

if TYPE_CHECKING:
    from game21_qt.features.history.page import HistoryWindow
    from game21_qt.features.review.page import Retry, ReviewWindow
    from game21_qt.shell.widgets.stored_rounds_page import PastWindow
    from game21_qt.storage.history import StoredRound


class Records(QObject):
    edit_requested = Signal(object)  # A Deal.
    drill_requested = Signal()

    def __init__(
        self, ui: Ui_MainWindow, engine: GameEngine, settings: Settings, window: QWidget
    ) -> None:
        super().__init__(window)
        self._engine, self._settings, self._window = engine, settings, window
        self._opened: list[PastWindow] = []
        self._source: PastWindow | None = None
        self._staged: Game21 | None = None  # The game that came from it.
        for action in (ui.actionHistory, ui.actionReview, ui.actionExport):
            action.setEnabled(engine.store is not None)
        ui.actionHistory.triggered.connect(lambda: show_window(self.history))
        ui.actionReview.triggered.connect(lambda: show_window(self.review))
        ui.actionExport.triggered.connect(self._export)
        engine.happened.connect(self._return)
        ui.tableView.playback.busy_changed.connect(self._refresh)

    @cached_property
    def history(self) -> "HistoryWindow":
        from game21_qt.features.history.page import HistoryWindow

        history = HistoryWindow(self._store.path, self._window)
        history.replay_requested.connect(self._replay)
        history.edit_requested.connect(self._edit)
        self._adopt(history)
        return history

    @cached_property
    def review(self) -> "ReviewWindow":
        from game21_qt.features.review.page import ReviewWindow

        review = ReviewWindow(self._store.path, self._settings, self._window)
        review.retry_requested.connect(self._retry)
        review.ui.drillButton.clicked.connect(self._drill)
        self._adopt(review)
        return review

    @property
    def _store(self) -> Store:
        assert self._engine.store, "the actions are disabled without one"
        return self._engine.store

    def _adopt(self, window: "PastWindow") -> None:
        window.damage_found.connect(self._examine)
        self._opened.append(window)

    def _refresh(self, is_busy: bool) -> None:
        """Only once the felt is still, or a list would tell a result before the cards do."""
        if not (is_busy or self._engine.practice or self._engine.game.in_play):
            for window in self._opened:
                if window.isVisible():
                    window.refresh()

    def _examine(self) -> None:
        self._store.examine()
        self._engine.report_storage_warnings()

    def _export(self) -> None:
        from game21_qt.features.history.export import export_history

        export_history(self._window, self._store.path)

    def _replay(self, stored: "StoredRound") -> None:
        self._stage(stored, "Replay: nothing here counts toward your own game.", self.history)

    def _retry(self, retry: "Retry") -> None:
        purpose = "Try again: what is the best move? Nothing here counts toward your own game."
        self._stage(retry.stored, purpose, self.review, retry.moves_before)
        self._settings.change(coach=True)

    def _stage(
        self, stored: "StoredRound", purpose: str, source: "PastWindow", moves: int | None = None
    ) -> None:
        """Deal the round again, and make so many of its moves, or else all."""
        from game21_qt.blackjack.restaging import restage

        game = restage(stored.record, stored.table.title, stored.names, stored.computers)
        opening = stored.record.moves[:moves]
        way_back = f"Back to {source.windowTitle()}"
        self._engine.practise(Practice(game, purpose, opening, moves is not None, way_back))
        self._source, self._staged = source, game
        self._step_aside()

    def _return(self) -> None:
        """To the window that a replay came from, unless something else has taken the felt."""
        if self._source and self._engine.game is not self._staged:
            source, self._source, self._staged = self._source, None, None
            if not self._engine.practice:
                show_window(source)

    def _edit(self, deal: object) -> None:
        self._step_aside()
        self.edit_requested.emit(deal)

    def _drill(self) -> None:
        self._step_aside()
        self.drill_requested.emit()

    def _step_aside(self) -> None:
        for window in self._opened:
            window.hide()
        self._window.activateWindow()
