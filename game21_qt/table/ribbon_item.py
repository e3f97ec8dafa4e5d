"""A hand's result, in large letters above or across its cards."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QLinearGradient, QPainter, QPen, QPolygonF
from PySide6.QtWidgets import QStyleOptionGraphicsItem, QWidget

from game21_qt.table.badge_item import Tone
from game21_qt.table.card_images import blank_pixmap
from game21_qt.table.device_pixels import draw_aligned
from game21_qt.table.motion import MovingItem, Pose
from game21_qt.table.style import print_font

_SMALLEST_TEXT = 10  # Pixels.


class Ribbon(NamedTuple):
    """A result, and the most that it may fill."""

    texts: tuple[str, ...]  # The first that can be read at this size is shown.
    bounds: QRectF
    tone: Tone


class RibbonItem(MovingItem):
    """Draws a `Ribbon`."""

    def __init__(self, ribbon: Ribbon, ratio: float) -> None:
        self._bounds = QRectF()
        centre = ribbon.bounds.center().toPoint()
        super().__init__(Pose(centre.x(), centre.y(), 1))
        self.ribbon, self.ratio = ribbon, ratio
        self.setZValue(62)
        height, widest = int(ribbon.bounds.height()), ribbon.bounds.width()
        self.text, size = _fitted(ribbon.texts, max(_SMALLEST_TEXT, 0.62 * height), 0.8 * widest)
        font = print_font(size)
        half = int(min(widest, QFontMetricsF(font).horizontalAdvance(self.text) + 1.3 * height) / 2)
        self._bounds = QRectF(-half, -(height // 2), 2 * half, height)
        self._picture = blank_pixmap(2 * half, height, ratio)
        fill, ink, border = ribbon.tone.value
        lip = max(1, 0.06 * height)
        face = QRectF(1, 1, 2 * half - 2, height - 2 - lip)
        outline = _swallowtail(face)
        with QPainter(self._picture) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(0, 0, 0, 90))
            painter.drawPolygon(outline.translated(0, lip + 1))
            shine = QLinearGradient(face.topLeft(), face.bottomLeft())
            shine.setColorAt(0, fill.lighter(108))
            shine.setColorAt(1, fill.darker(116))
            painter.setBrush(shine)
            painter.setPen(QPen(fill.darker(210) if fill.lightness() > 150 else border, 1.5))
            painter.drawPolygon(outline)
            painter.setFont(font)
            painter.setPen(ink)
            metrics = QFontMetricsF(font)  # By the capitals: fonts differ in the space above them.
            start = QPointF(-metrics.horizontalAdvance(self.text), metrics.capHeight()) / 2
            painter.drawText(face.center() + start, self.text)

    def appear(self, milliseconds: int, swell: float) -> None:
        """Fade in, passing through `swell` times its size."""
        rest = self.destination
        self.move_along([rest._replace(width=1 / swell**2, opacity=0)], 0)
        self.move_along([rest._replace(width=swell), rest], milliseconds)

    def boundingRect(self) -> QRectF:
        return self._bounds

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        draw_aligned(painter, self._bounds.topLeft(), self._picture)


def _swallowtail(rect: QRectF) -> QPolygonF:
    """Return `rect` with a notch cut in each end."""
    notch, y = min(0.28 * rect.height(), 0.07 * rect.width()), rect.center().y()
    left, right = QPointF(rect.left() + notch, y), QPointF(rect.right() - notch, y)
    return QPolygonF(
        [rect.topLeft(), rect.topRight(), right, rect.bottomRight(), rect.bottomLeft(), left]
    )


def _fitted(texts: tuple[str, ...], size: float, space: float) -> tuple[str, int]:
    """Return the first text that fits without shrinking much, or else the last, and its size."""
    for text in texts:
        natural = QFontMetricsF(print_font(size)).horizontalAdvance(text)
        fitting = int(size * min(1, space / natural))
        if fitting >= max(_SMALLEST_TEXT, 0.62 * size):
            break
    return text, fitting
