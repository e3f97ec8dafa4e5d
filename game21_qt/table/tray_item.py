"""The discard tray: a clear holder whose stack is as high as its count.

x runs across the tray and y to the back, both from its middle, and z up from its floor.
"""

import math

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from game21_qt.cards.card import PACK
from game21_qt.table.art.suits import pip_path
from game21_qt.table.card_box_item import CARD_LENGTH, CARD_WIDTH, CardBoxItem
from game21_qt.table.motion import Pose
from game21_qt.table.projection import (
    FORESHORTENING,
    Projection,
    fill,
    gradient,
    on_plane,
    paint_soft_shadow,
    stroke,
)

_TURN = 17  # Degrees.
_VIEW = Projection(_TURN)
_X, _Y = CARD_LENGTH / 2, CARD_WIDTH / 2
_INNER, _OUTER, _REAR = _X + 2, _X + 9, _Y + 9
_BASE = QRectF(-_OUTER, -_Y - 9, 2 * _OUTER, 2 * _Y + 18)
_FELT = -13
_SHADOW, _SHADOW_Z = 9, _FELT - 3
_HEADROOM = 12  # Of the walls over a full stack.


class TrayItem(CardBoxItem):
    """An acrylic tray with a back, two sides and an open front."""

    def set_count(self, count: int) -> None:
        """Set how many cards it holds."""
        if count != self.count:
            self.count = count
            self._invalidate()

    @property
    def top(self) -> Pose:
        """The pose of the top card."""
        pose = self._card_pose(_VIEW(0, 0, self._full_height * self._share), _TURN - 90)
        return pose._replace(foreshortening=FORESHORTENING)

    def level(self, count: float) -> QPointF:
        """Return the point in the scene, on the tray's left edge, that `count` cards reach."""
        corner = _VIEW(-_X, -_Y, self._full_height * count / self._capacity)
        return self._in_scene(QPointF(_VIEW(-_OUTER, _BASE.top(), 0).x(), corner.y()))

    @property
    def _full_height(self) -> float:
        """The height of a full stack. Even a single deck's is enough to judge."""
        return 72 + 27 * self._capacity / len(PACK)

    @property
    def _wall_height(self) -> float:
        return self._full_height + _HEADROOM

    def _extent(self) -> QRectF:
        shadow = _BASE.adjusted(-_SHADOW, -_SHADOW, _SHADOW, _SHADOW)
        extent = _VIEW.level(shadow, _SHADOW_Z).boundingRect()
        extent.setTop(_VIEW(-_OUTER, _REAR, self._wall_height).y() - 2)
        return extent

    def _paint_whole(self, painter: QPainter) -> None:
        self._prepare(self._paint_full_stack, self._paint_bottom_card)
        self._draw_part(painter, self._paint_behind)
        if self.count:
            # On a whole pixel, so that the top card is not resampled.
            rise = -_VIEW(0, 0, self._full_height * self._share).y()
            rise = max(1, round(rise / self._pixel)) * self._pixel
            foot = _card_edge(0)
            sides = QPolygonF(foot + [point - QPointF(0, rise + 1) for point in foot[::-1]])
            fill(painter, sides, self._part_brush(self._paint_full_stack))
            self._draw_part(painter, self._paint_bottom_card, -rise)
        self._draw_part(painter, self._paint_near_wall)

    def _paint_behind(self, painter: QPainter) -> None:
        with on_plane(painter, _VIEW.plane((0, 0, _SHADOW_Z), (1, 0, 0), (0, 1, 0))):
            paint_soft_shadow(painter, _BASE, _SHADOW)
        _paint_base(painter)
        height = self._wall_height
        with on_plane(painter, _VIEW.plane((0, _REAR - 7, 0), (1, 0, 0), (0, 0, 1))):
            _paint_pane(painter, QPolygonF(QRectF(-_INNER, 0, 2 * _INNER, height)))
        rim = _VIEW.level(QRectF(-_INNER, _REAR - 7, 2 * _INNER, 7), height)
        self._paint_polished(painter, rim)
        self._paint_side(painter, -_OUTER, -_INNER)

    def _paint_near_wall(self, painter: QPainter) -> None:
        self._paint_side(painter, _INNER, _OUTER)

    def _paint_side(self, painter: QPainter, left: float, right: float) -> None:
        """Paint a side wall, whose front corner is rounded off."""
        height, front, radius = self._wall_height, _BASE.top() + 4, 34
        corner = [
            (front + radius * (1 - math.cos(angle)), height - radius * (1 - math.sin(angle)))
            for angle in (step * math.pi / 20 for step in range(11))
        ]
        profile = [(front, 0), *corner, (_REAR, height)]
        with on_plane(painter, _VIEW.plane((right, 0, 0), (0, 1, 0), (0, 0, 1))):
            _paint_pane(painter, QPolygonF([QPointF(*point) for point in [*profile, (_REAR, 0)]]))
        seam = [_VIEW(right, _REAR, height), _VIEW(right, _REAR, 0), _VIEW(right, front, 0)]
        stroke(painter, seam, "#70ffffff", max(1, self._pixel))
        edge = [(left, *point) for point in profile] + [(right, *point) for point in profile[::-1]]
        self._paint_polished(painter, _VIEW.polygon(*edge, edge[0]))

    def _paint_polished(self, painter: QPainter, edge: QPolygonF) -> None:
        """Paint a cut edge, which catches more light than a face does."""
        bounds = edge.boundingRect()
        light = ((0, "#70e6f6ff"), (0.2, "#c0ffffff"), (0.5, "#48d0ecf5"), (1, "#80e6f6ff"))
        fill(painter, edge, gradient(bounds.topLeft(), bounds.bottomRight(), *light))
        stroke(painter, edge.toList(), "#90ffffff", max(0.9, 0.7 * self._pixel))

    def _paint_full_stack(self, painter: QPainter) -> None:
        foot, height = _card_edge(0), self._full_height
        left, right = foot[0].x(), foot[-1].x()
        corner = (_VIEW(_X, -_Y, 0).x() - left) / (right - left)
        paper = gradient(
            QPointF(left, 0),
            QPointF(right, 0),
            (0, "#c4bba6"),
            (0.08, "#f3eee0"),
            (corner - 0.04, "#faf5e8"),
            (corner + 0.03, "#b9b09b"),
            (1, "#a0977f"),
        )
        fill(painter, QPolygonF(foot + _card_edge(height + _HEADROOM)[::-1]), paper)
        for z, shade in self._card_edges(height):
            stroke(painter, _card_edge(z), shade, 0.8 * self._pixel)

    def _paint_bottom_card(self, painter: QPainter) -> None:
        with on_plane(painter, _VIEW.plane((0, 0, 0), (0, 1, 0), (1, 0, 0))):
            self._paint_card_back(painter)


