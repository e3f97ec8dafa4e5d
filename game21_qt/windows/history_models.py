"""The History window's two lists."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import (
    QAbstractListModel,
    QAbstractTableModel,
    QDate,
    QDateTime,
    QLocale,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    Qt,
    Signal,
)
from PySide6.QtGui import QGuiApplication

from game21_qt.core.cards import SUITS, Card
from game21_qt.core.commentary import OUTCOME_WORDS, plural
from game21_qt.core.money import chips_text
from game21_qt.storage.history import PAGE, Sitting, StoredHand, Totals
from game21_qt.windows.stat_tiles import sign_colour

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole
HEADINGS = ("When", "Hand", "Dealer", "Result", "Bet", "Net", "Bankroll")
WHEN, HAND, DEALER, RESULT, BET, NET, BANKROLL = range(len(HEADINGS))

_ROOT = QModelIndex()
_SIGNS = dict(zip(SUITS, "♠♥♦♣", strict=True))
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


def card_text(card: Card) -> str:
    return card.face + _SIGNS[card.suit]


def when_text(seconds: int) -> str:
    moment, today, locale = QDateTime.fromSecsSinceEpoch(seconds), QDate.currentDate(), QLocale()
    date = moment.date()
    if date.year() != today.year():
        return locale.toString(date, "d MMM yyyy")
    twelve_hours = "a" in locale.timeFormat(QLocale.FormatType.ShortFormat).lower()
    clock = locale.toString(moment.time(), "h:mm AP" if twelve_hours else "HH:mm")
    return f"{'Today' if date == today else locale.toString(date, 'd MMM')}, {clock}"


def result_of(totals: Totals) -> tuple[str, int]:
    """The net as text and as a number: in chips, or without betting in hands."""
    if totals.betting:
        return chips_text(totals.net, signed=True), totals.net
    lead = totals.wins - totals.losses
    return f"{lead:+,}".replace("-", "−") if lead else "0", lead


class SittingsModel(QAbstractListModel):
    """All time, and then each sitting."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._all_time = Totals()
        self._sittings: list[Sitting] = []

    def show(self, all_time: Totals, sittings: list[Sitting]) -> None:
        """Where sittings have only been added, the view keeps its place."""
        old, added = self._sittings, len(sittings) - len(self._sittings)
        if [each.id for each in sittings[max(0, added) :]] != [each.id for each in old] or not old:
            self.beginResetModel()
            self._sittings = sittings
            self.endResetModel()
        elif added:
            self.beginInsertRows(_ROOT, 1, added)
            self._sittings = sittings
            self.endInsertRows()
        self._all_time, self._sittings = all_time, sittings
        self.dataChanged.emit(self.index(0), self.index(len(sittings)))

    def id_at(self, row: int) -> int | None:
        return self._sittings[row - 1].id if row > 0 else None

    def row_of(self, sitting: int | None) -> int:
        return next((row for row, each in enumerate(self._sittings, 1) if each.id == sitting), 0)

    def lines(self, row: int) -> tuple[str, str, Totals]:
        """A row's title, the note under it, and its totals."""
        if row == 0:
            counts = plural(len(self._sittings), "sitting"), plural(self._all_time.hands, "hand")
            return "All time", " · ".join(counts), self._all_time
        sitting = self._sittings[row - 1]
        note = f"{when_text(sitting.started)} · {plural(sitting.totals.hands, 'hand')}"
        return sitting.table.title, note, sitting.totals

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._sittings) + 1

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if role == Role.DisplayRole:
            return self.lines(index.row())[0]
        if role == Role.AccessibleTextRole:
            title, note, totals = self.lines(index.row())
            return f"{title}, {note}, net {result_of(totals)[0]}"
        return None


class HandsModel(QAbstractTableModel):
    """The newest hands first. It asks for older ones as the view scrolls to them."""

    more_wanted = Signal(object)  # The oldest hand so far.

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.hands: list[StoredHand] = []
        self._has_more = False

    def show(self, newest: Sequence[StoredHand], *, keep: bool) -> None:
        """With `keep`, add to the hands already shown, so that the view keeps its place."""
        if keep and self.hands and self.hands[0] in newest:
            self._insert(0, newest[: newest.index(self.hands[0])])
            return
        self.beginResetModel()
        self.hands, self._has_more = list(newest), len(newest) == PAGE
        self.endResetModel()

    def add_older(self, page: Sequence[StoredHand]) -> None:
        self._has_more = len(page) == PAGE
        self._insert(len(self.hands), page)

    def canFetchMore(self, parent: Index) -> bool:
        return self._has_more and not parent.isValid()

    def fetchMore(self, parent: Index) -> None:
        if self.canFetchMore(parent):
            self._has_more = False  # Until the page comes.
            self.more_wanted.emit(self.hands[-1])

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.hands)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(HEADINGS)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole
    ) -> Any:
        is_heading = orientation == Qt.Orientation.Horizontal and role == Role.DisplayRole
        return HEADINGS[section] if is_heading else None

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        hand, column = self.hands[index.row()], index.column()
        if role == Role.DisplayRole or (role == Role.ToolTipRole and column in (HAND, DEALER)):
            return cell_text(hand, column)
        if role == Role.TextAlignmentRole:
            return _RIGHT if column >= BET else _LEFT
        if role == Role.ForegroundRole and column == NET and hand.net:
            return sign_colour(QGuiApplication.palette(), hand.net)
        if role == Role.ToolTipRole and column == NET and hand.insurance:
            return f"With insurance of {chips_text(hand.insurance)}"
        return None

    def _insert(self, row: int, hands: Sequence[StoredHand]) -> None:
        if hands:
            self.beginInsertRows(_ROOT, row, row + len(hands) - 1)
            self.hands[row:row] = hands
            self.endInsertRows()


def cards_in(hand: StoredHand, column: int) -> tuple[list[Card], int]:
    return (hand.cards, hand.total) if column == HAND else (hand.dealer_cards, hand.dealer_total)


def cell_text(hand: StoredHand, column: int) -> str:
    if column == WHEN:
        return when_text(hand.time)
    if column in (HAND, DEALER):
        cards, total = cards_in(hand, column)
        return f"{' '.join(map(card_text, cards))} ({total})"
    if column == RESULT:
        return OUTCOME_WORDS[hand.outcome]
    amount = {BET: hand.bet, NET: hand.net, BANKROLL: hand.bankroll}[column]
    return "" if amount is None else chips_text(amount, signed=column == NET)
