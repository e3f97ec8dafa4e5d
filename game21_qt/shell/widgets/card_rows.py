"""Lists of past play whose cells can hold small cards, and how they are painted."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from PySide6.QtCore import (
    QAbstractTableModel,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    QRect,
    QRectF,
    Qt,
)
from PySide6.QtGui import QColor, QPainter, QResizeEvent
from PySide6.QtWidgets import (
    QHeaderView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from game21_qt.cards.card import Card, card_text, is_red
from game21_qt.i18n.message import tr
from game21_qt.shell.widgets.colours import tokens
from game21_qt.table.announcer import spell_out_cards

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole
ROOT = QModelIndex()
MARGIN = 8

_Align = Qt.AlignmentFlag
_STRETCH_CHARACTERS = 30  # Enough for a long hand. Any more width is shared by every column.
_PAPER, _EDGE, _RED, _BLACK = "#fffdf7", "#b9b6ad", "#c0202a", "#1c1c20"


class ShownCards(NamedTuple):
    cards: Sequence[Card]
    total: str = ""  # It is painted before them.


class CardRows(QAbstractTableModel):
    """A table model whose cells can show cards. Columns from `first_number` on hold numbers."""

    def __init__(self, headings: Sequence[str], first_number: int, parent: QObject) -> None:
        super().__init__(parent)
        self.headings = headings
        self._first_number = first_number

    def show_in(self, view: QTableView, widest_texts: dict[int, str]) -> None:
        """Set up `view` for this model. Columns with no widest text stretch."""
        self._header = header = _Header(self, view)
        view.setHorizontalHeader(header)
        view.setModel(self)
        view.setItemDelegate(_Delegate(self, view))
        view.verticalHeader().setDefaultSectionSize(view.fontMetrics().height() + 14)
        for column, heading in enumerate(self.headings):
            if column in widest_texts:
                header.widen_section(column, heading, widest_texts[column])
            else:
                header.setSectionResizeMode(column, QHeaderView.ResizeMode.Stretch)

    def widen_column(self, column: int, text: str) -> None:
        """Make sure that a column which does not stretch is wide enough for `text`."""
        self._header.widen_section(column, text)

    def cell_data(self, index: Index, role: int) -> Any:
        """Return what `data` does, for the roles that are not a screen reader's."""
        raise NotImplementedError

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if role == Role.AccessibleTextRole:
            text = self.cell_data(index, Role.DisplayRole)
            return spoken_cell(self.headings[index.column()], text)
        return self.cell_data(index, role)

    def cards_at(self, index: Index) -> ShownCards | None:
        """Return the cards to paint in place of a cell's text."""
        return None

    def widest_total(self) -> str:
        """Return a text as wide as any total, so that the cards line up after them."""
        return "00"

    def alignment(self, column: int) -> Qt.AlignmentFlag:
        side = _Align.AlignRight if column >= self._first_number else _Align.AlignLeft
        return side | _Align.AlignVCenter

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.headings)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole
    ) -> Any:
        is_heading = orientation == Qt.Orientation.Horizontal and role == Role.DisplayRole
        return self.headings[section] if is_heading else None


def spoken_cell(heading: str, text: str) -> str:
    """Return a cell with its heading, which Orca leaves out when it reads a whole row."""
    if not (heading and text):
        return text
    return tr("{figure}: {value}", figure=heading, value=spell_out_cards(text))


def cards_text(cards: Sequence[Card], total: str) -> str:
    """Return a hand as text, such as "K♠ 6♥ (16)"."""
    faces = " ".join(map(card_text, cards))
    return tr("{cards} ({total})", cards=faces, total=total) if total else faces


def paint_row_background(painter: QPainter, option: QStyleOptionViewItem) -> None:
    """Paint a cell's selection, on which gains and losses keep their colours, and its rule."""
    colours = tokens(option.palette)
    if option.state & QStyle.StateFlag.State_Selected:
        painter.fillRect(option.rect, colours.selection)
    painter.fillRect(option.rect.adjusted(0, option.rect.height() - 1, 0, 0), colours.raised)


