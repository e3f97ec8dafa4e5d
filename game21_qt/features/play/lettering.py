"""Prints a table's rules on the felt, in a gold arc."""

import math

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPainterPath, QPen, QPixmap

from game21_qt.blackjack.rule_text import dealer_rule, headline, small_print
from game21_qt.blackjack.rules import Rules
from game21_qt.table.card_images import blank_pixmap
from game21_qt.table.style import GOLD, faded, print_font

# In the table's units. The picture's anchor is the point on the arc below the headline.
WIDTH, ABOVE, BELOW = 1.36, 0.17, 0.085
_RADIUS = 2.3


def paint_rules(rules: Rules, unit: float, ratio: float) -> QPixmap:
    """Return the lettering, on a transparent picture that is `WIDTH` units wide."""
    pixmap = blank_pixmap(WIDTH * unit, (ABOVE + BELOW) * unit, ratio)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(WIDTH * unit / 2, (ABOVE - _RADIUS) * unit)
        radius = _RADIUS * unit
        title, rule = headline(rules).upper(), dealer_rule(rules)
        _paint_arc_text(
            painter, title, print_font(0.05 * unit), radius - 0.018 * unit, 0.007 * unit, 225
        )
        _paint_band(painter, radius, 0.043 * unit, 0.46 * unit)
        _paint_arc_text(
            painter, rule, print_font(0.027 * unit), radius + 0.031 * unit, 0.002 * unit, 215
        )
        if options := "  ·  ".join(small_print(rules)):
            font = print_font(0.023 * unit, bold=False)
            squeeze = 1.25 * unit / QFontMetricsF(font).horizontalAdvance(options)
            font = print_font(0.023 * unit * min(1, squeeze), bold=False)
            _paint_arc_text(painter, options, font, radius + 0.072 * unit, 0, 215)
    return pixmap


def _paint_arc_text(
    painter: QPainter, text: str, font: QFont, radius: float, tracking: float, alpha: int
) -> None:
    """Centre `text` on the bottom of a circle around (0, 0)."""
    metrics = QFontMetricsF(font)
    advances = [metrics.horizontalAdvance(letter) + tracking for letter in text]
    along = -sum(advances) / 2
    colour = faded(GOLD, alpha)
    for letter, advance in zip(text, advances, strict=True):
        glyph = QPainterPath()
        glyph.addText(QPointF(-advance / 2, radius), font, letter)
        painter.save()
        painter.rotate(-math.degrees((along + advance / 2) / radius))
        painter.fillPath(glyph, colour)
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
    pen.setColor(QColor(0, 0, 0, 30))
    pen.setWidthF(height - 2 * max(1, 0.04 * height))
    painter.strokePath(spine, pen)
    painter.restore()
