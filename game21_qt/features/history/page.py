"""The History window: past sittings and their hands. It reads only on worker threads."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from game21_qt.blackjack.deal import StagedDeal, deal_of
from game21_qt.features.history import model as models
from game21_qt.features.history.export import export_history
from game21_qt.features.history.summary import Overview, draw_series, read_overview, stats_of
from game21_qt.features.history.ui_page import Ui_HistoryPage
from game21_qt.jobs.threads import ThreadQueue
from game21_qt.shell.widgets.card_rows import WIDEST_TIME
from game21_qt.shell.widgets.sitting_chooser import Scope, SittingChooser
from game21_qt.shell.widgets.stored_rounds_page import NO_HANDS, StoredRoundsPage
from game21_qt.storage.history import PAGE, History, Series, StoredHand

_MONEY_COLUMNS = (models.BET, models.NET, models.BANKROLL)
_WIDEST_TEXTS = {
    models.WHEN: WIDEST_TIME,
    models.RESULT: "Surrender",
    models.BET: "1,000",
    models.NET: "+107.50",
    models.BANKROLL: "10,000.50",
}


class HistoryPage(StoredRoundsPage):
    replay_requested = Signal(object)  # A StoredRound.
    edit_requested = Signal(object)  # A Deal.

    def __init__(self, database: Path, parent: QWidget | None = None) -> None:
        super().__init__(database, parent)
        self.ui = ui = Ui_HistoryPage()
        ui.setupUi(self)
        self._shown: Scope | None = None
        self._overview, self._older, self._series, self._replay = (
            ThreadQueue(self) for _ in range(4)
        )
        self._chooser = SittingChooser(ui.player, ui.sittings)
        self.sittings, self.hands = self._chooser.sittings, models.HandsModel(self)
        self.hands.show_in(ui.hands, _WIDEST_TEXTS)

        self._chooser.chosen.connect(self.refresh)
        ui.hands.doubleClicked.connect(self._open_row)
        ui.replayButton.clicked.connect(self._open_row)
        ui.editButton.clicked.connect(self._edit_row)
        ui.exportButton.clicked.connect(self._export)
        self.hands.more_wanted.connect(self._fetch_older)
        self.hands.modelReset.connect(self._older.cancel)

    def refresh(self) -> None:
        query = partial(read_overview, self._chooser.wanted)
        self._read(self._overview, query, self._show_overview)

    # What the player asks for

    def _fetch_older(self, oldest: StoredHand) -> None:
        if scope := self._shown:
            self._read(
                self._older, lambda past: past.hands(*scope, before=oldest), self.hands.add_older
            )

    def _open_row(self) -> None:
        index = self.ui.hands.currentIndex()
        if index.isValid():
            chosen = self.hands.hands[index.row()].round
            self._read(self._replay, lambda past: past.round(chosen), self.replay_requested.emit)

    def _edit_row(self) -> None:
        index = self.ui.hands.currentIndex()
        if index.isValid():
            hand = self.hands.hands[index.row()]

            def read(past: History) -> StagedDeal:
                record = past.round(hand.round).record
                return deal_of(record, hand.table.title, hand.seat - 1)

            self._read(self._replay, read, self.edit_requested.emit)

    def _export(self) -> None:
        export_history(self, self._database)

    # What comes back

    def _show_overview(self, overview: Overview) -> None:
        if overview.choices.players:
            self._fill(overview)
        else:
            self._show_message(NO_HANDS, "Play a hand, and it will appear here, ready to replay.")
        self.loaded.emit()

    def _fill(self, overview: Overview) -> None:
        ui, scope, betting = self.ui, overview.choices.scope, overview.totals.betting
        previous, self._shown = self._shown, scope
        self._chooser.show(overview.choices)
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

    def _widen_money_columns(self) -> None:
        view, advance = self.ui.hands, self.fontMetrics().horizontalAdvance
        for column in _MONEY_COLUMNS:
            texts = (models.cell_text(hand, column) for hand in self.hands.hands[:PAGE])
            wanted = advance(max(texts, key=len, default="")) + 20
            if wanted > view.columnWidth(column) > 0:
                view.setColumnWidth(column, wanted)

    def _show_series(self, series: Series) -> None:
        self.ui.plot.draw(partial(draw_series, series))

    def _show_message(self, headline: str, note: str) -> None:
        self._shown = None
        self._series.cancel()
        self.hands.show([], keep=False)
        self.ui.emptyHeadline.setText(headline)
        self.ui.emptyNote.setText(note)
        self._show_page(self.ui.emptyPage)

    def _show_page(self, page: QWidget) -> None:
        self.ui.pages.setCurrentWidget(page)
        for button in (self.ui.replayButton, self.ui.editButton, self.ui.exportButton):
            button.setEnabled(page is self.ui.fullPage)
