"""The strategy chart as a widget. The mouse or the arrow keys point at a cell for its values."""

from collections import Counter
from collections.abc import Mapping
from math import inf

from PySide6.QtCore import QEvent, QMargins, QPointF, QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import (
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QResizeEvent,
    QShowEvent,
)
from PySide6.QtWidgets import QScrollArea, QWidget

from game21_qt.analysis.chart import ROW_SHEETS, CellKey, Chart, kinds_at, row_name, sheet_rows
from game21_qt.analysis.columns import column_name, columns_at
from game21_qt.analysis.sheets import FIRST_SHEET, Sheet, sheets_at
from game21_qt.analysis.wording import moves_text
from game21_qt.blackjack.labels import MOVE_WORDS
from game21_qt.blackjack.tables import TABLES
from game21_qt.i18n.message import tr, trn
from game21_qt.i18n.numbers import format_number
from game21_qt.shell.widgets.chart_arrangement import min_height, min_width
from game21_qt.shell.widgets.chart_drawing import (
    ChartDrawing,
    Colouring,
    colouring_by_move,
)
from game21_qt.shell.widgets.colours import Tokens, paint_panel, tokens
from game21_qt.shell.widgets.sheet_bar import SheetBar
from game21_qt.table.style import label_font

_PADDING = QMargins(4, 6, 6, 7)
_STEPS = {
    Qt.Key.Key_Up: (-1, 0),
    Qt.Key.Key_Down: (1, 0),
    Qt.Key.Key_Left: (0, -1),
    Qt.Key.Key_Right: (0, 1),
}
_TURNS = {Qt.Key.Key_PageUp: -1, Qt.Key.Key_PageDown: 1}


