"""A whole strategy on a page: its count, bets, chart and index plays. Later sheets follow it."""

from collections.abc import Sequence
from functools import partial
from math import ceil

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPageLayout, QPainter, QPalette

from game21_qt.analysis.chart import LETTERS, ROWS, Chart
from game21_qt.analysis.chart_notes import chart_notes
from game21_qt.analysis.columns import UP_CARDS, card_name
from game21_qt.analysis.indices import IndexPlay, TableStrategy
from game21_qt.analysis.sheets import FIRST_SHEET, Sheet, sheet_name, sheets_at
from game21_qt.analysis.strategy import INDEX_SET_NAMES, Strategy, has_index_plays
from game21_qt.blackjack.count_keeper import short_deck_note
from game21_qt.blackjack.labels import MOVE_NAMES
from game21_qt.blackjack.moves import Move
from game21_qt.blackjack.rule_text import in_one_line
from game21_qt.blackjack.rules import Rules
from game21_qt.features.counting import wording
from game21_qt.i18n.message import tr
from game21_qt.i18n.numbers import signed
from game21_qt.shell.widgets.chart_drawing import ChartDrawing
from game21_qt.shell.widgets.move_colours import cell_colour
from game21_qt.shell.widgets.pdf_page import painted_pdf
from game21_qt.table.style import label_font, print_font

_Align = Qt.AlignmentFlag
_INK, _GREY, _GREEN, _SHADE = "#15201a", "#555c58", "#1d5c3c", "#edf1ee"
_GAP, _LINE = 22, 34
_CHART_HEIGHT = 640
_SHEETS_TO_A_PAGE = 3
_MIN_SCALE = 0.65  # Rules that would have to shrink more are wrapped.
_PLAY_WIDTH = 10.5  # In lines.
_MAX_SPELLED_OUT = 48  # A longer list has letters for its moves.


def card_pdf(strategy: Strategy, table: str, played: TableStrategy) -> bytes:
    """Return the strategy as it is played at the table of this name."""

    def paint(painter: QPainter, page: QRectF) -> None:
        _CardPainter(painter, page).paint(strategy.at_table(played.chart.rules), table, played)

    def paint_sheets(sheets: Sequence[Sheet], painter: QPainter, page: QRectF) -> None:
        _CardPainter(painter, page).paint_sheets(played.chart, sheets)

    later = sheets_at(played.chart.rules)[1:]
    pages = [
        partial(paint_sheets, later[first : first + _SHEETS_TO_A_PAGE])
        for first in range(0, len(later), _SHEETS_TO_A_PAGE)
    ]
    return painted_pdf(strategy.title, QPageLayout.Orientation.Portrait, paint, *pages)


