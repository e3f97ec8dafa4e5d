"""A holder of face-down cards, drawn as one item: a shoe or a discard tray."""

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPen
from PySide6.QtWidgets import QGraphicsItem, QStyleOptionGraphicsItem, QWidget

from game21_qt.table.card_images import CardImages, shadowed_rect
from game21_qt.table.motion import Pose
from game21_qt.table.style import DEEP_GOLD, faded

_DEEPEST_CAPACITY = 312  # Cards. A larger holder is drawn no deeper.


class CardHolderItem(QGraphicsItem):
    """A shoe or a tray, seen from the front so that the depth of its cards shows."""

    def __init__(self) -> None:
        super().__init__()
        self.count = 0
        self._base = Pose(0, 0, 1)
        self._capacity = 1
        self._cut: int | None = None
        self._images: CardImages | None = None
        self.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)

    def place(self, images: CardImages, base: Pose, capacity: int) -> None:
        """Set the holder's place and size. `base` is where the bottom card lies."""
        if (images, base, capacity) != (self._images, self._base, self._capacity):
            self.prepareGeometryChange()
            self._images, self._base, self._capacity = images, base, capacity
            self.setPos(base.x, base.y)
            self.update()

    def set_count(self, count: int, cut: int | None = None) -> None:
        """Set how many cards it holds, and how many of those lie under the cut card."""
        if (count, cut) != (self.count, self._cut):
            self.count, self._cut = count, cut
            self.update()

    @property
    def top(self) -> Pose:
        return self._base._replace(y=self._base.y - self._depth(self.count))

    def boundingRect(self) -> QRectF:
        width = self._base.width
        rise = self._depth(self._capacity)
        return QRectF(-width, -0.75 * width - rise, 2 * width, 1.6 * width + rise)

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        painter.setRenderHints(
            QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
        )
        width = self._base.width
        card = QRectF(-0.7 * width, -0.5 * width, 1.4 * width, width)
        self._paint_holder(painter, card)
        if self.count and self._images:
            self._paint_edges(painter, card)
            painter.translate(0, -round(self._depth(self.count)))
            painter.rotate(self._base.angle)
            painter.drawPixmap(shadowed_rect(width).topLeft(), self._images.picture(None, width))

    def _depth(self, cards: int) -> float:
        """Return the depth of so many cards. Even a single deck is deep enough to judge."""
        full = self._base.width * (0.24 + 0.5 * min(1, self._capacity / _DEEPEST_CAPACITY))
        return full * cards / self._capacity

    def _paint_holder(self, painter: QPainter, card: QRectF) -> None:
        rim = 0.13 * card.height()
        tray = card.adjusted(-rim, -rim, rim, rim)
        painter.setPen(Qt.PenStyle.NoPen)
        for spread in (0.2, 0.5, 0.8):
            painter.setBrush(QColor(0, 0, 0, 26))
            grown = spread * rim
            shadow = tray.adjusted(-grown, 0, grown, 0.7 * rim + grown)
            painter.drawRoundedRect(shadow, 1.5 * rim + grown, 1.5 * rim + grown)
        painter.setBrush(QColor("#24120a"))
        painter.drawRoundedRect(tray.translated(0, 0.6 * rim), 1.4 * rim, 1.4 * rim)
        wood = QLinearGradient(tray.topLeft(), tray.bottomRight())
        wood.setColorAt(0, QColor("#6d4122"))
        wood.setColorAt(1, QColor("#3f2211"))
        painter.setBrush(wood)
        painter.drawRoundedRect(tray, 1.4 * rim, 1.4 * rim)
        painter.setBrush(QColor(12, 6, 3, 200))
        painter.setPen(QPen(faded(DEEP_GOLD, 190), max(1, 0.1 * rim)))
        well = 0.25 * rim
        painter.drawRoundedRect(card.adjusted(-well, -well, well, well), 0.7 * rim, 0.7 * rim)

    def _paint_edges(self, painter: QPainter, card: QRectF) -> None:
        depth, radius = self._depth(self.count), 0.07 * card.height()
        paper = QLinearGradient(card.topLeft(), card.topRight())
        for stop, colour in ((0, "#b9b19f"), (0.08, "#efe9da"), (0.9, "#e0d9c8"), (1, "#a69e8c")):
            paper.setColorAt(stop, QColor(colour))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(paper)
        painter.drawRoundedRect(card.adjusted(0, -depth, 0, 0), radius, radius)

        def edge(rise: float) -> QLineF:
            y = card.bottom() - rise
            return QLineF(card.left() + 1, y, card.right() - 1, y)

        painter.setPen(QPen(QColor(70, 55, 30, 60), 0.7))
        painter.drawLines([edge(rise + 0.5) for rise in range(2, round(depth) + 4, 2)])
        if self._cut is not None and self._cut < self.count:
            painter.setPen(QPen(QColor("#d62839"), max(1.5, 0.025 * card.height())))
            painter.drawLine(edge(self._depth(self._cut)))
