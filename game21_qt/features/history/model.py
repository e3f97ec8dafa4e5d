"""The History page's list of hands."""

from collections.abc import Iterator, Sequence
from typing import Any

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QGuiApplication

from game21_qt.blackjack.labels import OUTCOME_NAMES
from game21_qt.blackjack.side_bets.registry import find_side_bet
from game21_qt.cards.money import CHIP, chips_text
from game21_qt.i18n.message import Message, tr
from game21_qt.i18n.numbers import format_number
from game21_qt.shell.dates import when_text, widest_when_text
from game21_qt.shell.widgets.card_rows import (
    ROOT,
    CardRows,
    Index,
    Role,
    ShownCards,
    cards_text,
)
from game21_qt.shell.widgets.colours import tokens
from game21_qt.storage.history import PAGE
from game21_qt.storage.stored import OtherStakes, StoredHand

HEADINGS = (
    Message("When"),
    Message("Hand"),
    Message("Dealer"),
    Message("Outcome"),
    Message("Bet"),
    Message("Side bets"),
    Message("Net"),
    Message("Bankroll"),
)
WHEN, HAND, DEALER, OUTCOME, BET, SIDE_BETS, NET, BANKROLL = range(len(HEADINGS))


class HandsModel(CardRows):
    """Stored hands, the newest first. It asks for older ones as the view scrolls to them."""

    more_wanted = Signal(object)  # The oldest hand so far.

    def __init__(self, parent: QObject) -> None:
        super().__init__([str(each) for each in HEADINGS], BET, parent)
        self.hands: list[StoredHand] = []
        self._has_more = False

    def show(self, newest: Sequence[StoredHand], *, keep: bool) -> None:
        """Show the newest hands: with `keep`, above those already shown, so as not to scroll."""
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

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.hands)

    def cards_at(self, index: Index) -> ShownCards | None:
        column = index.column()
        return (
            _cards_and_total(self.hands[index.row()], column) if column in (HAND, DEALER) else None
        )

    def cell_data(self, index: Index, role: int) -> Any:
        hand, column = self.hands[index.row()], index.column()
        if role == Role.DisplayRole or (role == Role.ToolTipRole and column in (HAND, DEALER)):
            return cell_text(hand, column)
        if role == Role.ForegroundRole and column == NET and hand.net:
            return tokens(QGuiApplication.palette()).for_sign(hand.net)
        if role == Role.ToolTipRole and column in (BET, SIDE_BETS, NET):
            return "\n".join(_stake_notes(hand)) or None
        return None

    def _insert(self, row: int, hands: Sequence[StoredHand]) -> None:
        if hands:
            self.beginInsertRows(ROOT, row, row + len(hands) - 1)
            self.hands[row:row] = hands
            self.endInsertRows()


def widest_texts() -> dict[int, str]:
    """Return a text that sets the width of each fixed column."""
    return {
        WHEN: widest_when_text(),
        OUTCOME: max(map(str, OUTCOME_NAMES.values()), key=len),
        BET: chips_text(1_000 * CHIP),
        SIDE_BETS: chips_text(1_000 * CHIP, signed=True),
        NET: chips_text(107 * CHIP + 50, signed=True),
        BANKROLL: chips_text(10_000 * CHIP + 50),
    }


def _cards_and_total(hand: StoredHand, column: int) -> ShownCards:
    if column == HAND:
        return ShownCards(hand.cards, format_number(hand.total))
    return ShownCards(hand.dealer_cards, format_number(hand.dealer_total))


def _stake_notes(hand: StoredHand) -> Iterator[str]:
    """Yield a line for each stake besides the bet that the hand's net includes."""
    free, side_bets = hand.other_stakes or OtherStakes()
    if free:
        yield tr("With a free bet of {amount}", amount=chips_text(free))
    if hand.insurance:
        yield tr("With insurance of {amount}", amount=chips_text(hand.insurance))
    for key, stake, net in side_bets:
        yield tr(
            "With {amount} on {name}: {net}",
            amount=chips_text(stake),
            name=find_side_bet(key).name,
            net=chips_text(net, signed=True),
        )


def side_bets_net(hand: StoredHand) -> int | None:
    """Return what a hand's side bets won or lost, or None if it had none."""
    side_bets = (hand.other_stakes or OtherStakes()).side_bets
    return sum(each.net for each in side_bets) if side_bets else None


def cell_text(hand: StoredHand, column: int) -> str:
    """Return what `hand` shows in `column`."""
    if column == WHEN:
        return when_text(hand.time)
    if column in (HAND, DEALER):
        return cards_text(*_cards_and_total(hand, column))
    if column == OUTCOME:
        return str(OUTCOME_NAMES[hand.outcome])
    if column == BET and hand.bet == 0:
        return tr("Free")
    if column == SIDE_BETS:
        net = side_bets_net(hand)
        return "" if net is None else chips_text(net, signed=True)
    amount = {BET: hand.bet, NET: hand.net, BANKROLL: hand.bankroll}[column]
    return "" if amount is None else chips_text(amount, signed=column == NET)
