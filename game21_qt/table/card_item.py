"""One card on the table."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QStyleOptionGraphicsItem, QWidget

from game21_qt.cards.card import Card
from game21_qt.table.card_images import CardImages, card_rect, shadowed_rect
from game21_qt.table.motion import MovingItem, Pose


class CardItem(MovingItem):
    """One card. `card` is None if the player may not know what it is."""

    def __init__(self, images: CardImages, pose: Pose) -> None:
        self._bounds = shadowed_rect(pose.width)
        super().__init__(pose)
        self.resting_z: float | None = None  # The z value that it takes when it stops moving.
        self.set_card(images, None, pose.width)

    def set_card(self, images: CardImages, card: Card | None, width: float) -> None:
        """Show `card`. Both sides are rendered at once, so that no frame has to wait for one."""
        self.card = card
        self.set_drawn_width(width)
        self._bounds = shadowed_rect(width)
        self._back = images.picture(None, width)
        self._face = images.picture(card, width)
        self.update()

    def finish_move(self) -> None:
        super().finish_move()
        if self.resting_z is not None:
            self.setZValue(self.resting_z)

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
