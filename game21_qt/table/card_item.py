"""One card on the table."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QStyleOptionGraphicsItem, QWidget

from game21_qt.cards.card import Card
from game21_qt.table.card_images import CardImages, card_rect, shadowed_rect
from game21_qt.table.piece import Piece, Pose


class CardItem(Piece):
    """`card` is None while it is face down: the table is not told what it cannot show."""

    def __init__(self, images: CardImages, pose: Pose) -> None:
        self._bounds = shadowed_rect(pose.width)
        super().__init__(pose)
        self.dress(images, None, pose.width)

    def dress(self, images: CardImages, card: Card | None, width: float) -> None:
        """Choose the pictures now, so that no frame has to wait for one."""
        self.card = card
        self.draw_at(width)
        self._bounds = shadowed_rect(width)
        self._back = images.picture(None, width)
        self._face = images.picture(card, width)
        self.update()

    @property
    def is_face_up(self) -> bool:
        return self.card is not None and self.pose.turn > 0.5

    @property
    def outline(self) -> QRectF:
        """The card's place in the scene, without its shadow."""
        return self.mapRectToScene(card_rect(self.drawn_width))

    def boundingRect(self) -> QRectF:
        return self._bounds

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        painter.drawPixmap(self._bounds.topLeft(), self._face if self.is_face_up else self._back)