def paint_text(painter: QPainter, box: QRect, align: Qt.AlignmentFlag, text: str) -> None:
    """Draw one line of text, elided to fit `box`."""
    fitted = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, box.width())
    painter.drawText(box, align, fitted)


class _Header(QHeaderView):
    """A flat header, aligned with the cells. The stock one looks as if it could sort."""

    def __init__(self, model: CardRows, parent: QWidget) -> None:
        super().__init__(Qt.Orientation.Horizontal, parent)
        self._model = model
        self._min_widths: dict[int, int] = {}  # Of the sections that do not stretch.
        self.setFixedHeight(self.fontMetrics().height() + 14)

    def widen_section(self, column: int, *texts: str) -> None:
        width = max(map(self.fontMetrics().horizontalAdvance, texts)) + 2 * MARGIN + 4
        self._min_widths[column] = max(width, self._min_widths.get(column, 0))
        self._share_spare_width()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._share_spare_width()
        super().resizeEvent(event)

    def _share_spare_width(self) -> None:
        columns = len(self._model.headings)
        stretch_width = _STRETCH_CHARACTERS * self.fontMetrics().horizontalAdvance("0")
        needed = sum(self._min_widths.get(column, stretch_width) for column in range(columns))
        padding = max(0, self.width() - needed) // columns
        for column, width in self._min_widths.items():
            self.resizeSection(column, width + padding)

    def paintSection(self, painter: QPainter, rect: QRect, column: int) -> None:
        painter.fillRect(rect, self.palette().base())
        painter.fillRect(rect.adjusted(0, rect.height() - 1, 0, 0), tokens(self.palette()).border)
        painter.setPen(tokens(self.palette()).muted)
        inside = rect.adjusted(MARGIN, 0, -MARGIN, 0)
        paint_text(painter, inside, self._model.alignment(column), self._model.headings[column])


class _Delegate(QStyledItemDelegate):
    def __init__(self, model: CardRows, parent: QWidget) -> None:
        super().__init__(parent)
        self._model = model

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        inside = option.rect.adjusted(MARGIN, 0, -MARGIN, -1)
        painter.save()
        paint_row_background(painter, option)
        painter.setFont(option.font)
        painter.setPen(index.data(Qt.ItemDataRole.ForegroundRole) or tokens(option.palette).text)
        if shown := self._model.cards_at(index):
            self._paint_cards(painter, inside, *shown)
        else:
            paint_text(painter, inside, self._model.alignment(index.column()), index.data())
        painter.restore()

    def _paint_cards(
        self, painter: QPainter, box: QRect, cards: Sequence[Card], total: str
    ) -> None:
        """Paint any total, and then the cards, shrunk if the hand is too long to fit."""
        metrics = painter.fontMetrics()
        if total:
            digits = metrics.horizontalAdvance(self._model.widest_total())
            total_box = QRect(box.left(), box.top(), digits + 1, box.height())
            painter.drawText(total_box, _Align.AlignRight | _Align.AlignVCenter, total)
            box = box.adjusted(digits + MARGIN, 0, MARGIN, 0)
        widths = [metrics.horizontalAdvance(card_text(card)) + 8 for card in cards]
        scale = min(1, max(0.65, box.width() / (sum(widths) + 3 * len(cards) + 1)))
        height = metrics.height() + 4
        painter.setClipRect(box)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(box.left() + 0.5, box.top() + (box.height() - scale * height) // 2 + 0.5)
        painter.scale(scale, scale)
        painter.setBrush(QColor(_PAPER))
        for card, width in zip(cards, widths, strict=True):
            face = QRectF(0, 0, width, height)
            painter.setPen(QColor(_EDGE))
            painter.drawRoundedRect(face, 3, 3)
            painter.setPen(QColor(_RED if is_red(card) else _BLACK))
            painter.drawText(face, _Align.AlignCenter, card_text(card))
            painter.translate(width + 3, 0)
