"""The coach's two small graphs: what each move is worth, and how the dealer will finish."""

from collections.abc import Mapping

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from game21_qt.analysis.advice import Advice
from game21_qt.analysis.wording import unit_name, worth
from game21_qt.blackjack.hand import Outcome
from game21_qt.blackjack.labels import MOVE_NAMES, MOVE_WORDS, OUTCOME_NAMES
from game21_qt.blackjack.moves import Move
from game21_qt.i18n.message import tr
from game21_qt.i18n.numbers import format_number
from game21_qt.shell.widgets.colours import paint_panel, tokens

_MARGIN = 10
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


class _Graph(QWidget):
    """A rounded panel with a caption, and a graph some lines high below it."""

    def _prepare(self, caption: str, lines: float, description: str) -> None:
        self._caption, self._line = caption, 1.45 * self.fontMetrics().height()
        self.setFixedHeight(round((lines + 1) * self._line + 1.2 * _MARGIN))
        self.setAccessibleDescription(description)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        inside = QRectF(self.rect()).adjusted(_MARGIN, 0.5 * _MARGIN, -_MARGIN, -0.7 * _MARGIN)
        with QPainter(self) as painter:
            paint_panel(self, painter)
            painter.setPen(tokens(self.palette()).muted)
            painter.drawText(
                QRectF(inside.x(), inside.y(), inside.width(), self._line), _LEFT, self._caption
            )
            self._paint(painter, inside.adjusted(0, self._line, 0, 0))

    def _paint(self, painter: QPainter, area: QRectF) -> None:
        raise NotImplementedError

    @staticmethod
    def _paint_bar(painter: QPainter, bar: QRectF, colour: QColor) -> None:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour)
        painter.drawRoundedRect(bar.normalized(), 2, 2)


class ValueBars(_Graph):
    """A horizontal bar for the value of each legal move, the best first."""

    def show_advice(self, advice: Advice, chosen: Move) -> None:
        """Show the moves' values, with `chosen` in the accent colour."""
        ranked = sorted(advice.prices.values.items(), key=lambda item: -item[1])
        self.rows = [(move, value, worth(value, advice.position)) for move, value in ranked]
        self._chosen = chosen
        words = ", ".join(f"{MOVE_WORDS[move]} {text}" for move, _, text in self.rows)
        caption = tr("Average gain, in {unit}", unit=unit_name(advice.position))
        self._prepare(caption, len(ranked), words)

    def _paint(self, painter: QPainter, area: QRectF) -> None:
        colours, bold = tokens(self.palette()), QFont(self.font())
        bold.setBold(True)
        painter.setFont(bold)
        metrics = painter.fontMetrics()
        names = {move: str(MOVE_NAMES[move]) for move, *_ in self.rows}
        left = area.left() + max(metrics.horizontalAdvance(name) for name in names.values())
        right = area.right() - max(metrics.horizontalAdvance(text) for *_, text in self.rows)
        low, high = min(0, self.rows[-1][1]), max(0, self.rows[0][1])
        scale = (right - left - 2 * _MARGIN) / max(high - low, 0.1)
        zero = left + _MARGIN - low * scale
        for number, (move, value, text) in enumerate(self.rows):
            row = QRectF(area.left(), area.top() + number * self._line, area.width(), self._line)
            is_chosen = move is self._chosen  # Not red, though it may be the least of the losses.
            colour = colours.accent if is_chosen else colours.disabled
            bar = QRectF(zero, row.top() + 0.22 * self._line, value * scale, 0.56 * self._line)
            self._paint_bar(painter, bar, colour)
            painter.setFont(bold if is_chosen else self.font())
            painter.setPen(colours.text)
            painter.drawText(row, _LEFT, names[move])
            painter.drawText(row, _RIGHT, text)
        painter.setPen(colours.disabled)
        painter.drawLine(QLineF(zero, area.top(), zero, area.bottom()))


class DealerOdds(_Graph):
    """A column for the chance of each way that the dealer can finish."""

    def show_chances(self, chances: Mapping[int | Outcome, float]) -> None:
        """Show the chance of each total, of a blackjack and of a bust."""
        self.chances = chances
        words = ", ".join(
            tr("{result}: {chance:.0%}", result=_result_name(result), chance=chance)
            for result, chance in chances.items()
        )
        self._prepare(tr("How the dealer finishes"), 3.3, words)

    def _paint(self, painter: QPainter, area: QRectF) -> None:
        colours = tokens(self.palette())
        width, text = area.width() / len(self.chances), self.fontMetrics().height()
        scale = (area.height() - 2 * text - 2) / max(self.chances.values())
        floor, centre = area.bottom() - text - 1, Qt.AlignmentFlag.AlignCenter
        for number, (result, chance) in enumerate(self.chances.items()):
            x, height = area.left() + number * width, max(1, chance * scale)
            colour = colours.gain if result is Outcome.BUST else colours.disabled
            self._paint_bar(painter, QRectF(x + 0.16 * width, floor, 0.68 * width, -height), colour)
            painter.setPen(colours.text)
            label = tr("BJ") if result is Outcome.BLACKJACK else _result_name(result)
            painter.drawText(QRectF(x - 4, floor + 1, width + 8, text), centre, label)
            painter.setPen(colours.muted)
            above = QRectF(x - 4, floor - height - text, width + 8, text)
            painter.drawText(above, centre, format_number(chance, ".0%"))


def _result_name(result: int | Outcome) -> str:
    return str(OUTCOME_NAMES[result]) if isinstance(result, Outcome) else format_number(result)
