"""Draws a strategy chart, for the screen or for paper."""

from collections.abc import Iterator

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter

from game21_qt.analysis.chart import LETTERS, ROWS, UP_CARDS, Cell, Chart, Place, card_name
from game21_qt.blackjack.moves import Move

HOW_TO_READ = "Find your hand at the left, and the dealer's card along the top."

# On light, then on dark. They differ in lightness too, and every cell carries its letter.
_FILLS = {
    Move.HIT: ("#f3f1ea", "#45484f"),
    Move.STAND: ("#f6d56b", "#8a6d15"),
    Move.DOUBLE: ("#86c7f2", "#1f6398"),
    Move.SPLIT: ("#8fd6a4", "#22733f"),
    Move.SURRENDER: ("#f09a94", "#a03a36"),
}
# Where each block's heading is, in cells.
_BLOCKS = {"hard": (0.0, 0.0), "soft": (12.4, 0.0), "pair": (12.4, 10.5)}
_COLUMNS, _LINES, _LABEL = 24.1, 21.5, 1.7
_CENTRE = Qt.AlignmentFlag.AlignCenter


def move_colour(move: Move, *, dark: bool) -> QColor:
    return QColor(_FILLS[move][dark])


class ChartDrawing:
    """The hard totals on the left over a key; the soft totals and the pairs on the right."""

    def __init__(self, area: QRectF) -> None:
        self._area = area
        self._width, self._height = area.width() / _COLUMNS, area.height() / _LINES
        self.cells: dict[Place, QRectF] = {
            (row, up): self._rect(x + _LABEL + column, y)
            for row, x, y in _rows()
            for column, up in enumerate(UP_CARDS)
        }

    def paint(self, painter: QPainter, chart: Chart, ink: QColor, *, dark: bool) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        plain = QFont(painter.font())
        plain.setPixelSize(max(8, round(min(0.58 * self._height, 0.44 * self._width))))
        bold = QFont(plain)
        bold.setBold(True)
        painter.setFont(bold)
        painter.setPen(ink)
        for kind, (x, y) in _BLOCKS.items():
            painter.drawText(self._rect(x, y, _LABEL), _CENTRE, kind.title())
            for column, up in enumerate(UP_CARDS):
                painter.drawText(self._rect(x + _LABEL + column, y), _CENTRE, card_name(up))
        for row, x, y in _rows():
            painter.drawText(self._rect(x, y, _LABEL), _CENTRE, _row_label(row))
        for place, rect in self.cells.items():
            cell = chart.cells[place]
            painter.setFont(plain if cell.moves[0] is Move.HIT else bold)
            self._paint_cell(painter, rect, cell, ink, dark)
        painter.setFont(plain)
        self._paint_key(painter, chart, ink, dark)

    def _paint_cell(
        self, painter: QPainter, rect: QRectF, cell: Cell, ink: QColor, dark: bool
    ) -> None:
        gap = max(0.5, 0.035 * self._height)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(move_colour(cell.moves[0], dark=dark))
        painter.drawRoundedRect(rect.adjusted(gap, gap, -gap, -gap), 4 * gap, 4 * gap)
        painter.setPen(ink)
        painter.drawText(rect, _CENTRE, cell.letters.capitalize())

    def _paint_key(self, painter: QPainter, chart: Chart, ink: QColor, dark: bool) -> None:
        left = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
        used = {move for cell in chart.cells.values() for move in cell.moves}
        for number, move in enumerate(move for move in LETTERS if move in used):
            x, y = 0.3 + 3.6 * (number % 3), 18.4 + 1.05 * (number // 3)
            self._paint_cell(painter, self._rect(x, y), Cell((move,), {}), ink, dark)
            painter.drawText(self._rect(x + 1.15, y, 3), left, move.title())
        if any(len(cell.moves) > 1 for cell in chart.cells.values()):
            note = "A small letter is the move if the first is not allowed."
            painter.drawText(self._rect(0.3, 20.5, 12), left, note)

    def _rect(self, x: float, y: float, columns: float = 1) -> QRectF:
        left, top = self._area.left() + x * self._width, self._area.top() + y * self._height
        return QRectF(left, top, columns * self._width, self._height)


def _rows() -> Iterator[tuple[str, float, float]]:
    for kind, (x, y) in _BLOCKS.items():
        for line, row in enumerate((row for row in ROWS if row.startswith(kind)), 1):
            yield row, x, y + line


def _row_label(row: str) -> str:
    kind, name = row.split()
    return f"{name},{name}" if kind == "pair" else name
