"""The table of a run's figures by count, with the bet at each."""

from typing import Any

from PySide6.QtCore import QAbstractTableModel, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import (
    QHeaderView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from game21_qt.i18n.message import tr
from game21_qt.i18n.numbers import format_number, signed
from game21_qt.shell.widgets.card_rows import ROOT, Index, Role, spoken_cell
from game21_qt.shell.widgets.colours import tokens
from game21_qt.simulation.figures import NO_VALUE
from game21_qt.simulation.results import CountRow, SimulationResults

RAREST_SHARE = 0.001

_HEADING_PADDING = 5  # More than a cell has.
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_Cell = tuple[str, float | None]  # Its text, and its sign for a gain or a loss; None is muted.


class CountTable(QTableView):
    """A row for each count that is not rare, or at which the bet changes; the highest first."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._model = _Model(self)
        self.setModel(self._model)
        self.setItemDelegate(_Delegate(self))
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.horizontalHeader().setDefaultAlignment(_RIGHT)
        self.horizontalHeader().setSectionsClickable(False)
        self.verticalHeader().setDefaultSectionSize(round(1.6 * self.fontMetrics().height()))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def show_results(self, results: SimulationResults) -> None:
        steps = dict(results.ramp)
        rows = [
            _cells(row, results)
            for row in reversed(results.by_count())
            if row.frequency >= RAREST_SHARE or row.key in steps
        ]
        self._model.show(_headings(results), rows)


def _headings(results: SimulationResults) -> list[str]:
    return [
        tr("Running count") if results.plan.uses_running_count else tr("True count"),
        tr("Bet on each spot") if results.plan.spots > 1 else tr("Bet"),
        tr("Frequency"),
        tr("Player's edge"),
        tr("Standard error"),
        tr("Deviation"),
        tr("Win per hour"),
    ]


def _cells(row: CountRow, results: SimulationResults) -> list[_Cell]:
    plan, chips = results.plan, row.bet * results.plan.unit_value
    win = (row.edge or 0) * chips * plan.spots * row.frequency * plan.rounds_per_hour
    is_sure = abs(row.edge or 0) > 2 * (row.standard_error or 1)
    sign = row.edge if is_sure else 0

    def cell(value: float | None, spec: str, sign: float | None = 0) -> _Cell:
        return (NO_VALUE, None) if value is None else (format_number(value, spec), sign)

    return [
        (signed(row.key), 0),
        (format_number(chips), 0) if chips else (tr("Sit out"), None),
        cell(row.frequency, ".2%"),
        cell(row.edge, "+.2%", sign),
        cell(row.standard_error, ".2%", None),
        cell(row.sd * chips if row.sd and chips else None, ".2f", None),
        cell(win if chips else None, "+.2f", sign),
    ]


class _Delegate(QStyledItemDelegate):
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        padded = QStyleOptionViewItem(option)
        padded.rect = option.rect.adjusted(0, 0, -_HEADING_PADDING, 0)
        super().paint(painter, padded, index)


class _Model(QAbstractTableModel):
    def __init__(self, view: QTableView) -> None:
        super().__init__(view)
        self._view = view
        self._headings: list[str] = []
        self._rows: list[list[_Cell]] = []

    def show(self, headings: list[str], rows: list[list[_Cell]]) -> None:
        if headings != self._headings or len(rows) != len(self._rows):
            self.beginResetModel()
            self._headings, self._rows = headings, rows
            self.endResetModel()
        elif rows != self._rows:
            self._rows = rows
            self.dataChanged.emit(self.index(0, 0), self.index(len(rows) - 1, len(headings) - 1))

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self._rows)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self._headings)

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        text, sign = self._rows[index.row()][index.column()]
        if role == Role.ForegroundRole:
            colours = tokens(self._view.palette())
            return colours.muted if sign is None else colours.for_sign(sign)
        if role == Role.AccessibleTextRole:
            return spoken_cell(self._headings[index.column()], text)
        if role == Role.TextAlignmentRole:
            return _RIGHT
        return text if role == Role.DisplayRole else None

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole
    ) -> Any:
        is_heading = orientation == Qt.Orientation.Horizontal and role == Role.DisplayRole
        return self._headings[section] if is_heading and section < len(self._headings) else None
