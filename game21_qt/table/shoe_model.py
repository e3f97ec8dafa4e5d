"""The shape of a dealing shoe, and the painting of its wood, brass and roller.

x runs across the shoe from its middle, y back from the mouth, and z up from its floor.
"""

import math
from random import Random

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPen,
    QPolygonF,
    QTransform,
)

from game21_qt.table.art.suits import pip_path
from game21_qt.table.card_box_item import CARD_LENGTH
from game21_qt.table.projection import (
    FORESHORTENING,
    Point3,
    Projection,
    fill,
    gradient,
    on_plane,
    paint_soft_shadow,
    stroke,
)

# The cards lean back just so far that they face the eye, and look like any other card, turned.
_TURN = math.radians(30)
_ACROSS = QPointF(math.cos(_TURN), math.sin(_TURN) * FORESHORTENING)
VIEW = Projection(math.degrees(_TURN), stretch=1 / math.hypot(_ACROSS.x(), _ACROSS.y()))
_LEAN = math.atan2(
    QPointF.dotProduct(VIEW(0, 1, 0), _ACROSS), -QPointF.dotProduct(VIEW(0, 0, 1), _ACROSS)
)
_RUN, _RISE = math.cos(_LEAN), math.sin(_LEAN)
CARD_ANGLE = math.degrees(math.atan2(_ACROSS.y(), _ACROSS.x())) - 90

HALF = CARD_LENGTH / 2
LONGEST_BLOCK = 180
_INNER, _OUTER = HALF + 2, HALF + 12
_LIP, _BACK, _FELT = -40, 318, -13
_PLATE_TOP = 103  # Up the slope.
_PLATE = -5  # The y of its foot.
_WALL_BACK = 34  # The walls' height at the back.
_SHADOW = 13
_FOOTPRINT = QRectF(-_OUTER, _LIP, 2 * _OUTER, _BACK - _LIP)
_SHADOW_Z = _FELT - 3
_ROLLER_RADIUS = 15


def on_slope(x: float, y: float, up: float) -> Point3:
    """Return the point that is `up` the face of a card whose foot is at `y`."""
    return x, y + up * _RUN, up * _RISE


def slope_plane(y: float) -> QTransform:
    """Return the plane of a card whose foot is at `y`. Its own y is negative, up the slope."""
    return VIEW.plane((0, y, 0), (1, 0, 0), (0, -_RUN, -_RISE))


def _wall_profile() -> list[QPointF]:
    """Return the (y, z) of a wall's upper edge, from the lip to the back."""
    _, peak_y, peak_z = on_slope(0, _PLATE - 5, _PLATE_TOP + 3)
    path = QPainterPath(QPointF(_LIP, _FELT + 5))
    path.lineTo(_PLATE - 14, 1)
    path.quadTo(_PLATE - 6, 3.5, *on_slope(0, _PLATE - 5, 10)[1:])
    path.lineTo(peak_y - 6 * _RUN, peak_z - 6 * _RISE)
    path.cubicTo(peak_y + 2, peak_z + 2, peak_y + 12, peak_z + 2, peak_y + 20, peak_z - 7)
    path.cubicTo(peak_y + 48, 42, peak_y + 70, 42, _BACK, _WALL_BACK)
    fine = path.toSubpathPolygons(QTransform.fromScale(20, 20))[0]
    return [point / 20 for point in fine.toList()]


def extent() -> QRectF:
    """Return the bounds of a full shoe and its shadow."""
    reach = 0.8 * _SHADOW  # The shadow's corners are round.
    bounds = VIEW.level(_FOOTPRINT.adjusted(-reach, -reach, reach, reach), _SHADOW_Z).boundingRect()
    bounds.setTop(VIEW(-HALF, *_axle(LONGEST_BLOCK)).y() - 1.5 * _ROLLER_RADIUS)
    return bounds


def _axle(y: float) -> tuple[float, float]:
    """Return the roller's (y, z) when the last card's foot is at `y`."""
    return y + 113, 52


def _brass(start: QPointF, end: QPointF) -> QLinearGradient:
    stops = ((0, "#a87c2e"), (0.22, "#fbe9ae"), (0.45, "#cfa24a"), (0.7, "#f0d48a"), (1, "#8d6522"))
    return gradient(start, end, *stops)