class _CardPainter:
    """Paints the parts down the page. Each takes its height off the top of the `_free` area."""

    def __init__(self, painter: QPainter, page: QRectF) -> None:
        self._painter, self._free = painter, QRectF(page)
        self._palette = QPalette(QColor("white"))

    def paint(self, strategy: Strategy, table: str, played: TableStrategy) -> None:
        rules, counting = played.chart.rules, strategy.counting
        self._painter.setFont(print_font(44))
        self._text(self._take(56), strategy.title, _Align.AlignLeft)
        self._painter.setFont(label_font(18, bold=False))
        line = f"{table} · {in_one_line(rules)}"
        if _MIN_SCALE * self._painter.fontMetrics().horizontalAdvance(line) < self._free.width():
            self._text(self._take(28), line, _Align.AlignLeft, _GREY)
        else:
            self._notes(line)

        self._heading(counting.system.shown_title, wording.count_method(counting, rules))
        tags = counting.system.tags
        self._strip(tr("Card"), tr("Tag"), [(card_name(n), signed(tags[n - 1])) for n in UP_CARDS])
        self._notes(short_deck_note(counting.system, rules))
        if rules.betting:
            self._heading(tr("Bets"), tr("On each spot."))
            steps = [(step.counts, step.chips) for step in wording.bet_steps(strategy, rules)]
            self._strip(wording.count_heading(counting), tr("Chips"), steps)

        title = tr("Chart") if len(sheets_at(rules)) == 1 else _sheet_title(FIRST_SHEET, rules)
        self._heading(title, tr("A small letter is the move if the first is not allowed."))
        self._notes(wording.variant_note(rules), *chart_notes(rules))
        height = _CHART_HEIGHT if len(played.plays) <= _MAX_SPELLED_OUT else 0.75 * _CHART_HEIGHT
        if not has_index_plays(rules):  # The chart is a large one, and nothing follows it.
            height = self._free.height()
        drawing = ChartDrawing(self._take(height), rules)
        drawing.paint(self._painter, played.chart, self._palette)
        if played.plays:
            how = tr(
                "The first move at or above the {kind}, and the second below it.",
                kind=counting.system.count_name,
            )
            if any(play.after_hit for play in played.plays):
                how = " ".join([how, tr("* After a hit.")])
            if len(sheets_at(rules)) > 1:
                how = " ".join([how, tr("For this sheet only.")])
            self._heading(str(INDEX_SET_NAMES[strategy.index_set]), how)
            self._plays(played.plays)
        elif rules.insurance:
            self._heading(tr("Insurance"), tr("Always decline it."))

    def paint_sheets(self, chart: Chart, sheets: Sequence[Sheet]) -> None:
        share = self._free.height() / _SHEETS_TO_A_PAGE
        for sheet in sheets:
            bottom = self._free.top() + share
            self._heading(_sheet_title(sheet, chart.rules), "")
            drawing = ChartDrawing(self._take(bottom - self._free.top()), chart.rules, sheet)
            drawing.paint(self._painter, chart, self._palette)

    def _notes(self, *sentences: str) -> None:
        if text := " ".join(filter(None, sentences)):
            painter, flags = self._painter, Qt.TextFlag.TextWordWrap
            painter.setFont(label_font(17, bold=False))
            painter.setPen(QColor(_GREY))
            height = painter.boundingRect(self._free, flags, text).height()
            painter.drawText(self._take(height + 8).adjusted(0, 3, 0, 0), flags, text)

    def _take(self, height: float) -> QRectF:
        box = QRectF(self._free.left(), self._free.top(), self._free.width(), height)
        self._free.setTop(box.bottom())
        return box

    def _text(self, box: QRectF, text: str, side: Qt.AlignmentFlag, colour: str = _INK) -> None:
        """Draw one line, made smaller if it would not fit."""
        painter, width = self._painter, self._painter.fontMetrics().horizontalAdvance(text)
        scale = min(1, box.width() / max(1, width + 4))
        painter.save()
        painter.setPen(QColor(colour))
        painter.translate(box.topLeft())
        painter.scale(scale, scale)
        painter.drawText(
            QRectF(0, 0, *(box.size() / scale).toTuple()), side | _Align.AlignVCenter, text
        )
        painter.restore()

    def _heading(self, title: str, note: str) -> None:
        self._take(_GAP)
        box, painter = self._take(_LINE + 4), self._painter
        painter.setFont(print_font(27))
        self._text(box, title, _Align.AlignLeft, _GREEN)
        box_left = painter.fontMetrics().horizontalAdvance(title) + _GAP
        painter.setFont(label_font(17, bold=False))
        self._text(box.adjusted(box_left, 4, 0, 0), note, _Align.AlignRight, _GREY)
        painter.fillRect(self._take(2), QColor(_GREEN))
        self._take(8)

    def _strip(self, above: str, below: str, columns: Sequence[tuple[str, str]]) -> None:
        for is_bold, texts in enumerate(zip((above, below), *columns, strict=True)):
            line = self._take(_LINE)
            if not is_bold:
                self._painter.fillRect(line, QColor(_SHADE))
            self._painter.setFont(label_font(19, bold=False))
            self._text(QRectF(line.left() + 8, line.top(), 150, _LINE), texts[0], _Align.AlignLeft)
            self._painter.setFont(label_font(21, bold=bool(is_bold)))
            width = (line.width() - 160) / len(columns)
            for place, text in enumerate(texts[1:]):
                box = QRectF(line.left() + 160 + place * width, line.top(), width, _LINE)
                self._text(box, text, _Align.AlignHCenter)

    def _plays(self, plays: Sequence[IndexPlay]) -> None:
        """List the plays in the chart's order, in as many columns as make them largest."""
        area, is_long = self._free, len(plays) > _MAX_SPELLED_OUT
        play_width = _PLAY_WIDTH * (0.72 if is_long else 1)

        def line_height(columns: int) -> float:
            rows = ceil(len(plays) / columns)
            return min(_LINE, area.height() / rows, area.width() / columns / play_width)

        columns = max(range(3, 30), key=line_height)
        rows, line, width = ceil(len(plays) / columns), line_height(columns), area.width() / columns
        for place, play in enumerate(sorted(plays, key=_chart_order)):
            column, row = divmod(place, rows)
            box = QRectF(area.left() + column * width, area.top() + row * line, 0.94 * width, line)
            self._play(play, box, is_long=is_long)

    def _play(self, play: IndexPlay, box: QRectF, *, is_long: bool) -> None:
        def part(start: float, end: float) -> QRectF:
            return box.adjusted(start * box.width(), 1.5, (end - 1) * box.width(), -1.5)

        name_end, move_width = (0.46, 0.16) if is_long else (0.33, 0.26)
        moves_start, size = 1 - 2 * move_width, 0.58 * box.height()
        self._painter.setFont(label_font(size, bold=False))
        name = wording.short_cell_name(play.place) + "*" * play.after_hit
        self._text(part(0, name_end), name, _Align.AlignLeft)
        self._painter.setFont(label_font(size))
        self._text(part(name_end, moves_start - 0.03), signed(play.count), _Align.AlignRight)
        self._painter.setFont(label_font(size * (1 if is_long else 0.85), bold=False))
        for place, move in enumerate((play.at_or_above, play.below)):
            start = moves_start + place * move_width
            cell = part(start, start + move_width - 0.01)
            self._painter.fillRect(cell, cell_colour(move, self._palette))
            self._text(
                cell, _short_name(move) if is_long else str(MOVE_NAMES[move]), _Align.AlignHCenter
            )


def _sheet_title(sheet: Sheet, rules: Rules) -> str:
    return tr("Chart: {sheet}", sheet=sheet_name(sheet, rules))


def _short_name(move: Move) -> str:
    return LETTERS.get(move) or (tr("Yes") if move is Move.INSURE else tr("No"))


def _chart_order(play: IndexPlay) -> tuple[int, int, int]:
    row, up = play.place
    return ROWS.index(row) if row in ROWS else -1, UP_CARDS.index(up), play.count