class ChartGrid(QWidget):
    """A chart in one, two or three columns, whichever suits its size. Its least height follows.

    Of several sheets it shows one, under a bar that stays in view while the rows are scrolled.
    """

    pointed = Signal(str)  # What the cell under the pointer holds, in words. Empty for none.

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.chart: Chart | None = None
        self.note = ""  # Shown while there is no chart.
        self.highlighted: CellKey | None = None
        self.marks: Mapping[CellKey, int] = {}
        self.pointer: CellKey | None = None
        self.sheet = FIRST_SHEET
        self.sheet_bar = SheetBar(self)
        self.sheet_bar.chosen.connect(self.turn_to)
        # The last chart's, so that waiting for one moves nothing.
        self._rules = TABLES["vegas-strip"].rules
        self._followed: QScrollArea | None = None
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # A click leaves the keys with the felt.
        self.setAccessibleName(tr("Strategy chart"))
        self.show_chart(None)

    @property
    def drawing(self) -> ChartDrawing:
        """The layout for the widget's present size."""
        area = QRectF(self.rect().marginsRemoved(self._margins))
        return ChartDrawing(area, self._rules, self.sheet)

    def show_chart(self, chart: Chart | None) -> None:
        """Show `chart`, or with None say that it is being worked out."""
        self.chart, self.note = chart, tr("Working out the chart…")
        if chart and chart.rules != self._rules:
            self._rules, self.sheet = chart.rules, FIRST_SHEET
            self.sheet_bar.show_sheets(chart.rules)
            self.updateGeometry()
            self._show_highlighted()
        self._place_sheet_bar()
        self.show_marked_sheets()
        self.point_at(None)

    def turn_to(self, sheet: Sheet) -> None:
        """Show another of the chart's sheets."""
        if sheet != self.sheet and sheet in sheets_at(self._rules):
            self.sheet = sheet
            self.sheet_bar.show_chosen(sheet)
            self.point_at(None)

    def show_note(self, note: str) -> None:
        """Show a sentence in place of the chart."""
        self.chart, self.note = None, note
        self._place_sheet_bar()
        self.point_at(None)

    def highlight(self, place: CellKey | None) -> None:
        """Highlight a cell, and bring its sheet and its row into view."""
        if place != self.highlighted:
            self.highlighted = place
            self._show_highlighted()
            self.update()

    def mark(self, counts: Mapping[CellKey, int]) -> None:
        """Put a number of mistakes on each of these cells, and turn to a sheet that has some."""
        self.marks = counts
        self.show_marked_sheets()
        if (marked := self._by_sheet(counts)) and self.sheet not in marked:
            self.turn_to(min(marked))
        self.update()

    def show_marked_sheets(self) -> None:
        """Put a dot on the button of each sheet that has marked cells."""
        counts = self._by_sheet(self.marked_cells())
        self.sheet_bar.show_marks({sheet: self.marks_text(counts[sheet]) for sheet in counts})

    def marked_cells(self) -> Mapping[CellKey, int]:
        return self.marks

    def marks_text(self, count: int) -> str:
        return trn("{count} mistake.", "{count} mistakes.", count)

    def colouring(self, chart: Chart) -> Colouring:
        return colouring_by_move(chart, self.palette())

    def describe(self, place: CellKey | None) -> str:
        """Return a cell's values and mistakes in words, or nothing if there is no such cell."""
        if self.chart is None or place not in self.chart.cells:
            return ""
        row, column = place
        ranked = sorted(self.chart.cells[place].values.items(), key=lambda item: -item[1])
        values = ", ".join(
            tr("{move} {value:+.1%}", move=MOVE_WORDS[move], value=value) for move, value in ranked
        )
        text = tr(
            "{hand} against {card}: {values} of the bet.",
            hand=row_name(row),
            card=column_name(column),
            values=values,
        )
        if mistakes := self.marks.get(place):
            return " ".join([text, self.marks_text(mistakes)])
        return text

    def spoken(self, place: CellKey | None) -> str:
        """Return `describe`, with the move that the eye gets from the cell's letter."""
        if self.chart is None or place not in self.chart.cells:
            return "" if self.chart else self.note
        moves = moves_text(self.chart.cells[place].moves)
        return " ".join([self.describe(place), tr("In the chart: {moves}.", moves=moves)])

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        inside = width - _PADDING.left() - _PADDING.right()
        return min_height(inside, self._rules) + self._margins.top() + _PADDING.bottom()

    def minimumSizeHint(self) -> QSize:
        return QSize(min_width(self._rules), min_height(inf, self._rules)).grownBy(self._margins)

    def showEvent(self, event: QShowEvent) -> None:
        if (area := self._scroll_area) and area is not self._followed:
            self._followed = area
            area.verticalScrollBar().valueChanged.connect(self._place_sheet_bar)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_sheet_bar()
        # The scroll area's range is right only once the layout has settled.
        QTimer.singleShot(0, self, lambda: self._scroll_to(self.highlighted))

    def paintEvent(self, event: QPaintEvent) -> None:
        drawing, colours = self.drawing, tokens(self.palette())
        with QPainter(self) as painter:
            paint_panel(self, painter)
            if self.chart is None:
                painter.setPen(colours.muted)
                in_view = self.visibleRegion().boundingRect().adjusted(16, 0, -16, 0)
                flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                painter.drawText(in_view, flags, self.note)
                return
            drawing.paint(
                painter, self.chart, self.palette(), self.highlighted, self.colouring(self.chart)
            )
            if self.pointer in drawing.cells:
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.setPen(QPen(colours.text, 1.5))
                painter.drawRoundedRect(drawing.cells[self.pointer], 3, 3)
            for place, count in self.marks.items():
                if count and place in drawing.cells:
                    _paint_mark(painter, drawing.cells[place], count, colours)

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            self._move_pointer(0, 0)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.point_at(None)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        cells = self.drawing.cells
        self.point_at(next((at for at in cells if cells[at].contains(event.position())), None))

    def leaveEvent(self, event: QEvent) -> None:
        self.point_at(None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _STEPS:
            self._move_pointer(*(_STEPS[Qt.Key(event.key())] if self.pointer else (0, 0)))
        elif event.key() in _TURNS and len(sheets := sheets_at(self._rules)) > 1:
            place = sheets.index(self.sheet) + _TURNS[Qt.Key(event.key())]
            self.turn_to(sheets[place % len(sheets)])
            self._move_pointer(0, 0)
        else:
            super().keyPressEvent(event)

    @property
    def _margins(self) -> QMargins:
        return _PADDING + QMargins(0, max(0, self.sheet_bar.needed_height - 3), 0, 0)

    @property
    def _scroll_area(self) -> QScrollArea | None:
        area = self.parentWidget()
        while area and not isinstance(area, QScrollArea):
            area = area.parentWidget()
        return area if isinstance(area, QScrollArea) else None

    def _by_sheet(self, counts: Mapping[CellKey, int]) -> Counter[Sheet]:
        by_sheet = Counter[Sheet]()
        for place, count in counts.items():
            if count and self.chart and place in self.chart.cells:
                by_sheet[ROW_SHEETS[place[0]]] += count
        return by_sheet

    def _place_sheet_bar(self) -> None:
        bar, area = self.sheet_bar, self._scroll_area
        hidden = -self.mapTo(area.viewport(), self.rect().topLeft()).y() if area else 0
        top = max(1, min(hidden, self.height() - 2 * bar.needed_height))
        bar.setGeometry(_PADDING.left(), top, self.width() - 2 * _PADDING.left(), bar.needed_height)
        bar.setVisible(bool(self.chart and bar.buttons))

    def _show_highlighted(self) -> None:
        if self.highlighted and (sheet := ROW_SHEETS.get(self.highlighted[0])):
            self.turn_to(sheet)
            self._scroll_to(self.highlighted)

    def _move_pointer(self, down: int, along: int) -> None:
        rules, columns = self._rules, columns_at(self._rules)
        kinds = kinds_at(rules, self.sheet)
        rows = [row for kind in kinds for row in sheet_rows(rules, self.sheet, kind)]
        row, column = self.pointer or (rows[0], columns[0])
        row = rows[(rows.index(row) + down) % len(rows)]
        self.point_at((row, columns[(columns.index(column) + along) % len(columns)]))
        self._scroll_to(self.pointer)

    def _scroll_to(self, place: CellKey | None) -> None:
        """Bring a cell into view, clear of the sheets' bar, if the grid is inside a scroll area."""
        cells, area = self.drawing.cells, self._scroll_area
        if place in cells and area and (content := area.widget()):
            centre = self.mapTo(content, cells[place].center().toPoint())
            margin = round(2 * cells[place].height()) + self.sheet_bar.needed_height
            area.ensureVisible(centre.x(), centre.y(), 0, margin)

    def point_at(self, place: CellKey | None) -> None:
        """Outline a cell, and describe it."""
        self.pointer, words = place, self.describe(place)
        self.setToolTip(words)
        self.setAccessibleDescription(self.spoken(place))
        self.pointed.emit(words)
        self.update()


def _paint_mark(painter: QPainter, cell: QRectF, count: int, colours: Tokens) -> None:
    radius = max(6.0, 0.3 * min(cell.width(), cell.height()))
    painter.setPen(QPen(colours.accent, 2))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(cell.adjusted(1, 1, -1, -1), 3, 3)
    centre = cell.topRight() + QPointF(-0.4 * radius, 0.4 * radius)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colours.accent)
    painter.drawEllipse(centre, radius, radius)
    painter.setPen(colours.on_accent)
    painter.setFont(label_font(radius * (1.4 if count < 10 else 1.1)))
    around = QRectF(centre.x() - 2 * radius, centre.y() - radius, 4 * radius, 2 * radius)
    text = format_number(count) if count < 10 else tr("{count}+", count=9)
    painter.drawText(around, Qt.AlignmentFlag.AlignCenter, text)