def paint_body(painter: QPainter) -> None:
    """Paint all that lies behind the cards: the shadow, the floor, the lip and the far walls."""
    with on_plane(painter, VIEW.plane((0, 0, _SHADOW_Z), (1, 0, 0), (0, 1, 0))):
        paint_soft_shadow(painter, _FOOTPRINT, _SHADOW)
    fill(painter, VIEW.level(_FOOTPRINT, _FELT), "#140905")
    floor = QRectF(-_OUTER, _PLATE - 14, 2 * _OUTER, _BACK - _PLATE + 14)
    lining = gradient(VIEW(-HALF, 150, 0), VIEW(HALF, 150, 0), (0, "#0b0706"), (1, "#33231d"))
    fill(painter, VIEW.level(floor, 0), lining)
    for x in (-38, 38):
        stroke(painter, VIEW.polygon((x, 0, 0), (x, _BACK, 0)).toList(), "#8a6a2c", 2.5)
    _paint_lip(painter)
    _paint_wall(painter, -_OUTER, -_INNER, ("#3d1c0e", "#1c0c06"))
    y, z = _BACK - 9, _WALL_BACK
    inside = VIEW.polygon((-_INNER, y, 0), (_INNER, y, 0), (_INNER, y, z), (-_INNER, y, z))
    fill(painter, inside, gradient(VIEW(0, y, z), VIEW(0, y, 0), (0, "#45210f"), (1, "#1c0c06")))
    fill(painter, VIEW.level(QRectF(-_INNER, y, 2 * _INNER, 9), z), "#7a4020")
    rim = VIEW.polygon((-_INNER, y + 4.5, z), (_INNER, y + 4.5, z)).toList()
    stroke(painter, rim, _brass(*rim), 2.4)


def _paint_lip(painter: QPainter) -> None:
    """Paint the brass ramp down which a card leaves."""
    low, high = (_LIP, _FELT + 4), (_PLATE - 14, 0)
    ramp = VIEW.polygon((-_OUTER, *low), (_OUTER, *low), (_OUTER, *high), (-_OUTER, *high))
    edge = ramp.toList()[:2]
    front = QPolygonF([*edge, VIEW(_OUTER, _LIP, _FELT), VIEW(-_OUTER, _LIP, _FELT)])
    fill(painter, front, "#5e4215")
    fill(painter, ramp, _brass(*edge))
    stroke(painter, edge, "#b0fff3c8", 1.2)
    apron = VIEW.level(QRectF(-_OUTER, _PLATE - 14, 2 * _OUTER, 20), 0)
    fill(painter, apron, _brass(*edge))
    fill(painter, apron, "#60201000")


def _paint_wall(painter: QPainter, left: float, right: float, wood: tuple[str, str]) -> None:
    """Paint a side wall: its upper edge with a brass inlay, and the face that is toward us."""
    profile = _wall_profile()

    def edge(x: float) -> list[QPointF]:
        return [VIEW(x, point.x(), point.y()) for point in profile]

    ends = edge(right)[0], edge(right)[-1]
    nose = [
        (left, _LIP, _FELT),
        (right, _LIP, _FELT),
        (right, _LIP, _FELT + 6),
        (left, _LIP, _FELT + 6),
    ]
    fill(painter, VIEW.polygon(*nose), "#35180b")
    sheen = gradient(*ends, (0, "#63301a"), (0.42, "#9a5429"), (0.6, "#5e2d16"), (1, "#854622"))
    fill(painter, QPolygonF(edge(left) + edge(right)[::-1]), sheen)
    foot = _FELT if right > 0 else 0
    face = QPolygonF([*profile, QPointF(_BACK, foot), QPointF(_LIP if foot else _PLATE - 14, foot)])
    with on_plane(painter, VIEW.plane((right, 0, 0), (0, 1, 0), (0, 0, 1))):
        fill(painter, face, gradient(QPointF(0, 75), QPointF(0, _FELT), (0, wood[0]), (1, wood[1])))
        _paint_grain(painter, face)
    stroke(painter, edge(left), "#90200c04", 1)
    stroke(painter, edge(right), "#80d99a62", 1.2)
    stroke(painter, edge((left + right) / 2), _brass(*ends), 2.6)


def _paint_grain(painter: QPainter, face: QPolygonF) -> None:
    """Streak `face` along its length, as polished wood."""
    rng = Random(21)
    stops = [
        (
            step / 46,
            f"#{rng.randrange(70):02x}120400" if step % 2 else f"#{rng.randrange(26):02x}ffb070",
        )
        for step in range(47)
    ]
    fill(painter, face, gradient(QPointF(0, -30), QPointF(-7, 85), *stops))


def paint_near_wall(painter: QPainter) -> None:
    """Paint the wall that is in front of the cards, with its brass band and emblem."""
    _paint_wall(painter, _INNER, _OUTER, ("#7d3d1c", "#3a190b"))
    with on_plane(painter, VIEW.plane((_OUTER, 0, 0), (0, 1, 0), (0, 0, -1))):
        band = QRectF(_LIP, -_FELT - 5, _BACK - _LIP, 4.5)
        painter.fillRect(band, _brass(band.topLeft(), band.topRight()))
        brass = _brass(QPointF(60, -50), QPointF(115, -5))
        painter.setPen(QPen(QBrush(brass), 2))
        painter.setBrush(QColor(20, 8, 3, 130))
        painter.drawEllipse(QPointF(80, -26), 24, 21)
        painter.fillPath(pip_path("spades", 80, -26, 27), brass)
        stroke(painter, [QPointF(114, -19), QPointF(_BACK - 22, -12)], "#c9a24f", 1.6)
        stroke(painter, [QPointF(22, -12), QPointF(48, -17)], "#c9a24f", 1.6)


