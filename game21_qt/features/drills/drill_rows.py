"""Paints the list of drills, with a heading over the first of each group."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QFont, QPainter
from PySide6.QtWidgets import QListWidget, QStyleOptionViewItem

from game21_qt.features.drills.kind import Group
from game21_qt.shell.widgets.card_rows import MARGIN, Index, paint_row_background, paint_text
from game21_qt.shell.widgets.colours import tokens
from game21_qt.shell.widgets.titled_rows import RowTexts, TitledRows

_Align = Qt.AlignmentFlag
_INDENT = 12


class DrillRows(TitledRows):
    """Each row has its note under its title only if every row is then still in view."""

    def __init__(
        self,
        lines: Callable[[int], RowTexts],
        groups: Sequence[Group],
        view: QListWidget,
    ) -> None:
        super().__init__(lines, view)
        self._view = view
        self._headings = {groups.index(group): group.value for group in groups}  # By row.

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        heading = self._heading_height(option) * (index.row() in self._headings)
        full = super().sizeHint(option, index).height()
        least = option.fontMetrics.height() + 8
        return QSize(0, heading + max(least, min(full, self._room(option))))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        row, colours = QStyleOptionViewItem(option), tokens(option.palette)
        painter.save()
        if heading := self._headings.get(index.row()):
            row.rect = option.rect.adjusted(0, self._heading_height(option), 0, 0)
            font = QFont(option.font)
            font.setWeight(QFont.Weight.DemiBold)
            painter.setFont(font)
            painter.setPen(colours.accent)
            box = option.rect.adjusted(_INDENT, 0, -_INDENT, -row.rect.height() - 2)
            paint_text(painter, box, _Align.AlignBottom, str(heading))
        if row.rect.height() >= super().sizeHint(option, index).height():
            super().paint(painter, row, index)
        else:
            self._paint_one_line(painter, row, index)
        painter.restore()

    def _paint_one_line(
        self, painter: QPainter, option: QStyleOptionViewItem, index: Index
    ) -> None:
        title, _, figure, sign = self._lines(index.row())
        colours, inside = tokens(option.palette), option.rect.adjusted(_INDENT, 0, -_INDENT, -1)
        paint_row_background(painter, option)
        painter.setFont(option.font)
        painter.setPen(colours.for_sign(sign) if sign else colours.muted)
        painter.drawText(inside, _Align.AlignRight | _Align.AlignVCenter, figure)
        inside.adjust(0, 0, -option.fontMetrics.horizontalAdvance(figure) - MARGIN, 0)
        painter.setPen(colours.text)
        paint_text(painter, inside, _Align.AlignVCenter, title)

    def _heading_height(self, option: QStyleOptionViewItem) -> int:
        return option.fontMetrics.height() + 10

    def _room(self, option: QStyleOptionViewItem) -> int:
        """Return the height that each row can have without the list scrolling."""
        headings = len(self._headings) * self._heading_height(option)
        return (self._view.viewport().height() - headings) // self._view.count()
