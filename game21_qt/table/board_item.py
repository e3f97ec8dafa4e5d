"""A plate on the felt with a few lines of figures, one of which may be lit."""

from typing import NamedTuple

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen
from PySide6.QtWidgets import QGraphicsItem, QStyleOptionGraphicsItem, QWidget

from game21_qt.table.device_pixels import CachedPicture
from game21_qt.table.plaque import Finish, paint_plaque
from game21_qt.table.style import CREAM, GOLD, INK, elided, faded, label_font, print_font

# In rows' heights.
_HEADING, _MARGIN, _INDENT, _TEXT = 1.35, 0.3, 0.4, 0.72
_SMALLEST_TEXT = 9  # Pixels.
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip


class Board(NamedTuple):
    """What the plate says. The heading and each line have words at the left and at the right."""

    heading: tuple[str, str]
    lines: tuple[tuple[str, str], ...]
    lit: int | None = None
    is_bright: bool = True  # If not, the lit line is only outlined.


def board_rows(lines: int) -> float:
    """Return the height of a board with so many lines, in lines."""
    return lines + _HEADING + 2 * _MARGIN


class BoardItem(QGraphicsItem):
    """Draws a `Board` under the cards."""

    def __init__(self) -> None:
        super().__init__()
        self.board: Board | None = None
        self._box, self._unit = QRectF(), 0.0
        self._cache = CachedPicture()

    def set_board(self, board: Board | None, box: QRectF, unit: float) -> None:
        """Fill `box` with `board`, or show nothing for None. `unit` is the table's text unit."""
        box = QRectF(box.toRect()) if board else QRectF()
        if (board, box, unit) != (self.board, self._box, self._unit):
            self.prepareGeometryChange()
            self.board, self._box, self._unit = board, box, unit
            self.update()

    def boundingRect(self) -> QRectF:
        return self._box

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        if self.board:
            self._cache.draw(painter, self._box, (self.board, self._unit), self._paint)

    def _paint(self, painter: QPainter) -> None:
        board = self.board
        assert board
        paint_plaque(painter, self._box.adjusted(1, 1, -1, -1), Finish.PLAIN, 0.7 * self._unit)
        height = self._box.height() / board_rows(len(board.lines))
        margin, indent = _MARGIN * height, _INDENT * height
        row = self._box.adjusted(margin, margin, -margin, 0)
        row.setHeight(_HEADING * height)
        room = row.width() - 2.6 * indent
        size = min(_fitting_size(line, _TEXT * height, room) for line in board.lines)
        small = _fitting_size(board.heading, _TEXT * height, room / 1.1)
        fonts = print_font(1.15 * small), label_font(0.95 * small, bold=False)
        _paint_line(painter, row.adjusted(indent, 0, -indent, 0), board.heading, fonts, GOLD, GOLD)
        for number, line in enumerate(board.lines):
            row = QRectF(row.left(), row.bottom(), row.width(), height)
            is_lit = number == board.lit
            painter.setPen(QPen(faded(GOLD, 130 if number == 0 else 34), 1))
            y = round(row.top()) + 0.5
            painter.drawLine(QLineF(row.left() + indent, y, row.right() - indent, y))
            if is_lit:
                painter.setPen(QPen(GOLD, 1))
                painter.setBrush(faded(GOLD, 255 if board.is_bright else 45))
                painter.drawRoundedRect(row, 0.25 * height, 0.25 * height)
            colours = (INK, INK) if is_lit and board.is_bright else (CREAM, GOLD)
            fonts = label_font(size, bold=is_lit), label_font(size)
            _paint_line(painter, row.adjusted(indent, 0, -indent, 0), line, fonts, *colours)


def _fitting_size(line: tuple[str, str], size: float, width: float) -> int:
    natural = QFontMetricsF(label_font(size)).horizontalAdvance("".join(line))
    return max(_SMALLEST_TEXT, int(size * min(1, width / natural)))


def _paint_line(
    painter: QPainter,
    rect: QRectF,
    line: tuple[str, str],
    fonts: tuple[QFont, QFont],
    words_colour: QColor,
    figure_colour: QColor,
) -> None:
    (words, figure), (words_font, figure_font) = line, fonts
    painter.setFont(figure_font)
    painter.setPen(figure_colour)
    painter.drawText(rect, _RIGHT, figure)
    room = rect.width() - QFontMetricsF(figure_font).horizontalAdvance(f" {figure}")
    painter.setFont(words_font)
    painter.setPen(words_colour)
    painter.drawText(rect, _LEFT, elided(words, words_font, room))
