"""The row of buttons that chooses one of a chart's sheets."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import QRect, QRectF, Qt, Signal
from PySide6.QtGui import QFontMetrics, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from game21_qt.analysis.sheets import FIRST_SHEET, Sheet, sheet_name, sheets_at
from game21_qt.blackjack.rules import Rules
from game21_qt.i18n.message import tr
from game21_qt.i18n.numbers import format_number
from game21_qt.shell.widgets.colours import tokens
from game21_qt.shell.widgets.heading import bold_font

_MARGIN, _GAP, _PADDING = 5, 3, 10  # In pixels.
_DOT = 6


class SheetButton(QAbstractButton):
    """A sheet's name, with a dot if the sheet has marks."""

    def __init__(self, name: str, short_name: str, parent: QWidget) -> None:
        super().__init__(parent)
        self.name, self.short_name = name, short_name
        self.marks = ""  # What they are, in words.
        self.setCheckable(True)
        self.setAutoExclusive(True)
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # The chart takes the keys.
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.set_marks("")

    def set_marks(self, marks: str) -> None:
        self.marks = marks
        keys = tr("In the chart, Page Up and Page Down turn the sheets.")
        self.setToolTip("\n".join(filter(None, [self.name, marks, keys])))
        self.setAccessibleDescription(marks)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, box = tokens(self.palette()), QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5)
        resting = colours.selection if self.underMouse() else colours.raised
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(colours.accent if self.isChecked() else colours.border)
            painter.setBrush(colours.accent if self.isChecked() else resting)
            painter.drawRoundedRect(box, 5, 5)
            painter.setPen(colours.on_accent if self.isChecked() else colours.text)
            painter.setFont(bold_font(self.font()) if self.isChecked() else self.font())
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, self.text())
            if self.marks:
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(colours.on_accent if self.isChecked() else colours.accent)
                painter.drawEllipse(QRectF(box.right() - _DOT - 2, box.top() + 2, _DOT, _DOT))


class SheetBar(QWidget):
    """A button for each sheet, on one line or two. A chart of one sheet has none, and no height."""

    chosen = Signal(object)  # A Sheet.

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.buttons: dict[Sheet, SheetButton] = {}
        self._lines: list[list[SheetButton]] = []
        self.hide()

    @property
    def needed_height(self) -> int:
        lines = len(self._lines)
        return lines and lines * (self._button_height + _GAP) - _GAP + 2 * _MARGIN

    def show_sheets(self, rules: Rules) -> None:
        for button in self.buttons.values():
            button.hide()
            button.deleteLater()
        sheets = sheets_at(rules) if len(sheets_at(rules)) > 1 else ()
        self.buttons = {
            sheet: SheetButton(str(sheet_name(sheet, rules)), _short_name(sheet, rules), self)
            for sheet in sheets
        }
        for sheet, button in self.buttons.items():
            button.clicked.connect(partial(self._choose, sheet))
            button.show()
        free = [button for sheet, button in self.buttons.items() if sheet.is_free]
        second = free if len(free) > 1 else []
        first = [button for button in self.buttons.values() if button not in second]
        self._lines = [line for line in (first, second) if line]
        self.setVisible(bool(sheets))
        self.show_chosen(FIRST_SHEET)
        self._place_buttons()

    def show_chosen(self, sheet: Sheet) -> None:
        if button := self.buttons.get(sheet):
            button.setChecked(True)

    def show_marks(self, marks: Mapping[Sheet, str]) -> None:
        """Put a dot on these sheets' buttons, each with what it stands for in words."""
        for sheet, button in self.buttons.items():
            button.set_marks(marks.get(sheet, ""))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_buttons()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:  # Rows may be scrolled under it.
            painter.fillRect(self.rect(), tokens(self.palette()).surface)

    def _choose(self, sheet: Sheet) -> None:
        self.chosen.emit(sheet)

    @property
    def _button_height(self) -> int:
        return self.fontMetrics().height() + 8

    def _place_buttons(self) -> None:
        """Centre the lines, in columns. The names are short ones if the whole ones do not fit."""
        if not self._lines:
            return
        metrics, columns = (
            QFontMetrics(bold_font(self.font())),
            list(zip(*self._lines, strict=True)),
        )
        for is_short in (False, True):
            for button in self.buttons.values():
                button.setText(button.short_name if is_short else button.name)
            widths = [
                max(metrics.horizontalAdvance(each.text()) for each in column) + 2 * _PADDING
                for column in columns
            ]
            room = self.width() - _GAP * (len(widths) - 1)
            if sum(widths) <= room:
                break
        scale, height = min(1, room / sum(widths)), self._button_height
        left = round((room - scale * sum(widths)) / 2)
        for column, width in zip(columns, (int(scale * each) for each in widths), strict=True):
            for line, button in enumerate(column):
                button.setGeometry(QRect(left, _MARGIN + line * (height + _GAP), width, height))
            left += width + _GAP


def _short_name(sheet: Sheet, rules: Rules) -> str:
    """Return a longer hand's number of cards alone, since the first in its line says the rest."""
    name = str(sheet_name(sheet, rules))
    if sheet.cards == 2 or sheet.is_doubled:
        return name
    or_more = tr("{count}+", count=sheet.cards)
    return or_more if or_more in name else format_number(sheet.cards)
