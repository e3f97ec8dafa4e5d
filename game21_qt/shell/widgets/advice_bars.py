"""The coach's two small graphs: what each move is worth, and how the dealer will finish."""

from collections.abc import Mapping
from typing import NamedTuple

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from game21_qt.analysis.verdict import Basis, Verdict
from game21_qt.analysis.wording import worth, worth_caption
from game21_qt.blackjack.hand import Outcome
from game21_qt.blackjack.labels import MOVE_NAMES, MOVE_WORDS, OUTCOME_NAMES
from game21_qt.blackjack.moves import Move
from game21_qt.i18n.message import InContext, Message, tr
from game21_qt.i18n.numbers import format_number
from game21_qt.shell.widgets.colours import paint_panel, tokens
from game21_qt.shell.widgets.heading import bold_font
from game21_qt.shell.widgets.move_colours import bar_colour

_MARGIN = 10
_SHORTEST_BAR = 0.22  # Of the full width.
_MIN_SPAN = 0.2  # In first bets, so that moves which are worth nearly the same look so.
_FOOT = 0.8  # In lines.
_CHOSEN_NAMES = {  # Where the chosen bar is not the longest, its name says why it is chosen.
    Basis.CHART: Message("{move} (chart)"),
    Basis.STRATEGY: Message("{move} (count)"),
    Basis.PLAYED: Message("{move} (yours)"),
}
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_BAR_LABELS: dict[int | Outcome, Message] = {
    Outcome.BLACKJACK: Message("BJ"),
    Outcome.BUST: InContext("under a narrow bar", "Bust"),
}


class Bar(NamedTuple):
    """A move, its value as shown, and its share of the full width."""

    move: Move
    name: str
    text: str
    length: float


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
    """A bar for each legal move, the best first and longest. One that passes the line gains."""

    def show_verdict(self, verdict: Verdict) -> None:
        """Show the moves' values, with the verdict's move the brightest."""
        position, ranked = verdict.advice.position, verdict.ranked
        # Every bar starts below the worst value, so that a smaller loss is a longer bar.
        low, high = min(0, ranked[-1][1]), max(0, ranked[0][1])
        span = max(high - low, _MIN_SPAN)

        def length(value: float) -> float:
            return 1 - (1 - _SHORTEST_BAR) * (high - value) / span

        names = dict(MOVE_NAMES)
        if tagged := _CHOSEN_NAMES.get(verdict.basis):
            names[verdict.move] = tagged.with_values(move=names[verdict.move])
        self.bars = [
            Bar(move, str(names[move]), worth(value, position), length(value))
            for move, value in ranked
        ]
        self.break_even, self.chosen = length(0), verdict.move
        words = ", ".join(f"{MOVE_WORDS[bar.move]} {bar.text}" for bar in self.bars)
        self._prepare(worth_caption(position), len(ranked) + _FOOT, words)

    def _paint(self, painter: QPainter, area: QRectF) -> None:
        colours, bold = tokens(self.palette()), bold_font(self.font())
        metrics = QFontMetricsF(bold)
        left = area.left() + max(metrics.horizontalAdvance(bar.name) for bar in self.bars) + _MARGIN
        right = area.right() - max(metrics.horizontalAdvance(bar.text) for bar in self.bars)
        width = right - left - _MARGIN
        for number, (move, name, text, length) in enumerate(self.bars):
            row = QRectF(area.left(), area.top() + number * self._line, area.width(), self._line)
            is_chosen = move is self.chosen
            bar = QRectF(left, row.top() + 0.22 * self._line, width, 0.56 * self._line)
            self._paint_bar(painter, bar, colours.raised)
            bar.setWidth(length * width)
            self._paint_bar(painter, bar, bar_colour(move, self.palette(), is_faded=not is_chosen))
            painter.setFont(bold if is_chosen else self.font())
            painter.setPen(colours.accent if is_chosen else colours.text)
            painter.drawText(row, _LEFT, name)
            painter.drawText(row, _RIGHT, text)
        self._paint_break_even(painter, area, round(left + self.break_even * width) + 0.5)

    def _paint_break_even(self, painter: QPainter, area: QRectF, x: float) -> None:
        colours, foot = tokens(self.palette()), area.bottom() - _FOOT * self._line
        painter.setPen(colours.text)
        painter.drawLine(QLineF(x, area.top(), x, foot + 1))
        painter.setFont(self.font())
        painter.setPen(colours.muted)
        name = tr("break even")
        label = QRectF(0, foot, self.fontMetrics().horizontalAdvance(name) + 2, _FOOT * self._line)
        label.moveRight(min(x + label.width() / 2, area.right()))
        painter.drawText(label, Qt.AlignmentFlag.AlignCenter, name)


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
            label = str(_BAR_LABELS.get(result) or _result_name(result))
            painter.drawText(QRectF(x - 4, floor + 1, width + 8, text), centre, label)
            painter.setPen(colours.muted)
            above = QRectF(x - 4, floor - height - text, width + 8, text)
            painter.drawText(above, centre, format_number(chance, ".0%"))


def _result_name(result: int | Outcome) -> str:
    return str(OUTCOME_NAMES[result]) if isinstance(result, Outcome) else format_number(result)