def paint_face_plate(painter: QPainter) -> None:
    """Paint the plate that holds the cards back, with the slot for the dealer's finger."""
    half, top, foot, slot = _INNER, -_PLATE_TOP, -7, 42
    opening = QPainterPath(QPointF(-half, foot))
    opening.lineTo(-slot - 12, foot)
    opening.quadTo(-slot, foot, -slot, foot - 12)
    opening.lineTo(-slot, -46)
    opening.arcTo(QRectF(-slot, -46 - slot, 2 * slot, 2 * slot), 180, -180)
    opening.lineTo(slot, foot - 12)
    opening.quadTo(slot, foot, slot + 12, foot)
    opening.lineTo(half, foot)
    plate = QPainterPath(opening)
    plate.lineTo(half, top)
    plate.lineTo(-half, top)
    plate.closeSubpath()
    corners = QPointF(-half, top), QPointF(half, foot)
    brass = _brass(*corners)
    with on_plane(painter, slope_plane(_PLATE)):
        painter.setClipRect(QRectF(-half, top - 3, 2 * half, _PLATE_TOP + 12))
        for width in (5, 8, 11):
            painter.strokePath(opening.translated(0.5, 2), QPen(QColor(0, 0, 0, 34), width))
        painter.setClipping(False)
        lacquer = (
            (0, "#4a4441"),
            (0.3, "#25201f"),
            (0.305, "#141010"),
            (0.8, "#0d0a0a"),
            (1, "#262020"),
        )
        painter.fillPath(plate, gradient(*corners, *lacquer))
        flat = Qt.PenCapStyle.FlatCap
        painter.strokePath(opening, QPen(QBrush(brass), 3.6, Qt.PenStyle.SolidLine, flat))
        painter.fillRect(
            QRectF(-half, top - 1, 2 * half, 6), _brass(corners[0], QPointF(half, top))
        )
        for x in (-half + 14, half - 14):
            for y in (top + 18, foot - 14):
                painter.setPen(QPen(QColor("#5e4215"), 0.8))
                painter.setBrush(_brass(QPointF(x - 4, y - 4), QPointF(x + 4, y + 4)))
                painter.drawEllipse(QPointF(x, y), 3.4, 3.4)


def paint_roller(painter: QPainter, y: float) -> None:
    """Paint the wedge that presses on the last card, whose foot is at `y`, and its roller."""
    half, radius = HALF - 7, _ROLLER_RADIUS
    _, ridge, height = on_slope(0, y, 97)
    tail, axle_z = _axle(y)

    def face(near: tuple[float, float], far: tuple[float, float]) -> QPolygonF:
        return VIEW.polygon((-half, *near), (half, *near), (half, *far), (-half, *far))

    side = [(y, 0), (ridge, height), (ridge + 16, height), (tail + 12, axle_z - 6), (tail + 12, 0)]
    sides = VIEW(-half, ridge, height), VIEW(half, ridge, height)
    fill(painter, face(side[2], side[3]), "#0d0a0a")
    bar = QLineF(VIEW(-half + 5, tail, axle_z), VIEW(half - 5, tail, axle_z))
    with on_plane(painter, QTransform.fromTranslate(bar.x1(), bar.y1()).rotate(-bar.angle())):
        shine = ((0, "#7d5a1e"), (0.25, "#fff3c8"), (0.45, "#dcb258"), (0.9, "#4a3210"))
        painter.setBrush(gradient(QPointF(0, -radius), QPointF(0, radius), *shine))
        painter.drawRoundedRect(QRectF(-6, -radius, bar.length() + 12, 2 * radius), 6, radius)
        for colour, size in (("#8d6522", 1), ("#e6c675", 0.72), ("#2a1c08", 0.3)):
            painter.setBrush(QColor(colour))
            painter.drawEllipse(QPointF(bar.length(), 0), 6 * size, radius * size)
    fill(painter, VIEW.polygon(*[(half, *corner) for corner in side]), "#211b1a")
    fill(painter, face(side[0], side[1]), gradient(*sides, (0, "#1c1818"), (1, "#3b3533")))
    fill(painter, face(side[1], side[2]), gradient(*sides, (0, "#5e5651"), (1, "#2e2928")))
    stroke(painter, [VIEW(half, *corner) for corner in side[1:]], "#6b625c", 1.2)
