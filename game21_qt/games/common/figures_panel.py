"""The panel that "Why?" opens in a game: the figures behind what the fox has said."""

from collections.abc import Sequence
from typing import cast

from PySide6.QtCore import QItemSelectionModel, Qt
from PySide6.QtWidgets import QLabel, QVBoxLayout, QWidget

from game21_qt.cards.card import Card
from game21_qt.games.common.figures import Figures
from game21_qt.i18n.message import tr
from game21_qt.shell.widgets.card_rows import Index, ShownCards
from game21_qt.shell.widgets.heading import SMALL, Heading
from game21_qt.shell.widgets.note import Note
from game21_qt.shell.widgets.text_table import TextRows, TextTable

_MIN_ROWS = 5  # That are on view, of a longer table.


class _FigureRows(TextRows):
    cards: Sequence[Sequence[Card]] = ()

    def cards_at(self, index: Index) -> ShownCards | None:
        cards = self.cards[index.row()] if self.cards and not index.column() else ()
        return ShownCards(cards) if cards else None


class _FigureTable(TextTable):
    model_class = _FigureRows


class FiguresPanel(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.figures: Figures | None = None
        self.table: TextTable | None = None
        self._heading, self._footnote = Heading(self, SMALL), Note(self)
        self._text = QLabel(self, textFormat=Qt.TextFormat.PlainText)
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(14, 0, 12, 8)
        for label in (self._heading, self._text, self._footnote):
            label.setWordWrap(True)
            self._column.addWidget(label)
        self._column.addStretch(1)

    def show_figures(self, figures: Figures) -> None:
        old, self.figures = self.figures, figures
        if figures == old:
            return
        self._heading.setText(figures.heading)
        self._text.setText(figures.text)
        self._footnote.setText(figures.footnote)
        if self.table and (old and old.columns) != figures.columns:
            self.table.hide()
            self.table.deleteLater()
            self.table = None
        if figures.columns:
            self._fill(self.table or self._make_table(figures), figures)

    def _make_table(self, figures: Figures) -> TextTable:
        self.table = _FigureTable(tr("Figures"), figures.columns, 1, self)
        self.table.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._column.insertWidget(2, self.table, 100)
        return self.table

    @staticmethod
    def _fill(table: TextTable, figures: Figures) -> None:
        cast(_FigureRows, table.model()).cards = figures.cards
        table.show_rows(figures.rows)
        table.clearSelection()
        table.ensurePolished()  # The style sheet sets its frame.
        row, edges = table.rowHeight(0), table.horizontalHeader().height() + 2 * table.frameWidth()
        table.setMinimumHeight(edges + row * min(_MIN_ROWS, len(figures.rows)))
        table.setMaximumHeight(edges + row * len(figures.rows))
        if figures.marked is not None:  # Not made current, which would scroll the best away.
            whole_row = (
                QItemSelectionModel.SelectionFlag.Select | QItemSelectionModel.SelectionFlag.Rows
            )
            table.selectionModel().select(table.model().index(figures.marked, 0), whole_row)
        table.scrollToTop()
