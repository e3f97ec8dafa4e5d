"""Every figure with its explanation, and a column for each run."""

from collections.abc import Sequence
from html import escape
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QObject, QRect, Qt, Signal
from PySide6.QtGui import QFont, QPainter, QPalette, QResizeEvent
from PySide6.QtWidgets import (
    QHeaderView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from game21_qt.blackjack.commentary import plural
from game21_qt.features.simulator.runs import SimulationRun, labels_of
from game21_qt.features.simulator.summary import unit_of
from game21_qt.shell.widgets.card_rows import (
    MARGIN,
    ROOT,
    Index,
    Role,
    paint_row_background,
    paint_text,
)
from game21_qt.shell.widgets.colours import tokens
from game21_qt.simulation.results import Figure

_Align = Qt.AlignmentFlag
_RIGHT = _Align.AlignRight | _Align.AlignVCenter
_WRAPPED = _Align.AlignTop | Qt.TextFlag.TextWordWrap
_PADDING = 5


class FigureTable(QTableView):
    chosen = Signal(int)  # The run's number.

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._model = _Model(self)
        self._is_filling = False
        self.setHorizontalHeader(_Header(self._model, self))
        self.setModel(self._model)
        self.setItemDelegate(_Delegate(self._model, self))
        self.selectionModel().currentChanged.connect(self._choose_cell)
        self.horizontalHeader().sectionClicked.connect(self._choose_column)

    def show_runs(self, runs: Sequence[SimulationRun], chosen: SimulationRun | None) -> None:
        model, row = self._model, max(0, self.currentIndex().row())
        column = runs.index(chosen) + 1 if chosen else 0
        self._is_filling = True
        model.show(runs, column)
        if not self.currentIndex().isValid() or self.currentIndex().column() not in (0, column):
            self.setCurrentIndex(model.index(row, column))
        self._is_filling = False
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _choose_cell(self, index: Index) -> None:
        if not self._is_filling:
            self._choose_column(index.column())

    def _choose_column(self, column: int) -> None:
        if column > 0:
            self.chosen.emit(self._model.runs[column - 1].number)

    def _fit(self) -> None:
        """No figure is cut short. The explanations take the rest, and wrap if they must."""
        model, metrics = self._model, self.fontMetrics()
        if not model.runs:
            return

        def widest(texts: Sequence[str]) -> int:
            return max(map(metrics.horizontalAdvance, texts)) + 2 * MARGIN + 2

        # Room for a scroll bar is always left, or its coming and going could change the wrapping.
        bar = self.verticalScrollBar().sizeHint().width()
        room, line, count = self.contentsRect().width() - bar, metrics.height(), len(model.runs)
        explanations = [figure.explanation for figure in model.columns[0]]
        least = widest(["000,000 rounds", *(each.value for run in model.columns for each in run)])
        width = max(least, min(14 * line, (room - widest(explanations)) // count))
        first = max(16 * line, room - count * width)
        header = self.horizontalHeader()
        header.setFixedHeight(line * max(map(len, model.headings)) + 2 * _PADDING + 4)
        for column in range(count + 1):
            self.setColumnWidth(column, width if column else first)
        for row, text in enumerate(explanations):
            box = metrics.boundingRect(QRect(0, 0, first - 2 * MARGIN, 0), _WRAPPED, text)
            self.setRowHeight(row, line + box.height() + 2 * _PADDING + 1)


class _Model(QAbstractTableModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.runs: list[SimulationRun] = []
        self.columns: list[list[Figure]] = []
        self.headings: list[list[str]] = []  # The lines of each.
        self.chosen_column = 0

    def show(self, runs: Sequence[SimulationRun], chosen_column: int) -> None:
        is_new = [run.number for run in runs] != [run.number for run in self.runs]
        if is_new:
            self.beginResetModel()
            labels = zip(runs, labels_of(runs), strict=True)
            self.headings = [["Figure", _units(runs)], *([run.name, *each] for run, each in labels)]
        self.runs, self.chosen_column = list(runs), chosen_column
        self.columns = [run.results.figures() for run in runs]
        if is_new:
            self.endResetModel()
        elif runs:
            self.dataChanged.emit(self.index(0, 0), self.index(self.rowCount() - 1, len(runs)))
            self.headerDataChanged.emit(Qt.Orientation.Horizontal, 0, len(runs))

    def figure(self, index: Index) -> Figure:
        return self.columns[max(0, index.column() - 1)][index.row()]

    def rowCount(self, parent: Index = ROOT) -> int:
        return len(self.columns[0]) if self.runs and not parent.isValid() else 0

    def columnCount(self, parent: Index = ROOT) -> int:
        return len(self.runs) + 1 if self.runs and not parent.isValid() else 0

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        name, value, explanation, _ = self.figure(index)
        if role == Role.DisplayRole:
            return value if index.column() else name
        if role == Role.AccessibleTextRole:
            return f"{name}: {value if index.column() else explanation}"
        return None

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole
    ) -> Any:
        if orientation != Qt.Orientation.Horizontal or not 0 <= section < self.columnCount():
            return None
        if role == Role.ToolTipRole and section:
            return f"<p>{escape(self.runs[section - 1].description)}</p>"
        return "\n".join(self.headings[section]) if role == Role.DisplayRole else None


def _units(runs: Sequence[SimulationRun]) -> str:
    units = [plural(*unit_of(run.plan.table.rules)) for run in runs]
    if len(set(units)) == 1:
        return f"A unit is {units[0]}."
    return f"A unit is, in turn: {', '.join(units)}."


def _bold(font: QFont) -> QFont:
    bold = QFont(font)
    bold.setWeight(QFont.Weight.DemiBold)
    return bold


def _tint(painter: QPainter, box: QRect, palette: QPalette, opacity: float) -> None:
    colour = tokens(palette).accent
    colour.setAlphaF(opacity)
    painter.fillRect(box, colour)


class _Header(QHeaderView):
    def __init__(self, model: _Model, parent: QWidget) -> None:
        super().__init__(Qt.Orientation.Horizontal, parent)
        self._model = model
        self.setSectionsClickable(True)
        self.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.setStretchLastSection(True)

    def paintSection(self, painter: QPainter, rect: QRect, column: int) -> None:
        palette, line = self.palette(), self.fontMetrics().height()
        painter.fillRect(rect, palette.base())
        if column == self._model.chosen_column and len(self._model.runs) > 1:
            _tint(painter, rect, palette, 0.07)
        painter.fillRect(rect.adjusted(0, rect.height() - 1, 0, 0), tokens(palette).border)
        box = QRect(rect.left() + MARGIN, rect.top() + _PADDING + 1, 0, line)
        box.setRight(rect.right() - MARGIN)
        for place, text in enumerate(self._model.headings[column]):
            painter.setFont(self.font() if place else _bold(self.font()))
            painter.setPen(tokens(palette).muted if place else tokens(palette).text)
            align = _RIGHT if column else _Align.AlignVCenter
            paint_text(painter, box.translated(0, place * line), align, text)


class _Delegate(QStyledItemDelegate):
    def __init__(self, model: _Model, parent: QWidget) -> None:
        super().__init__(parent)
        self._model = model

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        model, palette = self._model, option.palette
        name, value, explanation, sign = model.figure(index)
        inside = option.rect.adjusted(MARGIN, _PADDING, -MARGIN, -_PADDING)
        painter.save()
        if option.state & QStyle.StateFlag.State_HasFocus:
            _tint(painter, option.rect, palette, 0.15)
        elif index.column() == model.chosen_column and len(model.runs) > 1:
            _tint(painter, option.rect, palette, 0.07)
        paint_row_background(painter, option)
        painter.setFont(option.font)
        if index.column():
            painter.setPen(tokens(palette).for_sign(sign))
            painter.drawText(inside, _RIGHT, value)
        else:
            painter.setPen(tokens(palette).muted)
            below = inside.adjusted(0, option.fontMetrics.height(), 0, _PADDING)
            painter.drawText(below, _WRAPPED, explanation)
            painter.setFont(_bold(option.font))
            painter.setPen(tokens(palette).text)
            painter.drawText(inside, _Align.AlignTop, name)
        painter.restore()
