"""The History page: past sittings and their hands."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from game21_qt.blackjack.deal import StagedDeal, deal_of
from game21_qt.cards.money import chips_text
from game21_qt.features.history import model as models
from game21_qt.features.history.summary import (
    Overview,
    draw_series,
    plot_title,
    read_overview,
    stats_of,
)
from game21_qt.features.history.ui_page import Ui_HistoryPage
from game21_qt.i18n.message import tr, trn
from game21_qt.jobs.threads import ThreadQueue
from game21_qt.shell.widgets.sitting_chooser import HistoryScope, SittingChooser
from game21_qt.shell.widgets.stored_rounds_page import StoredRoundsPage
from game21_qt.storage.history import PAGE, History
from game21_qt.storage.other_stakes import read_other_stakes
from game21_qt.storage.series import Series, read_series
from game21_qt.storage.stored import StoredHand

HANDS_TAB, PLOT_TAB = range(2)
_EXPORT_FORMATS = ("xlsx", "csv", "json")
_MONEY_COLUMNS = (models.BET, models.NET, models.BANKROLL)


class HistoryPage(StoredRoundsPage):
    """Shows the totals, the plot and the hands of one sitting or of all time."""

    replay_requested = Signal(object)  # A StoredRound.
    edit_requested = Signal(object)  # A StagedDeal.

    def __init__(self, database: Path, parent: QWidget | None = None) -> None:
        super().__init__(database, parent)
        self.ui = ui = Ui_HistoryPage()
        ui.setupUi(self)
        self._shown_scope: HistoryScope | None = None
        self._skipped = 0  # Damaged hands, among those read for the list so far.
        self._overview_queue, self._older_queue, self._series_queue = (
            ThreadQueue(self) for _ in range(3)
        )
        self._chooser = SittingChooser(ui)
        self.sittings, self.hands = self._chooser.sittings, models.HandsModel(self)
        self.hands.show_in(ui.hands, models.widest_texts())
        for title in (tr("H&ands"), tr("&Plot")):
            ui.tabs.addTab(title)
        self.setFocusProxy(ui.hands)

        self._chooser.chosen.connect(self.refresh)
        ui.tabs.currentChanged.connect(self._update_widgets)
        ui.hands.doubleClicked.connect(self._open_row)
        ui.replayButton.clicked.connect(self._open_row)
        ui.editButton.clicked.connect(self._edit_row)
        ui.exportButton.clicked.connect(self.export)
        ui.exportBar.running_changed.connect(self._update_widgets)
        ui.exportBar.damage_found.connect(self.damage_found)
        self.hands.more_wanted.connect(self._fetch_older)
        self.hands.modelReset.connect(self._older_queue.cancel)

    def export(self) -> None:
        """Ask for a file and export every hand to it, unless an export is already running."""
        from game21_qt.shell.widgets.file_choosers import choose_export  # Slow to import.

        if not (self.ui.exportBar.is_running or self._is_salvaging):
            start = partial(self.ui.exportBar.start, self._database)
            choose_export(self, tr("Export History"), "game21-history", start, _EXPORT_FORMATS)

    def _load(self) -> None:
        query = partial(read_overview, self._chooser.wanted, self._chooser.listed)
        self._read(self._overview_queue, query, self._show_overview)

    def _update_widgets(self) -> None:
        ui, has_hands = self.ui, self._shown_scope is not None
        self._chooser.set_compact(self._is_narrow)
        ui.tabs.setVisible(self._is_short)
        for tab, widget in ((HANDS_TAB, ui.hands), (PLOT_TAB, ui.plot)):
            widget.setVisible(ui.tabs.currentIndex() == tab or not self._is_short)
        ui.exportButton.setEnabled(has_hands and not ui.exportBar.is_running)
        for button in (ui.replayButton, ui.editButton):
            button.setEnabled(has_hands and not ui.hands.isHidden())

    # The player's commands

    def _fetch_older(self, oldest: StoredHand) -> None:
        if scope := self._shown_scope:
            self._read(self._older_queue, partial(_read_older, scope, oldest), self._add_older)

    def _current_hand(self) -> StoredHand | None:
        index = self.ui.hands.currentIndex()
        return self.hands.hands[index.row()] if index.isValid() else None

    def _open_row(self) -> None:
        if hand := self._current_hand():
            self._read(
                self._round_queue,
                lambda history: history.round(hand.round),
                self.replay_requested.emit,
            )

    def _edit_row(self) -> None:
        if hand := self._current_hand():
            self._read(self._round_queue, partial(_read_deal, hand), self.edit_requested.emit)

    # The workers' results

    def _show_overview(self, overview: Overview) -> None:
        if overview.choices.players:
            self._populate(overview)
        else:
            note = tr("Play a hand, and it will appear here, ready to replay.")
            self._show_placeholder(tr("No hands yet"), note)
        self.loaded.emit()

    def _add_older(self, page: tuple[list[StoredHand], int]) -> None:
        hands, skipped = page
        self.hands.add_older(hands)
        self._show_side_bets()
        self._show_skipped(self._skipped + skipped)

    def _show_skipped(self, count: int) -> None:
        self._skipped = count
        text = trn(
            "{count} damaged hand is not listed.", "{count} damaged hands are not listed.", count
        )
        self.ui.skippedNote.setText(text if count else "")

    def _populate(self, overview: Overview) -> None:
        ui, scope, betting = self.ui, overview.choices.scope, overview.totals.betting
        previous, self._shown_scope = self._shown_scope, scope
        self._chooser.show(overview.choices)
        ui.tiles.show_stats(stats_of(overview.totals))
        self.hands.show(overview.hands, keep=scope == previous)
        self._show_skipped(max(overview.skipped, self._skipped if scope == previous else 0))
        for column in _MONEY_COLUMNS:
            ui.hands.setColumnHidden(column, not betting)
        self._widen_money_columns()
        self._show_side_bets()
        if not ui.hands.currentIndex().isValid():
            ui.hands.selectRow(0)
        ui.pages.setCurrentWidget(ui.fullPage)
        self._update_widgets()
        if previous is None and ui.hands.isVisible():
            self.setFocus()  # The list could not take it while the page was loading.
        if scope != previous:
            ui.plot.clear()
            ui.plot.set_title(plot_title(betting=betting))
        folder = self._database.parent
        self._read(
            self._series_queue,
            lambda history: read_series(history, folder, *scope),
            self._show_series,
        )

    def _show_side_bets(self) -> None:
        """Show their column only if a hand in the list has any."""
        nets = (models.side_bets_net(hand) for hand in self.hands.hands)
        texts = [chips_text(net, signed=True) for net in nets if net is not None]
        self.ui.hands.setColumnHidden(models.SIDE_BETS, not texts)
        self.hands.widen_column(models.SIDE_BETS, max(texts, key=len, default=""))

    def _widen_money_columns(self) -> None:
        for column in _MONEY_COLUMNS:
            texts = (models.cell_text(hand, column) for hand in self.hands.hands[:PAGE])
            self.hands.widen_column(column, max(texts, key=len, default=""))

    def _show_series(self, series: Series) -> None:
        self.ui.plot.draw(partial(draw_series, series))

    def _show_placeholder(self, headline: str, note: str) -> None:
        self._shown_scope = None
        self._overview_queue.cancel()
        self._series_queue.cancel()
        self.hands.show([], keep=False)
        self._show_skipped(0)
        self.ui.emptyPage.show_text(headline, note)
        self.ui.pages.setCurrentWidget(self.ui.emptyPage)
        self._update_widgets()


def _read_older(
    scope: HistoryScope, oldest: StoredHand, history: History
) -> tuple[list[StoredHand], int]:
    return read_other_stakes(history, history.hands(*scope, before=oldest)), history.skipped


def _read_deal(hand: StoredHand, history: History) -> StagedDeal:
    stored = history.round(hand.round)
    return deal_of(stored.record, stored.table.title, hand.seat - 1)
