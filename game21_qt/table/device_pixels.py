"""Draws pictures one to one on the screen's pixels, at any display scale."""

from collections.abc import Callable
from typing import ClassVar
from weakref import WeakSet

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPixmap

from game21_qt.table.card_images import blank_pixmap


def draw_aligned(painter: QPainter, top_left: QPointF, picture: QPixmap) -> None:
    """Draw `picture` with its corner on the device pixel that is nearest to `top_left`.

    At a scale such as 1.25, a whole logical pixel is not a whole device pixel, and Qt blurs a
    sideways picture there. Only the painter knows where in the window it is, so it is rounded here.
    """
    if picture.devicePixelRatio() == 1:  # Qt rounds it then, and far more quickly.
        painter.drawPixmap(top_left, picture)
        return
    to_device = painter.deviceTransform()
    corner = QPointF(to_device.map(top_left).toPoint())
    painter.drawPixmap(to_device.inverted()[0].map(corner), picture)


class CachedPicture:
    """Keeps what something painted. Qt's own item cache blurs at a scale such as 1.25."""

    _instances: ClassVar[WeakSet["CachedPicture"]] = WeakSet()

    def __init__(self) -> None:
        self._key: object = None
        self._picture, self._corner = QPixmap(), QPointF()
        self._instances.add(self)

    @classmethod
    def release_all(cls) -> None:
        """Free every picture. Those that are still on view are painted again when next drawn."""
        for each in cls._instances:
            each._key, each._picture = None, QPixmap()

    def draw(
        self, painter: QPainter, rect: QRectF, look: object, paint: Callable[[QPainter], None]
    ) -> None:
        """Draw what `paint` puts in `rect`. It is called again only if `look` is different."""
        ratio = painter.device().devicePixelRatioF()
        if self._key != (rect, look, ratio):
            self._key, self._corner = (rect, look, ratio), rect.topLeft()
            self._picture = blank_pixmap(max(1, rect.width()), max(1, rect.height()), ratio)
            with QPainter(self._picture) as own:
                own.setRenderHint(QPainter.RenderHint.Antialiasing)
                own.translate(-rect.topLeft())
                paint(own)
        draw_aligned(painter, self._corner, self._picture)
