"""Prints a table's rules on the felt, in gold arcs that follow the rail."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPainterPath, QPen, QPixmap

from game21_qt.table.card_images import blank_pixmap
from game21_qt.table.geometry import TableGeometry
from game21_qt.table.style import GOLD, faded, print_font

_SMALLEST_TEXT = 11  # Pixels.


def lettering_height(geometry: TableGeometry) -> int:
    """Return the height of the picture, which is as wide as the table. Its ends curve up."""
    return math.ceil(geometry.notice_size.height() + geometry.rail_rise(0))


def paint_rules(lines: Sequence[str], geometry: TableGeometry, ratio: float) -> QPixmap:
    """Return a headline and the rules under it, on a transparent picture."""
    unit, height = geometry.text_unit, lettering_height(geometry)
    pixmap = blank_pixmap(geometry.width, height, ratio)
    radius = geometry.middle**2 / (2 * geometry.rail_rise(0))
    band, widest = 0.048 * unit, 1.8 * geometry.reach
    headline, *others = lines
    title, title_font = headline.upper(), print_font(0.052 * min(unit, geometry.unit))
    text, font = _rules_line(others, 0.03 * unit, widest - band)
    length = min(widest, max(QFontMetricsF(font).horizontalAdvance(text) + band, 0.72 * widest))
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(geometry.middle, height - 1 - band - radius)
        _paint_arc_text(
            painter, title, title_font, radius - 0.015 * unit, 0.01 * min(unit, geometry.unit)
        )
        _paint_band(painter, radius, band, length / 2)
        baseline = radius + (band + QFontMetricsF(font).capHeight()) / 2
        _paint_arc_text(painter, text, font, baseline, 0)
    return pixmap


def _rules_line(rules: list[str], size: float, width: float) -> tuple[str, QFont]:
    """Return as many of the rules as can be read in `width`, and the font for them."""
    parts = list(rules)
    while True:
        text = "  ·  ".join(parts)
        natural = QFontMetricsF(print_font(size)).horizontalAdvance(text)
        fitting = int(size * min(1, width / natural))
        if fitting >= _SMALLEST_TEXT or len(parts) == 1:
            return text, print_font(fitting)
        parts.pop()


def _paint_arc_text(
    painter: QPainter, text: str, font: QFont, radius: float, tracking: float
) -> None:
    """Centre `text` on the bottom of a circle around (0, 0)."""
    metrics = QFontMetricsF(font)
    advances = [metrics.horizontalAdvance(letter) + tracking for letter in text]
    along = -sum(advances) / 2
    for letter, advance in zip(text, advances, strict=True):
        glyph = QPainterPath()
        glyph.addText(QPointF(-advance / 2, radius), font, letter)
        painter.save()
        painter.rotate(-math.degrees((along + advance / 2) / radius))
        painter.fillPath(glyph, faded(GOLD, 240))
        painter.restore()
        along += advance


def _paint_band(painter: QPainter, radius: float, height: float, half_length: float) -> None:
    """Paint two arcs, closed by round ends."""
    middle = radius + height / 2
    sweep = math.degrees(half_length / middle)
    circle = QRectF(-middle, -middle, 2 * middle, 2 * middle)
    spine = QPainterPath()
    spine.arcMoveTo(circle, 270 - sweep)
    spine.arcTo(circle, 270 - sweep, 2 * sweep)
    pen = QPen(faded(GOLD, 170), height)
    pen.setCapStyle(Qt.PenCapStyle.RoundCap)
    painter.strokePath(spine, pen)
    painter.save()
    painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Source)
    pen.setColor(QColor(0, 0, 0, 70))
    pen.setWidthF(height - 2 * max(1, 0.04 * height))
    painter.strokePath(spine, pen)
    painter.restore()
