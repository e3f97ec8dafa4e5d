"""Paints a list whose rows have a title, a note under it, and a figure at the right."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QFont, QFontMetrics, QPainter
from PySide6.QtWidgets import QListWidget, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from game21_qt.shell.widgets.card_rows import MARGIN, Index, paint_row_background, paint_text
from game21_qt.shell.widgets.colours import tokens
from game21_qt.table.announcer import sentences

_Align = Qt.AlignmentFlag
RowTexts = tuple[str, str, str, float]  # A title, a note, a figure and the sign that colours it.
_Lines = Callable[[int], RowTexts]


def describe_rows(view: QListWidget, lines: _Lines) -> None:
    """Give a screen reader all that `TitledRows` paints of each row, and not only its title."""
    for row in range(view.count()):
        view.item(row).setData(Qt.ItemDataRole.AccessibleTextRole, sentences(lines(row)[:3]))


class TitledRows(QStyledItemDelegate):
    """A delegate for such a list. `lines` returns the texts of a row."""

    def __init__(self, lines: _Lines, parent: QWidget) -> None:
        super().__init__(parent)
        self._lines = lines

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, 2 * option.fontMetrics.height() + 20)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        title, note, result, sign = self._lines(index.row())
        inside = option.rect.adjusted(12, MARGIN, -12, -MARGIN - 1)
        bold = QFont(option.font)
        bold.setWeight(QFont.Weight.DemiBold)
        colours = tokens(option.palette)
        painter.save()
        paint_row_background(painter, option)
        painter.setFont(option.font)
        painter.setPen(colours.muted)
        paint_text(painter, inside, _Align.AlignBottom, note)
        painter.setFont(bold)
        painter.setPen(colours.for_sign(sign))
        painter.drawText(inside, _Align.AlignRight, result)
        inside.adjust(0, 0, -QFontMetrics(bold).horizontalAdvance(result) - MARGIN, 0)
        painter.setPen(colours.text)
        paint_text(painter, inside, _Align.AlignTop, title)
        painter.restore()
