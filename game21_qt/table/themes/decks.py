"""The `CardArt` of a theme."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPen, QTransform

from game21_qt.table.art.deck import PAPER, DrawnDeck
from game21_qt.table.card_images import CardArt
from game21_qt.table.themes.names import BACK, card_code
from game21_qt.table.themes.sources import resized


class PortraitDeck(DrawnDeck):
    """Our deck, with a square picture in the medallion on its back."""

    def __init__(self, portrait: QImage, four_colour: bool = False) -> None:
        super().__init__(four_colour)
        self._portrait = portrait

    def paint_mascot(self, painter: QPainter, medallion: QRectF) -> None:
        side = max(1, round(painter.deviceTransform().mapRect(medallion).width()))
        scale = medallion.width() / side
        brush = QBrush(resized(self._portrait, QSize(side, side)))
        brush.setTransform(QTransform(scale, 0, 0, scale, medallion.x(), medallion.y()))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(PAPER))
        painter.drawEllipse(medallion)
        painter.setBrush(brush)
        painter.setPen(QPen(QColor("#d9b45b"), 0.02 * medallion.width()))
        painter.drawEllipse(medallion)


class PictureDeck:
    """Cards that were drawn beforehand. Any that it lacks come from `fallback`.

    `painted` is called with the code and the width in device pixels of each card painted, so that
    its owner can have the pictures drawn again at the size in use, starting with those in sight.
    """

    def __init__(
        self,
        pictures: Mapping[str, QImage],
        fallback: CardArt,
        painted: Callable[[str, int], object] = lambda code, width: None,
    ) -> None:
        self.pictures, self.fallback, self._painted = pictures, fallback, painted

    def paint_face(self, painter: QPainter, rect: QRectF, face: str, suit: str) -> None:
        if not self._paint(painter, rect, card_code(face, suit)):
            self.fallback.paint_face(painter, rect, face, suit)

    def paint_back(self, painter: QPainter, rect: QRectF) -> None:
        if not self._paint(painter, rect, BACK):
            self.fallback.paint_back(painter, rect)

    def _paint(self, painter: QPainter, rect: QRectF, code: str) -> bool:
        ratio = painter.device().devicePixelRatioF()
        size = (rect.size() * ratio).toSize()
        self._painted(code, size.width())
        if code in self.pictures:
            painter.drawImage(rect, resized(self.pictures[code], size))
        return code in self.pictures
