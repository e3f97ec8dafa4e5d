"""Lays out and draws a strategy chart, for the screen or for paper."""

from collections.abc import Collection, Iterator, Mapping
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPalette

from game21_qt.analysis.chart import LETTERS, ROW_HANDS, CellKey, Chart, RowKind, rows_of
from game21_qt.analysis.columns import UP_CARDS, card_name
from game21_qt.blackjack.labels import MOVE_NAMES
from game21_qt.blackjack.moves import Move
from game21_qt.i18n.message import Message, tr
from game21_qt.i18n.numbers import format_number
from game21_qt.shell.widgets.colours import tokens
from game21_qt.shell.widgets.move_colours import cell_colour

MIN_LETTER_SIZE = 11  # In pixels.
MIN_CELL = QSizeF(16.2, 13.3)  # What two such letters need.

_TITLES = {
    RowKind.HARD: Message("Hard"),
    RowKind.SOFT: Message("Soft"),
    RowKind.PAIR: Message("Pair"),
}
_LABEL = 1.9  # The width of a row's label, in cells.
_BLOCK = _LABEL + len(UP_CARDS)
_WIDEST_CELL, _TALLEST_CELL = 1.8, 1.4  # As multiples of the other side.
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


class _Arrangement(NamedTuple):
    """Where the parts of the chart go. All is measured in cells."""

    columns: float
    lines: float
    blocks: Mapping[RowKind, tuple[float, float]]
    key: tuple[float, float]
    min_line_height: float = MIN_CELL.height()

    def cell_size(self, area: QSizeF) -> QSizeF:
        width, height = area.width() / self.columns, area.height() / self.lines
        return QSizeF(min(width, _WIDEST_CELL * height), min(height, _TALLEST_CELL * width))


_ARRANGEMENTS = (
    _Arrangement(
        _BLOCK,
        42.6,
        {RowKind.HARD: (0, 0), RowKind.SOFT: (0, 18.5), RowKind.PAIR: (0, 29)},
        key=(0, 40.5),
        min_line_height=18,  # One column has to be scrolled anyway.
    ),
    _Arrangement(
        2 * _BLOCK + 0.3,
        21.5,
        {RowKind.HARD: (0, 0), RowKind.SOFT: (_BLOCK + 0.3, 0), RowKind.PAIR: (_BLOCK + 0.3, 10.5)},
        key=(0, 18.4),
    ),
    _Arrangement(
        3 * _BLOCK + 0.6,
        18,
        {
            RowKind.HARD: (0, 0),
            RowKind.SOFT: (_BLOCK + 0.3, 0),
            RowKind.PAIR: (2 * _BLOCK + 0.6, 0),
        },
        key=(_BLOCK + 0.3, 12),
    ),
    # For a table that cannot split.
    _Arrangement(
        _BLOCK,
        31.1,
        {RowKind.HARD: (0, 0), RowKind.SOFT: (0, 18.5)},
        key=(0, 29),
        min_line_height=18,
    ),
    _Arrangement(
        2 * _BLOCK + 0.3,
        18,
        {RowKind.HARD: (0, 0), RowKind.SOFT: (_BLOCK + 0.3, 0)},
        key=(_BLOCK + 0.3, 11),
    ),
)
MIN_WIDTH = ceil(_BLOCK * MIN_CELL.width())


def min_height(width: float, kinds: Collection[RowKind]) -> int:
    """Return the least height at which a chart of this width can be read."""
    arrangements = _arrangements_within(width, kinds)
    return ceil(min(each.lines * each.min_line_height for each in arrangements))


def how_to_read(chart: Chart) -> str:
    """Return the sentences that explain a chart."""
    sentences = [tr("Find your hand at the left, and the dealer's card along the top.")]
    if any(len(cell.moves) > 1 for cell in chart.cells.values()):
        sentences.append(tr("A small letter is the move if the first is not allowed."))
    return " ".join(sentences)


class ChartDrawing:
    """The blocks and the key, centred in `area` in the arrangement with the largest cells."""

    def __init__(self, area: QRectF, kinds: Collection[RowKind]) -> None:
        self._arrangement = arrangement = max(
            _arrangements_within(area.width(), kinds),
            key=lambda each: _letter_size(each.cell_size(area.size())),
        )
        self._cell = cell = arrangement.cell_size(area.size())
        self.letter_size = max(MIN_LETTER_SIZE, round(_letter_size(cell)))
        self.bounds = QRectF(
            0, 0, arrangement.columns * cell.width(), arrangement.lines * cell.height()
        )
        self.bounds.moveCenter(area.center())
        self.cells: dict[CellKey, QRectF] = {
            (row, up): self._rect(x + _LABEL + column, y)
            for row, x, y in self._rows()
            for column, up in enumerate(UP_CARDS)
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
        bold = QFont(plain)
        bold.setBold(True)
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
        marked_row, marked_up = highlighted if highlighted in self.cells else ("", 0)
        for kind, (x, y) in self._arrangement.blocks.items():
            yield self._rect(x, y, _LABEL), str(_TITLES[kind]), False
            for column, up in enumerate(UP_CARDS):
                is_marked = up == marked_up and ROW_HANDS[marked_row].kind is kind
                yield self._rect(x + _LABEL + column, y), card_name(up), is_marked
        for row, x, y in self._rows():
            yield self._rect(x, y, _LABEL), _row_label(row), row == marked_row

    def _paint_key(self, painter: QPainter, key: list[KeyEntry], text: QColor) -> None:
        """Paint a cell and a name for each entry, wrapped to the width of a block."""
        start, y = self._arrangement.key
        x = start + 0.3
        for style, letter, name in key:
            columns = QFontMetricsF(painter.font()).horizontalAdvance(name) / self._cell.width()
            if x + 1.2 + columns > start + _BLOCK:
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

    def _rows(self) -> Iterator[tuple[str, float, float]]:
        for kind, (x, y) in self._arrangement.blocks.items():
            for line, row in enumerate(rows_of(kind), 1):
                yield row, x, y + line


def _arrangements_within(width: float, kinds: Collection[RowKind]) -> list[_Arrangement]:
    narrowest, *others = (each for each in _ARRANGEMENTS if set(each.blocks) == set(kinds))
    return [narrowest, *(each for each in others if each.columns * MIN_CELL.width() <= width)]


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
