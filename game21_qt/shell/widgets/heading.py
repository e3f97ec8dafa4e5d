"""Headings, in the serif that the felt is printed in, and bold text."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont, QFontInfo, QPainter, QPaintEvent
from PySide6.QtWidgets import QApplication, QLabel, QWidget

from game21_qt.table.style import print_font

# Sizes, as multiples of the ordinary text's.
SMALL, MEDIUM, LARGE = 1.4, 1.7, 2.3


def heading_font(scale: float) -> QFont:
    """Return the felt's serif at `scale` times the size of ordinary text."""
    return print_font(scale * QFontInfo(QApplication.font()).pixelSize())


def bold_font(font: QFont) -> QFont:
    """Return a bold copy of `font`."""
    bold = QFont(font)
    bold.setBold(True)
    return bold


class Heading(QLabel):
    """A plain-text label in the serif, which the style sheet makes gold."""

    def __init__(self, parent: QWidget | None = None, scale: float = MEDIUM) -> None:
        super().__init__(parent, textFormat=Qt.TextFormat.PlainText)
        self.setFont(heading_font(scale))

    def set_sign(self, sign: int) -> None:
        """Take the colour of a gain for 1, of a loss for -1, or the usual one for 0."""
        self.setProperty("sign", sign)
        self.style().polish(self)


class ElidedHeading(Heading):
    """A heading that loses its middle if a long name or a wide font leaves it too little room."""

    def shown_text(self) -> str:
        width = self.contentsRect().width()
        if self.fontMetrics().horizontalAdvance(self.text()) <= width:
            return self.text()  # Eliding can round an exact fit down.
        return self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideMiddle, width)

    def paintEvent(self, _: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.drawText(self.contentsRect(), self.alignment(), self.shown_text())
