"""The base class of the shoe and the discard tray."""

import math
from collections.abc import Callable, Iterator
from random import Random

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QBrush, QPainter, QPixmap, QTransform
from PySide6.QtWidgets import QGraphicsObject, QStyleOptionGraphicsItem, QWidget

from game21_qt.table.card_images import CardImages, blank_pixmap
from game21_qt.table.device_pixels import draw_aligned
from game21_qt.table.motion import Pose

CARD_WIDTH, CARD_LENGTH = 100, 140  # These set the unit in which the models are measured.


class CardBoxItem(QGraphicsObject):
    """A box of face-down cards. Its parts are cached, so a new count only puts them together."""

    def __init__(self) -> None:
        super().__init__()
        self.count = 0
        self._capacity = 1
        self._box = QRectF()
        self._images: CardImages | None = None
        self._to_box = QTransform()  # From the projected model.
        self._parts: dict[str, QPixmap] = {}
        self._picture: QPixmap | None = None

    def place(self, images: CardImages, box: QRectF, capacity: int) -> None:
        """Stand as large as fits on the bottom of `box`, with room for `capacity` cards."""
        if (images, box, capacity) == (self._images, self._box, self._capacity):
            return
        self.prepareGeometryChange()
        self._images, self._box, self._capacity = images, QRectF(box), capacity
        self.setPos(box.topLeft())
        extent = self._extent()
        room = self.boundingRect().adjusted(1, 1, -1, -1)  # Aligning moves it by part of a pixel.
        scale = max(0.01, min(room.width() / extent.width(), room.height() / extent.height()))
        self._to_box = QTransform.fromTranslate(room.center().x(), room.bottom())
        self._to_box.scale(scale, scale).translate(-extent.center().x(), -extent.bottom())
        self._parts.clear()
        self._invalidate()

    def boundingRect(self) -> QRectF:
        return QRectF(QPointF(), self._box.size())

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        if self._box.isEmpty():
            return
        if self._picture is None:
            self._picture = self._render(self._paint_whole)
        draw_aligned(painter, QPointF(), self._picture)

    def _extent(self) -> QRectF:
        """Hook: return the bounds of the projected model when full, with its shadow."""
        raise NotImplementedError

    def _paint_whole(self, painter: QPainter) -> None:
        """Hook: paint the model with its present count."""
        raise NotImplementedError

    def _invalidate(self) -> None:
        self._picture = None
        self.update()

    @property
    def _share(self) -> float:
        """How full it is, from 0 to 1."""
        return min(1, self.count / self._capacity)

    @property
    def _ratio(self) -> float:
        return self._images.ratio if self._images else 1

    @property
    def _pixel(self) -> float:
        """A device pixel, in the model's units."""
        return 1 / (self._to_box.m11() * self._ratio)

    def _in_scene(self, point: QPointF) -> QPointF:
        return self._to_box.map(point) + self._box.topLeft()

    def _card_pose(self, centre: QPointF, angle: float) -> Pose:
        point = self._in_scene(centre)
        return Pose(point.x(), point.y(), CARD_WIDTH * self._to_box.m11(), angle)

    def _render(self, paint: Callable[[QPainter], None]) -> QPixmap:
        pixmap = blank_pixmap(self._box.width(), self._box.height(), self._ratio)
        with QPainter(pixmap) as painter:
            painter.setRenderHints(
                QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
            )
            painter.setTransform(self._to_box)
            paint(painter)
        return pixmap

    def _part(self, paint: Callable[[QPainter], None]) -> QPixmap:
        """Return what the method `paint` draws, which must not depend on the count."""
        if paint.__name__ not in self._parts:
            self._parts[paint.__name__] = self._render(paint)
        return self._parts[paint.__name__]

    def _prepare(self, *parts: Callable[[QPainter], None]) -> None:
        """Render parts that an empty box does not show, so that no later count waits for them."""
        for paint in parts:
            self._part(paint)

    def _draw_part(
        self, painter: QPainter, paint: Callable[[QPainter], None], down: float = 0
    ) -> None:
        painter.resetTransform()
        draw_aligned(painter, QPointF(0, down * self._to_box.m11()), self._part(paint))
        painter.setTransform(self._to_box)

    def _part_brush(self, paint: Callable[[QPainter], None]) -> QBrush:
        """Return a brush that uncovers a part wherever it is used."""
        texture = self._part(paint)
        texture.setDevicePixelRatio(1)  # Qt would apply it after the brush's transform, not before.
        brush = QBrush(texture)
        to_pixels = self._to_box * QTransform.fromScale(self._ratio, self._ratio)
        brush.setTransform(to_pixels.inverted()[0])
        return brush

    def _paint_card_back(self, painter: QPainter) -> None:
        """Paint a card's back around (0, 0). It is drawn twice too large, to be sharp askew."""
        if self._images:
            width = math.ceil(2 * CARD_WIDTH / self._pixel)
            back = blank_pixmap(width, width * CARD_LENGTH / CARD_WIDTH, 1)
            with QPainter(back) as back_painter:
                self._images.art.paint_back(back_painter, QRectF(back.rect()))
            card = QRectF(-CARD_WIDTH / 2, -CARD_LENGTH / 2, CARD_WIDTH, CARD_LENGTH)
            painter.drawPixmap(card, back, QRectF(back.rect()))

    def _card_edges(self, depth: float) -> Iterator[tuple[float, str]]:
        """Yield the place and shade of the lines between cards, as many as the pixels can show."""
        thickness = depth / self._capacity
        step = math.ceil(2.2 * self._pixel / thickness)
        shades = Random(21)
        for card in range(step, self._capacity, step):
            yield card * thickness, f"#{shades.randrange(45, 105):02x}4a3820"
