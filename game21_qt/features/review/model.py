"""The Review page's list of mistakes."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QObject
from PySide6.QtGui import QGuiApplication

from game21_qt.analysis.grades import Mistake
from game21_qt.blackjack.hand import best_total
from game21_qt.blackjack.labels import MOVE_NAMES
from game21_qt.blackjack.moves import Move
from game21_qt.cards.money import CHIP, chips_text
from game21_qt.i18n.message import Message, tr
from game21_qt.i18n.numbers import format_number, signed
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

HEADINGS = (
    Message("When"),
    Message("Hand"),
    Message("Dealer"),
    Message("Played"),
    Message("Right move"),
    Message("Kind"),
    Message("Bet"),
    Message("Cost"),
)
WHEN, HAND, DEALER, PLAYED, ANSWER, KIND, BET, COST = range(len(HEADINGS))

_MOVE_NAMES = MOVE_NAMES | {
    Move.INSURE: Message("Insurance"),
    Move.DECLINE: Message("No insurance"),
}
_WIDEST_CARD = "10♠  "
_NO_SURRENDER = Message("Play on")


class MistakesModel(CardRows):
    """Mistakes, one to a row. Until `show_answers`, no role gives the right move away."""

    def __init__(self, parent: QObject) -> None:
        super().__init__([str(each) for each in HEADINGS], BET, parent)
        self.mistakes: list[Mistake] = []
        self._answers_shown, self._betting = False, True

    def show(self, mistakes: Sequence[Mistake], *, betting: bool) -> None:
        self.beginResetModel()
        self.mistakes, self._betting = list(mistakes), betting
        self.endResetModel()
        if any(len(mistake.dealer) > 1 for mistake in mistakes):
            self.widen_column(DEALER, 2 * _WIDEST_CARD)

    def show_answers(self, shown: bool) -> None:
        self._answers_shown = shown
        if self.mistakes:
            self.dataChanged.emit(self.index(0, ANSWER), self.index(self.rowCount() - 1, ANSWER))

    def cards_at(self, index: Index) -> ShownCards | None:
        mistake = self.mistakes[index.row()]
        if index.column() == HAND:
            total = best_total(card.points for card in mistake.cards)
            return ShownCards(mistake.cards, _total_text(*total))
        return ShownCards(mistake.dealer) if index.column() == DEALER else None

    def widest_total(self) -> str:
        return _total_text(20, soft=True)

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.mistakes)

    def cell_data(self, index: Index, role: int) -> Any:
        column = index.column()
        if role == Role.DisplayRole or (role == Role.ToolTipRole and column in (HAND, DEALER)):
            return self._text(index)
        if role == Role.ToolTipRole and column == COST:
            mistake = self.mistakes[index.row()]
            if mistake.cost < 0:
                return tr("It goes against your index, but is no worse with this hand and count")
            if mistake.index_count is not None:
                return tr("What this move loses on average, over all shoes with that count")
            if self._betting:
                return tr("What this move loses on average, however the hand turned out")
            return tr("On average, this move is like losing so many extra hands in every 100")
        if role == Role.ForegroundRole and column == ANSWER:
            palette = QGuiApplication.palette()
            return tokens(palette).gain if self._answers_shown else tokens(palette).muted
        return None

    def _text(self, index: Index) -> str:
        if cards := self.cards_at(index):
            return cards_text(*cards)
        mistake, column = self.mistakes[index.row()], index.column()
        if column == WHEN:
            return when_text(mistake.time)
        if column == PLAYED:
            return _move_name(mistake.played, mistake)
        if column == ANSWER:
            return _move_name(mistake.wanted, mistake) if self._answers_shown else tr("Hidden")
        if column == KIND:
            count = mistake.index_count
            return tr("Basic") if count is None else _index_text(count)
        if column == BET:
            return chips_text(mistake.bet)
        if mistake.cost < 0:
            gain = format_number(-mistake.cost / CHIP, ".2f")
            return tr("gains {amount}", amount=gain) if round(mistake.cost) else tr("none")
        if not self._betting:
            hands = round(100 * mistake.cost / CHIP)
            return tr("{hands} in 100", hands=hands) if hands else tr("under 1 in 100")
        if round(mistake.cost):
            return format_number(mistake.cost / CHIP, ".2f")
        return tr("under {amount}", amount=chips_text(1))


def _move_name(move: Move, mistake: Mistake) -> str:
    is_no_surrender = mistake.is_early_surrender and move is Move.DECLINE
    return str(_NO_SURRENDER if is_no_surrender else _MOVE_NAMES[move])


def _index_text(count: int) -> str:
    return tr("Index, at {count}", count=signed(count))


def _total_text(total: int, soft: bool) -> str:
    return tr("Soft {total}", total=total) if soft else format_number(total)


def widest_texts() -> dict[int, str]:
    """Return a text that sets the width of each fixed column."""
    longest_move = max(map(str, (*_MOVE_NAMES.values(), _NO_SURRENDER)), key=len)
    return {
        WHEN: widest_when_text(),
        DEALER: _WIDEST_CARD,
        PLAYED: longest_move,
        ANSWER: longest_move,
        KIND: _index_text(-10),
        BET: format_number(1_000_000),
        COST: format_number(1_000_000, ".2f"),
    }
