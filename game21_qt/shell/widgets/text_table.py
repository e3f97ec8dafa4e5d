"""A table of plain text, and its model."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QTableView, QWidget

from game21_qt.shell.widgets.card_rows import ROOT, CardRows, Index, Role
from game21_qt.shell.widgets.colours import tokens


class Cell(NamedTuple):
    """A text, and the sign that colours it as a gain or a loss."""

    text: str
    sign: int = 0


class TextRows(CardRows):
    """Rows of plain text. Each column but any to `stretch` is as wide as its longest."""

    def __init__(
        self,
        headings: Sequence[str],
        first_number: int,
        view: QTableView,
        stretch: int | None = None,
    ) -> None:
        super().__init__(headings, first_number, view)
        self.rows: Sequence[Sequence[Cell]] = ()
        self._fixed = [column for column in range(len(headings)) if column != stretch]
        self.show_in(view, dict.fromkeys(self._fixed, ""))

    def show_rows(self, rows: Sequence[Sequence[Cell]]) -> None:
        self.beginResetModel()
        self.rows = rows
        self.endResetModel()
        for column in self._fixed:
            for text in {row[column].text for row in rows}:
                self.widen_column(column, text)

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def cell_data(self, index: Index, role: int) -> Any:
        text, sign = self.rows[index.row()][index.column()]
        if role == Role.ForegroundRole:
            return tokens(QGuiApplication.palette()).for_sign(sign)
        return text if role in (Role.DisplayRole, Role.ToolTipRole) else None


class TextTable(QTableView):
    """Rows of text, of which one can be selected. The first column takes the spare width."""

    model_class = TextRows

    def __init__(
        self, name: str, headings: Sequence[str], first_number: int, parent: QWidget
    ) -> None:
        super().__init__(parent)
        self._model = self.model_class(headings, first_number, self, stretch=0)
        self.setAccessibleName(name)
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setSelectionMode(self.SelectionMode.SingleSelection)
        self.setSelectionBehavior(self.SelectionBehavior.SelectRows)
        self.setVerticalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.verticalHeader().hide()

    @property
    def rows(self) -> list[tuple[str, ...]]:
        return [tuple(cell.text for cell in row) for row in self._model.rows]

    def show_rows(self, rows: Sequence[tuple[str, ...]]) -> None:
        """Show `rows`, with the selection and the scroll bar left as near as can be."""
        if list(rows) == self.rows:
            return
        chosen, scrolled = self.currentIndex().row(), self.verticalScrollBar().value()
        self._model.show_rows([list(map(Cell, row)) for row in rows])
        self.selectRow(min(chosen, len(rows) - 1))
        self.verticalScrollBar().setValue(scrolled)
