"""A few words on a pill: a hand's total, a bet, a player's name."""

from collections.abc import Iterable
from enum import Enum
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen
from PySide6.QtWidgets import QGraphicsItem, QGraphicsScene, QStyleOptionGraphicsItem, QWidget

from game21_qt.i18n.direction import isolate
from game21_qt.table.device_pixels import CachedPicture
from game21_qt.table.style import CREAM, GOLD, INK, LOST, PURPLE, SHADE, elided, faded, label_font

_SMALLEST_TEXT, _SMALLEST_HEIGHT = 9, 13  # Pixels.
_MIN_SCALE_OF_WORDS = 0.75


class Tone(Enum):
    """A badge's colours: fill, text and border."""

    PLAIN = (SHADE, CREAM, faded(GOLD, 110))
    ACTIVE = (GOLD, INK, GOLD)
    ROYAL = (PURPLE, GOLD, GOLD)
    EVEN = (QColor("#e9e4d8"), INK, CREAM)
    DIM = (QColor("#2b1a1c"), QColor("#ffc9c2"), faded(CREAM, 120))
    BAD = (LOST, CREAM, faded(CREAM, 170))


class Badge(NamedTuple):
    """One line in the middle of `bounds`: `text` after any `words`. Only `words` are ever cut."""

    text: str
    bounds: QRectF
    tone: Tone = Tone.PLAIN
    words: str = ""
    # Stands in for a `text` that cannot fit, even without `words`. If empty, nothing does.
    short: str | None = None
    colour: str = ""  # A player's, in place of the tone's gold.


class BadgeItem(QGraphicsItem):
    """One line of text on a pill."""

    def __init__(self) -> None:
        super().__init__()
        self.text = ""
        self.tone = Tone.PLAIN
        self._pill = self._bounds = QRectF()
        self._look: object = None
        self._font = label_font(1)
        self._request = Badge("", QRectF())
        self.setZValue(60)
        self._cache = CachedPicture()

    def set_badge(self, badge: Badge) -> None:
        bounds = badge.bounds
        self.setPos(bounds.center().toPoint())
        request = badge._replace(bounds=bounds.translated(-bounds.topLeft()))
        if request == self._request:
            return
        self._request, self.tone = request, badge.tone
        height = max(bounds.height(), _SMALLEST_HEIGHT)
        size, space = 0.62 * height, bounds.width() - min(0.5 * height, 0.15 * bounds.width())
        self.text, self._font = _fitted(badge.words, badge.text, size, space)
        if badge.short is not None:
            if badge.words not in self.text or self._text_width() > space:
                self.text, self._font = _fitted("", badge.text, size, space)
            if self._text_width() > space:
                self.text, self._font = _fitted("", badge.short, size, space)
        width = min(bounds.width(), max(self._text_width() + height, 1.8 * height))
        width = max(width, self._text_width() + bounds.width() - space)
        pill = QRectF(-round(width / 2), -round(height / 2), 2 * round(width / 2), round(height))
        look = self.text, self._font, self.tone, badge.colour
        if (pill, look) != (self._pill, self._look):
            self.prepareGeometryChange()
            self._pill, self._bounds, self._look = pill, pill.adjusted(-1, -1, 1, 1), look
            self.setVisible(bool(self.text))
            self.update()

    def _text_width(self) -> float:
        return QFontMetricsF(self._font).horizontalAdvance(self.text)

    def boundingRect(self) -> QRectF:
        return self._bounds

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        self._cache.draw(painter, self._bounds, self._look, self._paint)

    def _paint(self, painter: QPainter) -> None:
        fill, text_colour, border = self.tone.value
        radius = min(self._pill.height(), self._pill.width()) / 2
        line = 1.0
        if self._request.colour:
            border, line = QColor(self._request.colour), 2.0
            fill, text_colour = (border, INK) if self.tone is Tone.ACTIVE else (fill, border)
        painter.setBrush(fill)
        painter.setPen(QPen(border, line))
        painter.drawRoundedRect(self._pill, radius, radius)
        painter.setFont(self._font)
        painter.setPen(text_colour)
        painter.drawText(self._pill, Qt.AlignmentFlag.AlignCenter, self.text)


def _fitted(words: str, text: str, size: float, space: float) -> tuple[str, QFont]:
    """Shrink the line, and then cut `words`, or leave them out if no letter would be left."""
    tail = f" · {text}" if words and text else text
    natural = QFontMetricsF(label_font(size)).horizontalAdvance(isolate(words) + tail)
    scale = max(_MIN_SCALE_OF_WORDS if words else 0, min(1, space / max(1, natural)))
    font = label_font(max(_SMALLEST_TEXT, int(size * scale)))
    cut = elided(words, font, space + 2 - QFontMetricsF(font).horizontalAdvance(tail))
    if cut != isolate(words) and not any(map(str.isalnum, cut)):
        return _fitted("", text, size, space)
    return cut + tail, font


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
            item.set_badge(badge)
