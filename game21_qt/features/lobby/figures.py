"""What stands beside a rule or an option: its effect on the house edge, or why it is greyed out."""

from typing import NamedTuple

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPalette
from PySide6.QtWidgets import QLabel, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from game21_qt.shell.widgets.card_rows import Index
from game21_qt.shell.widgets.colours import tokens

FIGURE_ROLE = Qt.ItemDataRole.UserRole  # Holds an option's `Figure`, as a list.
_AT_THE_END = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_MARGIN = 8


class Figure(NamedTuple):
    """A few words or a number. `edge` is above 0 if it is in the house's favour."""

    text: str = ""
    edge: float = 0

    def colour(self, palette: QPalette) -> QColor:
        colours = tokens(palette)
        return colours.for_sign(-self.edge) if self.edge else colours.muted


class FigureLabel(QLabel):
    """Shows a `Figure` at the end of a row."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent, textFormat=Qt.TextFormat.PlainText, alignment=_AT_THE_END)
        self._figure = Figure()

    def show_figure(self, figure: Figure) -> None:
        self._figure = figure
        self.setText(figure.text)
        self._update_colour()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange:
            self._update_colour()
        super().changeEvent(event)

    def _update_colour(self) -> None:
        palette = self.palette()
        if palette.color(QPalette.ColorRole.WindowText) != (colour := self._figure.colour(palette)):
            palette.setColor(QPalette.ColorRole.WindowText, colour)
            self.setPalette(palette)


class FigureDelegate(QStyledItemDelegate):
    """Paints each option of a drop-down list with its figure at the end."""

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().paint(painter, option, index)
        figure = _figure_at(index)
        painter.save()
        painter.setPen(figure.colour(option.widget.window().palette()))
        painter.drawText(option.rect.adjusted(0, 0, -_MARGIN, 0), _AT_THE_END, figure.text)
        painter.restore()

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        text = _figure_at(index).text.ljust(12, "0")  # Room for a number that is still to come.
        extra = option.fontMetrics.horizontalAdvance(text) + 2 * _MARGIN
        return super().sizeHint(option, index) + QSize(extra, 0)


def _figure_at(index: Index) -> Figure:
    return Figure(*index.data(FIGURE_ROLE) or ())
