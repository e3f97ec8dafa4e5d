"""A few words on a pill: a hand's total, a bet, a player's name."""

from enum import Enum

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen
from PySide6.QtWidgets import QGraphicsItem, QStyleOptionGraphicsItem, QWidget

from game21_qt.table.style import CREAM, GOLD, INK, LOST, SHADE, WON, faded, label_font

_SMALLEST_TEXT = 9  # Pixels.


class Tone(Enum):
    """Fill, text and border."""

    PLAIN = (SHADE, CREAM, faded(GOLD, 110))
    ACTIVE = (GOLD, INK, GOLD)
    GOOD = (WON, CREAM, GOLD)
    BAD = (LOST, CREAM, QColor(255, 255, 255, 70))


class BadgeItem(QGraphicsItem):
    def __init__(self) -> None:
        super().__init__()
        self.text = ""
        self.tone = Tone.PLAIN
        self._pill = QRectF()
        self._font = label_font(1)
        self._asked: tuple[object, ...] = ()
        self.setZValue(60)
        self.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)

    def write(self, text: str, room: QRectF, tone: Tone = Tone.PLAIN) -> None:
        """Show `text` in the middle of `room`, shrunk and then elided to fit."""
        self.setPos(room.center().toPoint())
        if self._asked == (text, room.size(), tone):
            return
        self._asked = (text, room.size(), tone)
        height = room.height()
        space = room.width() - 0.5 * height
        natural = QFontMetricsF(label_font(0.6 * height)).horizontalAdvance(text)
        size = int(0.6 * height * min(1, space / max(1, natural)))
        self._font = label_font(max(_SMALLEST_TEXT, size))
        metrics = QFontMetricsF(self._font)
        self.text, self.tone = (
            metrics.elidedText(text, Qt.TextElideMode.ElideMiddle, space + 2),
            tone,
        )
        width = min(room.width(), max(metrics.horizontalAdvance(self.text) + height, 1.8 * height))
        self.prepareGeometryChange()
        self._pill = QRectF(-width / 2, -height / 2, width, height)
        self.update()

    def boundingRect(self) -> QRectF:
        return self._pill.adjusted(-1, -1, 1, 1)

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        fill, ink, border = self.tone.value
        radius = self._pill.height() / 2
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setBrush(fill)
        painter.setPen(QPen(border, 1))
        painter.drawRoundedRect(self._pill, radius, radius)
        painter.setFont(self._font)
        painter.setPen(ink)
        painter.drawText(self._pill, Qt.AlignmentFlag.AlignCenter, self.text)