def _card_edge(z: float) -> list[QPointF]:
    """Return the front and right edges of the card at the height `z`, with its round corners."""
    plan = [(-_X, -_Y + 7), (-_X + 2, -_Y + 2), (-_X + 7, -_Y), (_X - 7, -_Y), (_X - 2, -_Y + 2)]
    plan += [(_X, -_Y + 7), (_X, _Y - 7)]
    return [_VIEW(x, y, z) for x, y in plan]


def _paint_base(painter: QPainter) -> None:
    """Paint a slab of wood with a brass edge and a spade, to match the shoe."""
    front, right = _BASE.top(), _BASE.right()
    edge = [(-right, front), (right, front), (right, _REAR)]
    upper, lower = ([_VIEW(x, y, z) for x, y in edge] for z in (0, _FELT))
    fill(painter, QPolygonF(upper + lower[::-1]), "#2c1308")
    wood = gradient(upper[0], upper[1], (0, "#4a220f"), (0.4, "#74391a"), (1, "#4a220f"))
    fill(painter, QPolygonF(upper[:2] + lower[1::-1]), wood)
    with on_plane(painter, _VIEW.plane((0, 0, 0), (1, 0, 0), (0, -1, 0))):
        painter.fillRect(
            _BASE, gradient(_BASE.topLeft(), _BASE.bottomRight(), (0, "#120d0c"), (1, "#332a27"))
        )
        brass = gradient(
            QPointF(-60, -40), QPointF(60, 40), (0, "#a87c2e"), (0.45, "#f0d48a"), (1, "#8d6522")
        )
        painter.setPen(QPen(brass, 1.8))
        painter.setBrush(QColor(0, 0, 0, 0))
        painter.drawRoundedRect(QRectF(-_X + 9, -_Y + 9, 2 * _X - 18, 2 * _Y - 18), 6, 6)
        painter.fillPath(pip_path("spades", 0, 0, 50), brass)
    trim = gradient(upper[0], upper[2], (0, "#a87c2e"), (0.35, "#fbe9ae"), (1, "#8d6522"))
    stroke(painter, upper, trim, 2.4)


def _paint_pane(painter: QPainter, pane: QPolygonF) -> None:
    """Paint a sheet of acrylic: a faint tint, crossed by two streaks of light."""
    bounds = pane.boundingRect()
    start = bounds.bottomLeft()  # The pane's y runs up, so this is its top.
    end = start + QPointF(0.5, -0.5) * (bounds.width() + bounds.height())
    streaks = [(0.26, "#22e6f6ff"), (0.27, "#48ffffff"), (0.38, "#34ffffff"), (0.39, "#1ce6f6ff")]
    streaks += [
        (0.43, "#1ce6f6ff"),
        (0.435, "#38ffffff"),
        (0.46, "#34ffffff"),
        (0.465, "#18e6f6ff"),
    ]
    fill(painter, pane, gradient(start, end, (0, "#34e6f6ff"), *streaks, (1, "#20e6f6ff")))
