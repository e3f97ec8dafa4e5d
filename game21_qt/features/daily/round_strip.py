"""A row of squares, one for each round of a challenge."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from game21_qt.features.daily.record import RoundResult
from game21_qt.features.daily.rounds import ROUNDS
from game21_qt.i18n.message import tr, trn
from game21_qt.i18n.numbers import format_number
from game21_qt.shell.widgets.colours import tokens
from game21_qt.table.announcer import sentences
from game21_qt.table.style import CREAM, LOST, WON, label_font


class RoundStrip(QWidget):
    """Shows a tick or a cross for each round that is played, and the numbers of the rest."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.results: Sequence[RoundResult] = ()
        self.setAccessibleName(tr("Rounds"))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_results(self, results: Sequence[RoundResult]) -> None:
        self.results = list(results)
        wrong = [format_number(n) for n, each in enumerate(results, 1) if each.mistakes]
        text = tr("Rounds with a mistake: {numbers}", numbers=", ".join(wrong))
        played = trn("{count} round played", "{count} rounds played", len(results))
        self.setAccessibleDescription(sentences([played, text if wrong else ""]))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(0, 2 * self.fontMetrics().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, gap = tokens(self.palette()), 4
        pitch = (self.width() + gap) / ROUNDS
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(label_font(0.45 * min(pitch, self.height())))
            for number in range(ROUNDS):
                square = QRectF(number * pitch, 0, pitch - gap, self.height())
                fill, ink, sign = colours.raised, colours.muted, format_number(number + 1)
                if number < len(self.results):
                    is_right = not self.results[number].mistakes
                    fill, ink, sign = (WON, CREAM, "✓") if is_right else (LOST, CREAM, "✕")
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(fill)
                painter.drawRoundedRect(square, 5, 5)
                painter.setPen(ink)
                painter.drawText(square, Qt.AlignmentFlag.AlignCenter, sign)
