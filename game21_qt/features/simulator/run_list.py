"""The list of kept runs, in which the player chooses the one on show."""

from collections.abc import Sequence
from html import escape
from typing import Any

from PySide6.QtCore import QAbstractListModel, QObject, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QListView, QWidget

from game21_qt.features.simulator.runs import SimulationRun, labels_of
from game21_qt.features.simulator.summary import edge_text
from game21_qt.shell.widgets.card_rows import ROOT, Index, Role
from game21_qt.shell.widgets.colours import tokens
from game21_qt.shell.widgets.titled_rows import TitledRows


class RunList(QListView):
    chosen = Signal(int)  # The run's number.

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._model = _Model(self)
        self._is_filling = False
        self.setModel(self._model)
        self.setItemDelegate(TitledRows(self._model.lines, self))
        self.selectionModel().currentChanged.connect(self._choose)

    def show_runs(self, runs: Sequence[SimulationRun], chosen: SimulationRun | None) -> None:
        self._is_filling = True
        self._model.show(runs)
        if chosen and runs.index(chosen) != self.currentIndex().row():
            self.setCurrentIndex(self._model.index(runs.index(chosen)))
        self._is_filling = False

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self._model.runs:
            with QPainter(self.viewport()) as painter:
                painter.setPen(tokens(self.palette()).muted)
                painter.drawText(
                    self.viewport().rect(), Qt.AlignmentFlag.AlignCenter, "No runs yet"
                )

    def _choose(self, index: Index) -> None:
        if index.isValid() and not self._is_filling:
            self.chosen.emit(self._model.runs[index.row()].number)


class _Model(QAbstractListModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.runs: list[SimulationRun] = []
        self.labels: list[str] = []

    def show(self, runs: Sequence[SimulationRun]) -> None:
        if [run.number for run in runs] != [run.number for run in self.runs]:
            self.beginResetModel()
            self.runs, self.labels = list(runs), [" · ".join(each) for each in labels_of(runs)]
            self.endResetModel()
        elif runs:
            self.runs = list(runs)
            self.dataChanged.emit(self.index(0), self.index(len(runs) - 1))

    def lines(self, row: int) -> tuple[str, str, str, float]:
        run = self.runs[row]
        return run.name, self.labels[row], edge_text(run.results), -run.results.house_edge

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.runs)

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        run = self.runs[index.row()]
        if role == Role.DisplayRole:
            return f"{run.name}: {self.labels[index.row()]}, edge {edge_text(run.results)}"
        return f"<p>{escape(run.description)}</p>" if role == Role.ToolTipRole else None
