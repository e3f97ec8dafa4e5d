"""The Review page's lists of bets that left the ramp, and of failed count quizzes."""

from collections.abc import Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from PySide6.QtCore import QObject
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QTableView

from game21_qt.analysis.bet_grades import Departure, FailedQuiz
from game21_qt.cards.money import CHIP, chips_text
from game21_qt.features.review.counted import edge_text
from game21_qt.i18n.message import Message, tr
from game21_qt.i18n.numbers import format_number, signed
from game21_qt.shell.dates import when_text, widest_when_text
from game21_qt.shell.widgets.card_rows import (
    ROOT,
    CardRows,
    Index,
    Role,
)
from game21_qt.shell.widgets.colours import tokens

_Row = TypeVar("_Row", Departure, FailedQuiz)


class _Column(NamedTuple):
    heading: Message
    widest: str = ""  # With none, it stretches.
    tip: Message | None = None


_AVERAGE = Message("What the change from the ramp wins on average: the edge times the extra chips")
_RISK = Message("A charge for the variance that it adds, which grows as the bankroll shrinks")
_PRICE = Message("The average and the risk together")


class _PricedRows(CardRows, Generic[_Row]):
    """Rows that end with a price, which is coloured as a gain or a loss."""

    def __init__(self, view: QTableView, first_number: int, parent: QObject) -> None:
        amount = format_number(-10_000, ".2f")
        self._columns = [
            _Column(Message("When"), widest_when_text()),
            *self._own_columns(),
            _Column(Message("On average"), amount, _AVERAGE),
            _Column(Message("Risk"), amount, _RISK),
            _Column(Message("In all"), amount, _PRICE),
        ]
        super().__init__([str(each.heading) for each in self._columns], first_number, parent)
        self.rows: list[_Row] = []
        self.show_in(view, {n: each.widest for n, each in enumerate(self._columns) if each.widest})

    def show(self, rows: Sequence[_Row]) -> None:
        if list(rows) != self.rows:
            self.beginResetModel()
            self.rows = list(rows)
            self.endResetModel()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def cell_data(self, index: Index, role: int) -> Any:
        row: _Row = self.rows[index.row()]
        column = index.column()
        if role == Role.DisplayRole:
            return (when_text(row.time), *self._texts(row))[column]
        if role == Role.ToolTipRole and (tip := self._columns[column].tip):
            return str(tip)
        if role == Role.ForegroundRole and column == len(self._columns) - 1 and round(row.cost):
            return tokens(QGuiApplication.palette()).for_sign(-row.cost)
        return None

    def _own_columns(self) -> list[_Column]:
        raise NotImplementedError

    def _texts(self, row: _Row) -> list[str]:
        raise NotImplementedError


class DeparturesModel(_PricedRows[Departure]):
    """Rounds whose bets were not the ramp's."""

    def __init__(self, view: QTableView, parent: QObject) -> None:
        super().__init__(view, 3, parent)

    def _own_columns(self) -> list[_Column]:
        edge = Message("Your edge from the cards then unseen. It is an estimate")
        return [
            _Column(Message("Your bet")),
            _Column(Message("The ramp"), _bets_text((1000 * CHIP,) * 2)),
            _Column(Message("Count"), signed(-99), Message("The count to bet by")),
            _Column(Message("Edge"), edge_text(-0.1), edge),
        ]

    def _texts(self, row: Departure) -> list[str]:
        bets = _bets_text(row.bets) or tr("Sat out"), _bets_text(row.wanted) or tr("Sit out")
        return [*bets, signed(row.betting_count), edge_text(row.edge), *_price_texts(row)]


class QuizzesModel(_PricedRows[FailedQuiz]):
    """Wrong answers about the running count."""

    def __init__(self, view: QTableView, parent: QObject) -> None:
        super().__init__(view, 4, parent)

    def _own_columns(self) -> list[_Column]:
        return [
            _Column(Message("You said"), signed(-99.5)),
            _Column(Message("It was"), signed(-99.5)),
            _Column(Message("Your count would")),
        ]

    def _texts(self, row: FailedQuiz) -> list[str]:
        answers = signed(row.quiz.answer), signed(row.quiz.running)
        return [*answers, _effect_text(row), *_price_texts(row.departure)]


def _effect_text(failure: FailedQuiz) -> str:
    if not failure.departure:
        return tr("End at the shuffle") if failure.quiz.is_shuffled else tr("Bet the same")
    bets, wanted = _bets_text(failure.departure.bets), _bets_text(failure.departure.wanted)
    if not bets:
        return tr("Sit out, not bet {wanted}", wanted=wanted)
    if not wanted:
        return tr("Bet {bets}, not sit out", bets=bets)
    return tr("Bet {bets}, not {wanted}", bets=bets, wanted=wanted)


def _bets_text(bets: Sequence[int]) -> str:
    """Return the bets of one round.

    >>> _bets_text([4000]), _bets_text([4000, 4000]), _bets_text([4000, 500])
    ('40', '2 × 40', '40 + 5')
    """
    if len(bets) > 1 and len(set(bets)) == 1:
        return tr("{spots} × {chips}", spots=len(bets), chips=chips_text(bets[0]))
    return " + ".join(map(chips_text, bets))


def _price_texts(departure: Departure | None) -> list[str]:
    gain, risk = (round(departure.gain), round(departure.risk)) if departure else (0, 0)
    amounts = gain, -risk, gain - risk
    return [format_number(each / CHIP, "+.2f") if each else "–" for each in amounts]
