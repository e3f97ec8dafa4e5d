"""The list of kept runs, in which the player chooses the one on show."""

from collections.abc import Sequence
from html import escape
from typing import Any

from PySide6.QtCore import QAbstractListModel, QObject, QRect, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QListView, QStyleOptionViewItem, QWidget

from game21_qt.features.simulator.runs import SimulationRun, distinguishing_labels
from game21_qt.features.simulator.summary import edge_text
from game21_qt.i18n.message import tr
from game21_qt.shell.widgets.card_rows import MARGIN, ROOT, Index, Role
from game21_qt.shell.widgets.colours import tokens
from game21_qt.shell.widgets.titled_rows import RowTexts, TitledRows

_INDENT = 12  # That of a titled row's text.
_WRAP = Qt.TextFlag.TextWordWrap


class RunList(QListView):
    """A row for each run: its name, its edge, and what tells it from the others."""

    chosen = Signal(int)  # The run's number.

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._model = _Model(self)
        self._is_filling = False
        self.setModel(self._model)
        self.setItemDelegate(_Delegate(self._model, self))
        self.selectionModel().currentChanged.connect(self._choose)
        self.clicked.connect(self._choose)  # The current one too, to go back to its form.

    def show_runs(self, runs: Sequence[SimulationRun], chosen: SimulationRun | None) -> None:
        """List `runs`, with `chosen` as the current row."""
        self._is_filling = True
        self._model.show(runs)
        if chosen and runs.index(chosen) != self.currentIndex().row():
            self.setCurrentIndex(self._model.index(runs.index(chosen)))
        self._is_filling = False

    def rows_height(self) -> int:
        """Return the height at which the list needs no scrolling."""
        margins = self.contentsMargins()
        rows = sum(map(self.sizeHintForRow, range(self._model.rowCount())))
        return margins.top() + rows + margins.bottom()

    def sizeHint(self) -> QSize:
        return self.minimumSize()  # The page sets it. The stock hint would make the page scroll.

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.doItemsLayout()  # The rows' heights follow the width.
        self.scrollTo(self.currentIndex())

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self._model.runs:
            with QPainter(self.viewport()) as painter:
                painter.setPen(tokens(self.palette()).muted)
                painter.drawText(
                    self.viewport().rect(), Qt.AlignmentFlag.AlignCenter, tr("No runs yet")
                )

    def _choose(self, index: Index) -> None:
        if index.isValid() and not self._is_filling:
            self.chosen.emit(self._model.runs[index.row()].number)


class _Model(QAbstractListModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.runs: list[SimulationRun] = []
        self.labels: list[list[str]] = []

    def show(self, runs: Sequence[SimulationRun]) -> None:
        labels = distinguishing_labels(runs)
        if ([run.number for run in runs], labels) != (
            [run.number for run in self.runs],
            self.labels,
        ):
            self.beginResetModel()
            self.runs, self.labels = list(runs), labels
            self.endResetModel()
        elif runs:
            self.runs = list(runs)
            self.dataChanged.emit(self.index(0), self.index(len(runs) - 1))

    def title_line(self, row: int) -> RowTexts:
        run = self.runs[row]
        return run.name, "", edge_text(run.results), run.results.edge_sign

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.runs)

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        run = self.runs[index.row()]
        if role == Role.DisplayRole:
            return tr(
                "{run}: {labels}, edge {edge}",
                run=run.name,
                labels=" · ".join(self.labels[index.row()]),
                edge=edge_text(run.results),
            )
        return f"<p>{escape(run.description)}</p>" if role == Role.ToolTipRole else None


class _Delegate(TitledRows):
    """Wraps a run's labels under its title, since the last may be the one that matters."""

    def __init__(self, model: _Model, view: QListView) -> None:
        super().__init__(model.title_line, view)
        self._model, self._view = model, view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        metrics, box = option.fontMetrics, QRect(0, 0, self._text_width(), 0)
        labels = metrics.boundingRect(box, _WRAP, self._labels_text(index))
        return QSize(0, metrics.height() + labels.height() + 2 * MARGIN + 2)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().paint(painter, option, index)
        box = option.rect.adjusted(_INDENT, MARGIN + option.fontMetrics.height() + 2, 0, 0)
        box.setWidth(self._text_width())
        painter.save()
        painter.setPen(tokens(option.palette).muted)
        painter.drawText(box, _WRAP, self._labels_text(index))
        painter.restore()

    def _labels_text(self, index: Index) -> str:
        """Join a run's labels so that a line breaks between them, unless one is too long."""
        metrics, width = self._view.fontMetrics(), self._text_width()
        return " · ".join(
            label.replace(" ", "\N{NO-BREAK SPACE}")
            if metrics.horizontalAdvance(label) < width
            else label
            for label in self._model.labels[index.row()]
        )

    def _text_width(self) -> int:
        """Return a width that is the same with a scroll bar as without."""
        bar = self._view.verticalScrollBar().sizeHint().width()
        return self._view.contentsRect().width() - bar - _INDENT - 2
