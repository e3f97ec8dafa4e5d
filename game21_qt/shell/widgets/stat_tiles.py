"""A row of tiles, each with one large figure."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QFont, QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QLabel, QSizePolicy, QWidget

from game21_qt.shell.widgets.colours import paint_panel, tokens

_PADDING = 12
_FIGURE_SCALE = 1.85


class Stat(NamedTuple):
    caption: str
    figure: str
    note: str = ""
    sign: float = 0  # Above 0 the figure is coloured as a gain, and below as a loss.


class StatTiles(QWidget):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.stats: list[Stat] = []
        self._tiles: list[_Tile] = []
        self._row = QHBoxLayout(self)
        self._row.setContentsMargins(0, 0, 0, 0)
        self._row.setSpacing(10)

    def show_stats(self, stats: Sequence[Stat]) -> None:
        self.stats = list(stats)
        while len(self._tiles) < len(stats):
            self._tiles.append(_Tile(self))
            self._row.addWidget(self._tiles[-1], 1)
        for place, tile in enumerate(self._tiles):
            tile.setVisible(place < len(stats))
        for tile, stat in zip(self._tiles, stats, strict=False):
            tile.show_stat(stat)


class _Tile(QLabel):
    """A label, so that a screen reader reads it."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._stat = Stat("", "")
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_stat(self, stat: Stat) -> None:
        self._stat = stat
        self.setText(f"{stat.caption}: {stat.figure}" + (f", {stat.note}" if stat.note else ""))

    def sizeHint(self) -> QSize:
        line, figure = self.fontMetrics().height(), QFontMetrics(self._figure_font()).height()
        return QSize(6 * line, 2 * line + figure + 20)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        stat, palette, metrics = self._stat, self.palette(), self.fontMetrics()
        inside = self.rect().adjusted(_PADDING, 9, -_PADDING, -9)
        font = self._figure_font()
        wanted = QFontMetrics(font).horizontalAdvance(stat.figure)
        if wanted > inside.width() > 0:  # A figure is never cut short.
            font = self._figure_font(0.96 * inside.width() / wanted)
        with QPainter(self) as painter:
            paint_panel(self, painter)
            painter.setPen(tokens(palette).muted)
            ends = {
                Qt.AlignmentFlag.AlignTop: stat.caption,
                Qt.AlignmentFlag.AlignBottom: stat.note,
            }
            for end, text in ends.items():
                fitted = metrics.elidedText(text, Qt.TextElideMode.ElideRight, inside.width())
                painter.drawText(inside, end, fitted)
            painter.setFont(font)
            painter.setPen(tokens(palette).for_sign(stat.sign))
            painter.drawText(inside, Qt.AlignmentFlag.AlignVCenter, stat.figure)

    def _figure_font(self, shrink: float = 1) -> QFont:
        font = QFont(self.font())
        font.setPointSizeF(self.fontInfo().pointSizeF() * _FIGURE_SCALE * shrink)
        font.setWeight(QFont.Weight.DemiBold)
        return font
