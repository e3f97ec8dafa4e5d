"""Lays out and draws a strategy chart, for the screen or for paper."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPalette

from game21_qt.analysis.chart import LETTERS, ROW_HANDS, CellKey, Chart, RowKind
from game21_qt.analysis.chart_notes import chart_notes
from game21_qt.analysis.columns import UP_CARDS, card_name, column_name, columns_at
from game21_qt.analysis.sheets import FIRST_SHEET, Sheet
from game21_qt.blackjack.labels import MOVE_NAMES
from game21_qt.blackjack.moves import Move
from game21_qt.blackjack.rules import Rules
from game21_qt.i18n.message import Message, tr
from game21_qt.i18n.numbers import format_number
from game21_qt.shell.widgets.chart_arrangement import (
    KEY_WIDTH,
    LABEL,
    arrangements,
    arrangements_within,
)
from game21_qt.shell.widgets.colours import tokens
from game21_qt.shell.widgets.heading import bold_font
from game21_qt.shell.widgets.move_colours import cell_colour

MIN_LETTER_SIZE = 11  # In pixels.

_TITLES = {
    RowKind.HARD: Message("Hard"),
    RowKind.SOFT: Message("Soft"),
    RowKind.PAIR: Message("Pair"),
}
_CENTRE = Qt.AlignmentFlag.AlignCenter


class CellStyle(NamedTuple):
    fill: QColor
    ink: QColor
    is_bold: bool = True


class KeyEntry(NamedTuple):
    """A sample cell in the key, and what it stands for."""

    style: CellStyle
    letter: str
    name: str


class Colouring(NamedTuple):
    """How each cell is painted, and the key that explains it."""

    cells: Mapping[CellKey, CellStyle]
    key: list[KeyEntry]


def colouring_by_move(chart: Chart, palette: QPalette) -> Colouring:
    ink = tokens(palette).text
    styles = {
        move: CellStyle(cell_colour(move, palette), ink, move is not Move.HIT) for move in LETTERS
    }
    used = {move for cell in chart.cells.values() for move in cell.moves}
    return Colouring(
        {place: styles[cell.moves[0]] for place, cell in chart.cells.items()},
        [KeyEntry(styles[m], LETTERS[m], str(MOVE_NAMES[m])) for m in LETTERS if m in used],
    )


def how_to_read(chart: Chart) -> str:
    """Return the sentences that explain a chart."""
    if columns_at(chart.rules) == UP_CARDS:
        sentences = [tr("Find your hand at the left, and the dealer's card along the top.")]
    else:
        sentences = [tr("Find your hand at the left, and the dealer's along the top.")]
    if any(len(cell.moves) > 1 for cell in chart.cells.values()):
        sentences.append(tr("A small letter is the move if the first is not allowed."))
    return " ".join([*sentences, *chart_notes(chart.rules)])


class ChartDrawing:
    """A sheet's blocks and the key, centred in `area` in the arrangement with the largest cells.

    Every sheet has the first one's cells and corner, so that turning to another moves nothing.
    """

    def __init__(self, area: QRectF, rules: Rules, sheet: Sheet = FIRST_SHEET) -> None:
        first = max(
            arrangements_within(area.width(), rules),
            key=lambda each: _letter_size(each.cell_size(area.size())),
        )
        self._arrangement = arrangements(rules, sheet)[arrangements(rules).index(first)]
        self._cell = cell = first.cell_size(area.size())
        self.letter_size = max(MIN_LETTER_SIZE, round(_letter_size(cell)))
        self.bounds = QRectF(0, 0, first.columns * cell.width(), first.lines * cell.height())
        self.bounds.moveCenter(area.center())
        self.cells: dict[CellKey, QRectF] = {
            (row, column): self._rect(block.x + LABEL + place, block.y + line)
            for block in self._arrangement.blocks
            for line, row in enumerate(block.rows, 1)
            for place, column in enumerate(block.columns)
        }

    def paint(
        self,
        painter: QPainter,
        chart: Chart,
        palette: QPalette,
        highlighted: CellKey | None = None,
        colouring: Colouring | None = None,
    ) -> None:
        """Paint `chart`. The highlighted cell is inverted, and its two headings are accented."""
        colours = tokens(palette)
        colouring = colouring or colouring_by_move(chart, palette)
        plain = QFont(painter.font())
        plain.setPixelSize(self.letter_size)
        plain.setBold(False)
        bold = bold_font(plain)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for rect, text, is_marked in self._headings(highlighted):
            if is_marked:
                self._fill(painter, rect, colours.accent)
            painter.setPen(colours.on_accent if is_marked else colours.text)
            _draw_fitted(painter, rect, text, bold)
        for place, rect in self.cells.items():
            style, letters = colouring.cells[place], chart.cells[place].letters
            if place == highlighted:
                style = CellStyle(colours.text, colours.surface)
            self._fill(painter, rect, style.fill)
            painter.setPen(style.ink)
            _draw_fitted(painter, rect, letters.capitalize(), bold if style.is_bold else plain)
        painter.setFont(plain)
        self._paint_key(painter, colouring.key, colours.text)

    def _headings(self, highlighted: CellKey | None) -> Iterator[tuple[QRectF, str, bool]]:
        """Yield each heading's box and text, and whether it leads to the highlighted cell."""
        marked_row, marked_column = highlighted or ("", 0)
        for kind, rows, columns, x, y in self._arrangement.blocks:
            has_mark = marked_row in rows and marked_column in columns
            yield self._rect(x, y, LABEL), str(_TITLES[kind]), False
            for place, column in enumerate(columns):
                is_marked = has_mark and column == marked_column
                yield self._rect(x + LABEL + place, y), column_name(column), is_marked
            for line, row in enumerate(rows, 1):
                is_marked = has_mark and row == marked_row
                yield self._rect(x, y + line, LABEL), _row_label(row), is_marked

    def _paint_key(self, painter: QPainter, key: list[KeyEntry], text: QColor) -> None:
        """Paint a cell and a name for each entry, wrapped to the width of a block."""
        start, y = self._arrangement.key
        x = start + 0.3
        for style, letter, name in key:
            columns = QFontMetricsF(painter.font()).horizontalAdvance(name) / self._cell.width()
            if x + 1.2 + columns > start + KEY_WIDTH:
                x, y = start + 0.3, y + 1.05
            self._fill(painter, self._rect(x, y), style.fill)
            painter.setPen(text)
            painter.drawText(self._rect(x, y), _CENTRE, letter)
            painter.drawText(self._rect(x + 1.1, y, columns + 0.2), _CENTRE, name)
            x += columns + 1.55

    def _fill(self, painter: QPainter, rect: QRectF, colour: QColor) -> None:
        gap = max(0.5, 0.035 * min(self._cell.width(), self._cell.height()))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour)
        painter.drawRoundedRect(rect.adjusted(gap, gap, -gap, -gap), 4 * gap, 4 * gap)

    def _rect(self, x: float, y: float, columns: float = 1) -> QRectF:
        width, height = self._cell.width(), self._cell.height()
        left, top = self.bounds.left() + x * width, self.bounds.top() + y * height
        return QRectF(left, top, columns * width, height)


def _letter_size(cell: QSizeF) -> float:
    return min(0.6 * cell.height(), 0.5 * cell.width())


def _draw_fitted(painter: QPainter, rect: QRectF, text: str, font: QFont) -> None:
    """Draw centred text, condensed if it would touch the sides of `rect`."""
    scale = min(1, (rect.width() - 3.5) / QFontMetricsF(font).horizontalAdvance(text))
    painter.save()
    painter.setFont(font)
    painter.translate(rect.center())
    painter.scale(scale, 1)
    painter.drawText(rect.translated(-rect.center()), _CENTRE | Qt.TextFlag.TextDontClip, text)
    painter.restore()


def _row_label(row: str) -> str:
    kind, number = ROW_HANDS[row]
    if kind is RowKind.PAIR:
        return f"{card_name(number)},{card_name(number)}"
    return format_number(number)
