"""A few words on a pill: a hand's total, a bet, a player's name."""

from collections.abc import Iterable
from enum import Enum
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen
from PySide6.QtWidgets import QGraphicsItem, QGraphicsScene, QStyleOptionGraphicsItem, QWidget

from game21_qt.table.style import CREAM, GOLD, INK, LOST, SHADE, WON, faded, label_font

_SMALLEST_TEXT, _SMALLEST_HEIGHT = 9, 13  # Pixels.


class Tone(Enum):
    """A badge's colours: fill, text and border."""

    PLAIN = (SHADE, CREAM, faded(GOLD, 110))
    ACTIVE = (GOLD, INK, GOLD)
    GOOD = (WON, CREAM, GOLD)
    BAD = (LOST, CREAM, QColor(255, 255, 255, 70))


class BadgeItem(QGraphicsItem):
    """One line of text on a pill."""

    def __init__(self) -> None:
        super().__init__()
        self.text = ""
        self.tone = Tone.PLAIN
        self._pill = QRectF()
        self._font = label_font(1)
        self._request: tuple[object, ...] = ()
        self.setZValue(60)
        self.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)

    def set_text(self, text: str, bounds: QRectF, tone: Tone = Tone.PLAIN) -> None:
        """Show `text` in the middle of `bounds`, shrunk and then elided to fit."""
        self.setPos(bounds.center().toPoint())
        if self._request == (text, bounds.size(), tone):
            return
        self._request = (text, bounds.size(), tone)
        height = max(bounds.height(), _SMALLEST_HEIGHT)
        space = bounds.width() - 0.5 * height
        natural = QFontMetricsF(label_font(0.6 * height)).horizontalAdvance(text)
        size = int(0.6 * height * min(1, space / max(1, natural)))
        self._font = label_font(max(_SMALLEST_TEXT, size))
        metrics = QFontMetricsF(self._font)
        self.text, self.tone = (
            metrics.elidedText(text, Qt.TextElideMode.ElideMiddle, space + 2),
            tone,
        )
        width = min(
            bounds.width(), max(metrics.horizontalAdvance(self.text) + height, 1.8 * height)
        )
        self.prepareGeometryChange()
        self._pill = QRectF(-width / 2, -height / 2, width, height)
        self.update()

    def boundingRect(self) -> QRectF:
        return self._pill.adjusted(-1, -1, 1, 1)

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        fill, text_colour, border = self.tone.value
        radius = self._pill.height() / 2
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setBrush(fill)
        painter.setPen(QPen(border, 1))
        painter.drawRoundedRect(self._pill, radius, radius)
        painter.setFont(self._font)
        painter.setPen(text_colour)
        painter.drawText(self._pill, Qt.AlignmentFlag.AlignCenter, self.text)


class Badge(NamedTuple):
    """The arguments of `BadgeItem.set_text`."""

    text: str
    bounds: QRectF
    tone: Tone = Tone.PLAIN


class BadgeGroup:
    """Any number of badges in a scene. Their items are reused from one set to the next."""

    def __init__(self, scene: QGraphicsScene) -> None:
        self.items: list[BadgeItem] = []
        self._scene = scene

    def set_badges(self, badges: Iterable[Badge]) -> None:
        """Show these badges and no others."""
        badges = list(badges)
        while len(self.items) > len(badges):
            self._scene.removeItem(self.items.pop())
        while len(self.items) < len(badges):
            self.items.append(BadgeItem())
            self._scene.addItem(self.items[-1])
        for item, badge in zip(self.items, badges, strict=True):
            item.set_text(*badge)
