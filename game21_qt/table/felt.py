"""Paints the cloth and the rail."""

import math
import random
from collections.abc import Callable
from functools import cache, lru_cache
from itertools import pairwise

from PySide6.QtCore import QPointF, QRect, QSize, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QImage,
    QLinearGradient,
    QPainter,
    QPen,
    QPixmap,
    QRadialGradient,
    QTransform,
)

from game21_qt.table.geometry import TableGeometry
from game21_qt.table.style import FELTS, GOLD, RAILS, Look, Rail, faded

_GRAIN_SIZE = 192
_SEGMENTS = 32  # The rail's curve is drawn as this many straight pieces.
_TRIM = 0.13  # The share of the rail's depth that is trim, between the cloth and the armrest.
_SHADOW = 0.16  # How far its shadow falls on the cloth, as a share of the same.


@lru_cache(maxsize=1)
def paint_felt(geometry: TableGeometry, look: Look, ratio: float) -> QPixmap:
    """Return the whole background of a table."""
    return paint_table(QSize(*geometry), look, ratio, geometry.rail, geometry.rail_rise)


def paint_table(
    size: QSize, look: Look, ratio: float, rail: float, rail_rise: Callable[[float], float]
) -> QPixmap:
    """Return cloth that ends at `rail` in the middle, and `rail_rise(x)` higher elsewhere."""
    image = QImage(size * ratio, QImage.Format.Format_RGB32)
    across = sorted({image.width() * step // _SEGMENTS for step in range(_SEGMENTS + 1)})
    edge = [QPointF(x, ratio * (rail - rail_rise(x / ratio))) for x in across]
    with QPainter(image) as painter:  # In device pixels, so that the grain is fine at any scale.
        cloth = QRect(0, 0, image.width(), math.ceil(ratio * rail) + 2)
        painter.fillRect(cloth, _light(image.size(), look.felt))
        _paint_rail(painter, edge, image.height(), RAILS[look.rail])
        painter.fillRect(image.rect(), QBrush(_grain()))
    image.setDevicePixelRatio(ratio)
    return QPixmap.fromImage(image)


def _light(size: QSize, felt: str) -> QBrush:
    centre, edge = (QColor(name) for name in FELTS[felt])
    glow = QRadialGradient(0, 0, 1)
    for stop in (0, 0.2, 0.4, 0.6, 0.8, 1):
        glow.setColorAt(stop, _blend(centre, edge, stop**1.7))
    brush = QBrush(glow)
    stretch = QTransform.fromTranslate(size.width() / 2, 0.45 * size.height())
    brush.setTransform(stretch.scale(0.68 * size.width(), 0.85 * size.height()))
    return brush


@cache
def _grain() -> QImage:
    noise = random.Random(21).randbytes(_GRAIN_SIZE * _GRAIN_SIZE)
    image = QImage(noise, _GRAIN_SIZE, _GRAIN_SIZE, _GRAIN_SIZE, QImage.Format.Format_Indexed8)
    dark = [(shade // 8) << 24 for shade in range(128)]
    light = [(shade // 18) << 24 | 0xFFFFFF for shade in range(128)]
    image.setColorTable(dark + light)
    return image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)


def _paint_rail(painter: QPainter, edge: list[QPointF], bottom: int, rail: Rail) -> None:
    depth = max(8.0, bottom - edge[0].y())
    brush = QBrush(_cross_section(rail, depth))
    for left, right in pairwise(edge):
        slope = (right.y() - left.y()) / (right.x() - left.x())
        brush.setTransform(QTransform(1, slope, 0, 1, left.x(), left.y()))
        top = math.floor(min(left.y(), right.y()) - _SHADOW * depth)
        painter.fillRect(round(left.x()), top, round(right.x() - left.x()), bottom - top, brush)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    if rail.is_wood:
        _paint_wood_grain(painter, edge, depth)
    else:
        thread = QPen(faded(GOLD, 70), max(0.8, 0.011 * depth), c=Qt.PenCapStyle.FlatCap)
        thread.setDashPattern([5, 3])
        painter.setPen(thread)
        painter.drawPolyline([point + QPointF(0, (_TRIM + 0.075) * depth) for point in edge])
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)


def _cross_section(rail: Rail, depth: float) -> QLinearGradient:
    """Return the rail's colours, from its shadow on the cloth down to its outer edge."""
    body, trim, brass = QColor(rail.body), QColor(rail.trim), QColor("#e2c27a")
    bead, seam = max(1.0, 0.014 * depth), _TRIM * depth
    stops = (  # In pixels below the edge of the cloth.
        (-_SHADOW * depth, QColor(0, 0, 0, 0)),
        (-0.4 * _SHADOW * depth, QColor(0, 0, 0, 28)),
        (-bead, QColor(0, 0, 0, 105)),
        (0, brass.darker(150)),
        (0.7 * bead, brass),
        (1.9 * bead, trim.darker(170)),
        (max(2 * bead, 0.5 * seam), trim),
        (max(2.1 * bead, 0.85 * seam), trim.darker(150)),
        (max(2.2 * bead, seam), body.darker(600)),
        (0.19 * depth + bead, body.darker(175)),
        (0.28 * depth + bead, body.darker(112)),
        (0.36 * depth + bead, body),
        (0.46 * depth + bead, body.darker(110)),
        (0.7 * depth, body.darker(155)),
        (0.9 * depth, body.darker(240)),
        (depth, body.darker(400)),
    )
    top = stops[0][0]
    gradient = QLinearGradient(0, top, 0, depth)
    for y, colour in stops:
        gradient.setColorAt((y - top) / (depth - top), colour)
    return gradient


def _paint_wood_grain(painter: QPainter, edge: list[QPointF], depth: float) -> None:
    rng, lines = random.Random(21), min(22, round(depth / 3))
    for line in range(lines):
        y = depth * (0.2 + 0.78 * (line + rng.random()) / lines)
        phase, rate = rng.uniform(0, math.tau), rng.uniform(0.15, 0.5)
        painter.setPen(QPen(QColor(14, 5, 0, rng.randrange(18, 60)), 1))
        waves = (0.025 * depth * math.sin(phase + rate * step) for step in range(len(edge)))
        painter.drawPolyline(
            [point + QPointF(0, y + wave) for point, wave in zip(edge, waves, strict=True)]
        )


def _blend(one: QColor, other: QColor, share: float) -> QColor:
    return QColor(
        round(one.red() + (other.red() - one.red()) * share),
        round(one.green() + (other.green() - one.green()) * share),
        round(one.blue() + (other.blue() - one.blue()) * share),
    )
