"""The board that shows a match's final standings on the felt."""

from collections.abc import Sequence

from PySide6.QtCore import QEasingCurve, QLineF, QPointF, QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QFontMetricsF, QLinearGradient, QPainter, QPen
from PySide6.QtWidgets import QStyleOptionGraphicsItem, QWidget

from game21_qt.blackjack.match import Standing
from game21_qt.features.match.wording import won_text
from game21_qt.i18n.message import tr
from game21_qt.i18n.numbers import format_number
from game21_qt.table.player_chip import paint_player_chip
from game21_qt.table.prompt import ExhibitItem
from game21_qt.table.style import (
    CREAM,
    DEEP_GOLD,
    GOLD,
    INK,
    PLAYER_COLOURS,
    elided,
    faded,
    label_font,
    print_font,
)

_MEDALS = {1: ("#fbe7a6", "#c9992f"), 2: ("#f2f4f6", "#a3abb4"), 3: ("#efbd92", "#b9793f")}
_GAIN, _LOSS = QColor("#8be6b0"), QColor("#ffaba1")
_Align = Qt.AlignmentFlag


class StandingsItem(ExhibitItem):
    """A row for each player: place, colour, name, and winnings as a bar and a number."""

    def __init__(self, standings: Sequence[Standing], betting: bool, milliseconds: int) -> None:
        super().__init__()
        self.standings, self._betting = standings, betting
        self.amounts = [won_text(each, betting=betting) for each in standings]
        self._growth = QVariantAnimation(self)
        self._growth.setStartValue(0.0)
        self._growth.setEndValue(1.0)
        self._growth.setDuration(milliseconds)
        self._growth.setEasingCurve(QEasingCurve.Type.OutCubic)
        self._growth.valueChanged.connect(self._repaint)
        self._growth.start()

    @property
    def board(self) -> QRectF:
        """The board's outline, which leaves room below for the notice."""
        geometry = self.geometry
        top = 0.025 * geometry.unit
        bottom = geometry.y(0.83) - geometry.notice_size.height() / 2 - top
        height = min(bottom - top, (0.15 + 0.115 * len(self.standings)) * geometry.unit)
        width = min(1.3 * geometry.text_unit, geometry.width - 16)
        return QRectF(geometry.middle - width / 2, (top + bottom - height) / 2, width, height)

    def boundingRect(self) -> QRectF:
        return self.board.adjusted(-2, -2, 2, 2)

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        board, unit = self.board, self.geometry.text_unit
        margin = 0.022 * unit
        heading = QRectF(board.left(), board.top() + margin / 2, board.width(), 0.095 * unit)
        self._paint_board(painter, board, heading, unit)
        rows = board.adjusted(margin, heading.bottom() - board.top(), -margin, -margin)
        height = rows.height() / len(self.standings)
        for number, standing in enumerate(self.standings):
            row = QRectF(rows.left(), rows.top() + number * height, rows.width(), height)
            self._paint_row(painter, row, standing, self.amounts[number])

    def _repaint(self) -> None:
        self.update()

    def _paint_board(self, painter: QPainter, board: QRectF, heading: QRectF, unit: float) -> None:
        lacquer = QLinearGradient(board.topLeft(), board.bottomLeft())
        lacquer.setColorAt(0, QColor("#1a2723"))
        lacquer.setColorAt(1, QColor("#070e0c"))
        painter.setBrush(lacquer)
        painter.setPen(QPen(DEEP_GOLD, 0.003 * unit))
        painter.drawRoundedRect(board, 0.024 * unit, 0.024 * unit)
        title, font = tr("Final Standings"), print_font(0.052 * unit)
        painter.setFont(font)
        painter.setPen(GOLD)
        painter.drawText(heading, _Align.AlignCenter, title)
        gap = QFontMetricsF(font).horizontalAdvance(title) / 2 + 0.03 * unit
        for side in (-1, 1):
            start = heading.center() + QPointF(side * gap, 0)
            end = heading.center() + QPointF(side * 0.44 * board.width(), 0)
            rule = QLinearGradient(start, end)
            rule.setColorAt(0, DEEP_GOLD)
            rule.setColorAt(1, faded(DEEP_GOLD, 0))
            painter.setPen(QPen(rule, 0.002 * unit))
            painter.drawLine(start, end)

    def _paint_row(self, painter: QPainter, row: QRectF, standing: Standing, amount: str) -> None:
        size = min(row.height(), 0.092 * self.geometry.text_unit)
        is_first, y = standing.place == 1, row.center().y()
        glow = QLinearGradient(row.topLeft(), row.topRight())
        glow.setColorAt(0, faded(GOLD, 72) if is_first else faded(CREAM, 14))
        glow.setColorAt(1, faded(GOLD, 18) if is_first else faded(CREAM, 8))
        painter.setBrush(glow)
        painter.setPen(QPen(faded(GOLD, 170), 1) if is_first else Qt.PenStyle.NoPen)
        gap = 0.05 * size
        painter.drawRoundedRect(row.adjusted(0, gap, 0, -gap), 0.2 * size, 0.2 * size)
        _paint_place(painter, QPointF(row.left() + 0.6 * size, y), 0.33 * size, standing.place)
        chip = QPointF(row.left() + 1.5 * size, y)
        paint_player_chip(painter, chip, 0.35 * size, standing.colour)

        font = label_font(0.44 * size)
        widest = max(map(QFontMetricsF(font).horizontalAdvance, self.amounts))
        words = row.adjusted(2.1 * size, 0, -0.35 * size, 0)
        name_width = 0.5 * (words.width() - widest)
        painter.setFont(font)
        painter.setPen(GOLD if is_first else CREAM)
        painter.drawText(words, _Align.AlignVCenter, elided(standing.name, font, name_width))
        is_signed = self._betting and standing.won
        painter.setPen((_GAIN if standing.won > 0 else _LOSS) if is_signed else CREAM)
        painter.drawText(words, _Align.AlignVCenter | _Align.AlignRight, amount)
        track = QRectF(words.left(), y - 0.11 * size, words.width(), 0.22 * size)
        track.adjust(name_width + 0.3 * size, 0, -widest - 0.5 * size, 0)
        self._paint_bar(painter, track, standing)

    def _paint_bar(self, painter: QPainter, track: QRectF, standing: Standing) -> None:
        """Paint a gain to the right of the line for 0, and a loss to its left."""
        amounts = [0, *(each.won for each in self.standings)]
        scale = track.width() / max(1, max(amounts) - min(amounts))
        zero, radius = track.left() - min(amounts) * scale, track.height() / 3
        is_growing = self._growth.state() == QVariantAnimation.State.Running
        length = standing.won * scale * (self._growth.currentValue() if is_growing else 1)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(faded(CREAM, 20))
        painter.drawRoundedRect(track, radius, radius)
        painter.setBrush(QColor(PLAYER_COLOURS[standing.colour]))
        bar = QRectF(zero, track.top(), length, track.height()).normalized()
        painter.drawRoundedRect(bar, radius, radius)
        painter.setPen(QPen(faded(CREAM, 150), 0.12 * track.height()))
        painter.drawLine(QLineF(zero, track.top() - radius, zero, track.bottom() + radius))


def _paint_place(painter: QPainter, centre: QPointF, radius: float, place: int) -> None:
    """Paint a place's number, on a medal for the first three."""
    disc = QRectF(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius)
    if place in _MEDALS:
        light, dark = map(QColor, _MEDALS[place])
        metal = QLinearGradient(disc.topLeft(), disc.bottomRight())
        metal.setColorAt(0, light)
        metal.setColorAt(1, dark)
        painter.setBrush(metal)
        painter.setPen(QPen(light, 0.08 * radius))
        painter.drawEllipse(disc)
    painter.setFont(label_font(1.2 * radius))
    painter.setPen(INK if place in _MEDALS else CREAM)
    painter.drawText(disc, _Align.AlignCenter, format_number(place))
