"""Paints the cloth and the rail."""

import random
from functools import cache, lru_cache
from itertools import pairwise

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QImage,
    QPainter,
    QPainterPath,
    QPen,
    QPixmap,
    QRadialGradient,
    QTransform,
)

from game21_qt.table.geometry import TableGeometry
from game21_qt.table.style import FELTS, GOLD, faded

_GRAIN_SIZE = 192
# The rail in cross-section: a depth below the felt's edge, in units, and the colour there.
_RAIL = (
    (0.0, "#8a6a2c"),
    (0.0015, "#e2c27a"),
    (0.003, "#3a1e0d"),
    (0.008, "#74431f"),
    (0.017, "#4d2912"),
    (0.02, "#0a0605"),
    (0.032, "#2b1c17"),
    (0.05, "#48332b"),
    (0.066, "#33221c"),
    (0.105, "#1a100d"),
    (0.125, "#070404"),
    (0.15, "#0d0b0c"),
)


@lru_cache(maxsize=1)
def paint_felt(geometry: TableGeometry, colour: str, ratio: float) -> QPixmap:
    """Return the whole background, in one of the `FELTS`."""
    image = QImage(
        round(geometry.width * ratio), round(geometry.height * ratio), QImage.Format.Format_RGB32
    )
    image.setDevicePixelRatio(ratio)
    with QPainter(image) as painter:
        whole = QRectF(0, 0, geometry.width + 1, geometry.height + 1)
        painter.fillRect(whole, _light(geometry, colour))
        grain = QBrush(_grain())
        grain.setTransform(QTransform.fromScale(1 / ratio, 1 / ratio))
        painter.fillRect(whole, grain)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        _paint_rail(painter, geometry)
    return QPixmap.fromImage(image)


def _light(geometry: TableGeometry, colour: str) -> QBrush:
    centre, edge = (QColor(name) for name in FELTS[colour])
    glow = QRadialGradient(0, 0, 1)
    for stop in (0, 0.2, 0.4, 0.6, 0.8, 1):
        glow.setColorAt(stop, _blend(centre, edge, stop**1.7))
    brush = QBrush(glow)
    stretch = QTransform.fromTranslate(geometry.middle, 0.45 * geometry.height)
    brush.setTransform(stretch.scale(0.68 * geometry.width, 0.85 * geometry.height))
    return brush


@cache
def _grain() -> QImage:
    noise = random.Random(21).randbytes(_GRAIN_SIZE * _GRAIN_SIZE)
    image = QImage(noise, _GRAIN_SIZE, _GRAIN_SIZE, _GRAIN_SIZE, QImage.Format.Format_Indexed8)
    dark = [(shade // 8) << 24 for shade in range(128)]
    light = [(shade // 18) << 24 | 0xFFFFFF for shade in range(128)]
    image.setColorTable(dark + light)
    return image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)


def _paint_rail(painter: QPainter, geometry: TableGeometry) -> None:
    rise = geometry.rail_rise(0)
    edge = QPainterPath()
    edge.moveTo(-1, geometry.rail - rise)
    edge.quadTo(geometry.middle, geometry.rail + rise, geometry.width + 1, geometry.rail - rise)
    beyond = QPainterPath(edge)
    beyond.lineTo(geometry.width + 1, geometry.height + geometry.unit)
    beyond.lineTo(-1, geometry.height + geometry.unit)

    def fill_from(depth: float, colour: QColor) -> None:
        painter.fillPath(beyond.translated(0, depth * geometry.unit), colour)

    for step in range(6):
        fill_from(-0.003 * (step + 1), QColor(0, 0, 0, 13))
    for (top, upper), (bottom, lower) in pairwise(_RAIL):
        steps = max(1, round((bottom - top) / 0.003))
        for step in range(steps):
            share = step / steps
            fill_from(top + (bottom - top) * share, _blend(QColor(upper), QColor(lower), share))
    stitches = QPen(faded(GOLD, 60), max(1, 0.0014 * geometry.unit), Qt.PenStyle.DashLine)
    painter.strokePath(edge.translated(0, 0.031 * geometry.unit), stitches)


def _blend(one: QColor, other: QColor, share: float) -> QColor:
    return QColor(
        round(one.red() + (other.red() - one.red()) * share),
        round(one.green() + (other.green() - one.green()) * share),
        round(one.blue() + (other.blue() - one.blue()) * share),
    )
