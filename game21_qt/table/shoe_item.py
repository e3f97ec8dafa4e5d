"""The dealing shoe."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPixmap, QPolygonF
from PySide6.QtWidgets import QGraphicsItem, QGraphicsScene, QStyleOptionGraphicsItem, QWidget

from game21_qt.cards.card import PACK
from game21_qt.table import shoe_model
from game21_qt.table.card_box_item import CARD_WIDTH, CardBoxItem
from game21_qt.table.card_images import CardImages
from game21_qt.table.card_item import SLIDING_Z
from game21_qt.table.device_pixels import draw_aligned
from game21_qt.table.motion import Pose
from game21_qt.table.projection import fill, gradient, on_plane, stroke
from game21_qt.table.shoe_model import HALF, LONGEST_BLOCK, VIEW, on_slope, slope_plane

_CUT_CARD_TOP = CARD_WIDTH + 8  # It stands proud of the others, to be seen.


class _FrontItem(QGraphicsItem):
    """The face plate and the near wall. It is an item of its own so that a card can pass under."""

    def __init__(self) -> None:
        super().__init__()
        self._size, self._picture = QRectF(), QPixmap()
        self.setZValue(SLIDING_Z + 1)

    def set_picture(self, box: QRectF, picture: QPixmap) -> None:
        self.prepareGeometryChange()
        self._size, self._picture = QRectF(QPointF(), box.size()), picture
        self.setPos(box.topLeft())

    def boundingRect(self) -> QRectF:
        return self._size

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        draw_aligned(painter, QPointF(), self._picture)


class ShoeItem(CardBoxItem):
    """A shoe with its mouth to the lower left. It adds itself and its front to the scene."""

    def __init__(self, scene: QGraphicsScene) -> None:
        super().__init__()
        self._cut: int | None = None
        self._front = _FrontItem()
        self.visibleChanged.connect(self._show_front)
        scene.addItem(self)
        scene.addItem(self._front)

    def place(self, images: CardImages, box: QRectF, capacity: int) -> None:
        super().place(images, box, capacity)
        if not self._parts and not box.isEmpty():
            self._front.set_picture(box, self._part(self._paint_front))

    def set_count(self, count: int, cut: int | None = None) -> None:
        """Set how many cards it holds, and how many of those lie behind the cut card."""
        if (count, cut) != (self.count, self._cut):
            self.count, self._cut = count, cut
            self._invalidate()

    @property
    def top(self) -> Pose:
        """The pose of the card at the mouth."""
        return self._card_pose(VIEW(*on_slope(0, 0, CARD_WIDTH / 2)), shoe_model.CARD_ANGLE)

    @property
    def _full_length(self) -> float:
        """The length of the block when full. A single deck's is long enough to be seen to go."""
        return LONGEST_BLOCK * min(1, 0.36 + 0.64 * self._capacity / (8 * len(PACK)))

    def _show_front(self) -> None:
        self._front.setVisible(self.isVisible())

    def _extent(self) -> QRectF:
        return shoe_model.extent()

    def _paint_whole(self, painter: QPainter) -> None:
        length = self._full_length * self._share
        self._prepare(self._paint_full_block, self._paint_next_card)
        self._draw_part(painter, shoe_model.paint_body)
        shoe_model.paint_roller(painter, length)
        if self.count:
            fill(painter, _block_outline(length), self._part_brush(self._paint_full_block))
            if self._cut is not None and self._cut < self.count:
                _paint_cut_card(painter, length * (1 - self._cut / self.count))
            self._draw_part(painter, self._paint_next_card)

    def _paint_full_block(self, painter: QPainter) -> None:
        length = self._full_length
        left, corner, foot = _card_edge(0)
        back = VIEW(0, length, 0)
        paper = gradient(left, corner, (0, "#d9d2c0"), (0.25, "#fffcf4"), (1, "#efe9da"))
        fill(painter, _block_outline(length), paper)
        fill(painter, QPolygonF([corner, corner + back, foot + back, foot]), "#c4bba6")
        for y, shade in self._card_edges(length):
            stroke(painter, _card_edge(y), shade, 0.8 * self._pixel)

    def _paint_next_card(self, painter: QPainter) -> None:
        with on_plane(painter, slope_plane(0).translate(0, -CARD_WIDTH / 2).rotate(-90)):
            self._paint_card_back(painter)

    def _paint_front(self, painter: QPainter) -> None:
        shoe_model.paint_face_plate(painter)
        shoe_model.paint_near_wall(painter)


def _card_edge(y: float, height: float = CARD_WIDTH) -> list[QPointF]:
    """Return the top and near edges of the card whose foot is at `y`."""
    corners = ((-HALF, height), (HALF, height), (HALF, 0))
    return [VIEW(*on_slope(x, y, up)) for x, up in corners]


def _block_outline(length: float) -> QPolygonF:
    return QPolygonF(_card_edge(0) + _card_edge(length)[::-1])


def _paint_cut_card(painter: QPainter, y: float) -> None:
    edge, raised = _card_edge(y), _card_edge(y, _CUT_CARD_TOP)
    red = gradient(edge[0], edge[1], (0, "#c81e30"), (0.3, "#f0394a"), (1, "#c81e30"))
    fill(painter, QPolygonF([edge[0], raised[0], raised[1], edge[1]]), red)
    stroke(painter, raised, "#a81424", 2.4)
    stroke(painter, raised[:2], "#ff7f88", 1.4)
