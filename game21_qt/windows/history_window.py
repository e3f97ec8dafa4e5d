"""The History window: past sittings and their hands. It reads only on worker threads."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QEvent, QModelIndex, Qt, Signal
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import QDialog, QHeaderView, QPushButton, QWidget

from game21_qt.core.commentary import sentence
from game21_qt.storage.history import (
    PAGE,
    DamagedHistoryError,
    History,
    HistoryError,
    Series,
    StoredHand,
    read_history,
)
from game21_qt.storage.recording import Occupant
from game21_qt.windows import history_models as models
from game21_qt.windows.background import Background
from game21_qt.windows.export_history import export_history
from game21_qt.windows.forms.ui_history import Ui_HistoryWindow
from game21_qt.windows.history_delegates import HandDelegate, HandsHeader, SittingDelegate
from game21_qt.windows.history_summary import (
    Overview,
    Scope,
    draw_series,
    read_overview,
    stats_of,
)
from game21_qt.windows.widgets import subdue

_T = TypeVar("_T")
_MONEY_COLUMNS = (models.BET, models.NET, models.BANKROLL)
_WIDEST_TEXTS = {
    models.WHEN: "30 May, 10:00 PM",
    models.RESULT: "Surrender",
    models.BET: "1,000",
    models.NET: "+107.50",
    models.BANKROLL: "10,000.50",
}


class HistoryWindow(QDialog):
    """It reads the history whenever it is shown, and on `refresh`."""

    replay_requested = Signal(object)  # A StoredRound.
    damage_found = Signal()  # For `Store.examine`.
    loaded = Signal()  # The lists are up to date. The plot follows.

    def __init__(self, database: Path, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.ui = ui = Ui_HistoryWindow()
        ui.setupUi(self)
        self._database = database
        self._wanted = Scope()
        self._shown: Scope | None = None
        self._players: list[Occupant] = []
        self._filling = False
        self._overview, self._older, self._series, self._replay = (
            Background(self) for _ in range(4)
        )
        self.sittings, self.hands = models.SittingsModel(self), models.HandsModel(self)
        self._set_up_lists()
        subdue(ui.emptyNote)
        for button in self.findChildren(QPushButton):
            button.setAutoDefault(False)

        ui.player.activated.connect(self._choose_player)
        ui.sittings.selectionModel().currentChanged.connect(self._choose_sitting)
        ui.hands.doubleClicked.connect(self._request_replay)
        ui.replayButton.clicked.connect(self._request_replay)
        ui.exportButton.clicked.connect(self._export)
        self.hands.more_wanted.connect(self._fetch_older)
        self.hands.modelReset.connect(self._older.cancel)

    def refresh(self) -> None:
        work = partial(read_overview, self._database, self._wanted)
        self._overview.run(work, self._show_overview, self._show_failure)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.refresh()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange and self.isVisible():
            subdue(self.ui.emptyNote)
        super().changeEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif isinstance(focus := self.focusWidget(), QPushButton):
            focus.click()
        elif focus is self.ui.hands:
            self._request_replay()

    def _set_up_lists(self) -> None:
        ui, metrics = self.ui, self.fontMetrics()
        ui.sittings.setModel(self.sittings)
        ui.sittings.setItemDelegate(SittingDelegate(self.sittings, self))
        ui.sittings.setFixedWidth(metrics.horizontalAdvance("30 May, 10:00 PM · 1,000 hands") + 44)
        ui.player.setFixedWidth(ui.sittings.width())
        header = HandsHeader(ui.hands)
        ui.hands.setHorizontalHeader(header)
        ui.hands.setModel(self.hands)
        ui.hands.setItemDelegate(HandDelegate(self.hands, self))
        ui.hands.verticalHeader().setDefaultSectionSize(metrics.height() + 14)
        for column in (models.HAND, models.DEALER):
            header.setSectionResizeMode(column, QHeaderView.ResizeMode.Stretch)
        for column, text in _WIDEST_TEXTS.items():
            header.resizeSection(column, metrics.horizontalAdvance(text) + 20)

    def _read(
        self, line: Background, query: Callable[[History], _T], done: Callable[[_T], object]
    ) -> None:
        database = self._database

        def work() -> _T:
            with read_history(database) as history:
                return query(history)

        line.run(work, done, self._show_failure)

    # What the player asks for

    def _choose_player(self, row: int) -> None:
        self._wanted = self._wanted._replace(player=self._players[row].id)
        self.refresh()

    def _choose_sitting(self, index: QModelIndex) -> None:
        if not self._filling:
            self._wanted = self._wanted._replace(sitting=self.sittings.id_at(index.row()))
            self.refresh()

    def _fetch_older(self, oldest: StoredHand) -> None:
        if scope := self._shown:
            self._read(
                self._older, lambda past: past.hands(*scope, before=oldest), self.hands.add_older
            )

    def _request_replay(self) -> None:
        index = self.ui.hands.currentIndex()
        if index.isValid():
            chosen = self.hands.hands[index.row()].round
            self._read(self._replay, lambda past: past.round(chosen), self.replay_requested.emit)

    def _export(self) -> None:
        export_history(self, self._database)

    # What comes back

    def _show_overview(self, overview: Overview) -> None:
        if overview.players:
            self._fill(overview)
        else:
            self._show_message(
                "No hands yet", "Play a hand, and it will appear here, ready to replay."
            )
        self.loaded.emit()

    def _fill(self, overview: Overview) -> None:
        ui, scope, betting = self.ui, overview.scope, overview.totals.betting
        previous, self._wanted, self._shown = self._shown, scope, scope
        self._show_players(overview.players, scope.player)
        self._filling = True
        self.sittings.show(overview.all_time, overview.sittings)
        if (row := self.sittings.row_of(scope.sitting)) != ui.sittings.currentIndex().row():
            ui.sittings.setCurrentIndex(self.sittings.index(row))
        self._filling = False
        ui.tiles.show_stats(stats_of(overview.totals))
        self.hands.show(overview.hands, keep=scope == previous)
        for column in _MONEY_COLUMNS:
            ui.hands.setColumnHidden(column, not betting)
        self._widen_money_columns()
        if not ui.hands.currentIndex().isValid():
            ui.hands.selectRow(0)
        self._show_page(ui.fullPage)
        if previous is None:
            ui.hands.setFocus()
        if scope != previous:
            ui.plot.clear()
        ui.plot.set_title("Bankroll, hand by hand" if betting else "Hands won less hands lost")
        self._read(self._series, lambda past: past.series(*scope), self._show_series)

    def _show_players(self, players: list[Occupant], chosen: int) -> None:
        box = self.ui.player
        if players != self._players:
            self._players = players
            box.clear()
            box.addItems([each.name + " (computer)" * each.computer for each in players])
        box.setCurrentIndex([each.id for each in players].index(chosen))
        box.setVisible(len(players) > 1)

    def _widen_money_columns(self) -> None:
        view, advance = self.ui.hands, self.fontMetrics().horizontalAdvance
        for column in _MONEY_COLUMNS:
            texts = (models.cell_text(hand, column) for hand in self.hands.hands[:PAGE])
            wanted = advance(max(texts, key=len, default="")) + 20
            if wanted > view.columnWidth(column) > 0:
                view.setColumnWidth(column, wanted)

    def _show_series(self, series: Series) -> None:
        self.ui.plot.draw(partial(draw_series, series))

    def _show_failure(self, error: Exception) -> None:
        if not isinstance(error, HistoryError):
            raise error
        self._show_message("The history cannot be shown", sentence(str(error)))
        self.loaded.emit()
        if isinstance(error, DamagedHistoryError):
            self.damage_found.emit()

    def _show_message(self, headline: str, note: str) -> None:
        self._shown = None
        self._series.cancel()
        self.hands.show([], keep=False)
        self.ui.emptyHeadline.setText(headline)
        self.ui.emptyNote.setText(note)
        self._show_page(self.ui.emptyPage)

    def _show_page(self, page: QWidget) -> None:
        self.ui.pages.setCurrentWidget(page)
        for button in (self.ui.replayButton, self.ui.exportButton):
            button.setEnabled(page is self.ui.fullPage)
