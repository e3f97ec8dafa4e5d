"""A question or an answer that is shown over a game, in place of the game's own notices."""

from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QGraphicsObject

from game21_qt.table.card_images import CardImages
from game21_qt.table.geometry import TableGeometry
from game21_qt.table.notice_item import Notice


class ExhibitItem(QGraphicsObject):
    """A prompt's picture. It takes the upper part of the felt, with the notice below it."""

    def __init__(self) -> None:
        super().__init__()
        self.geometry = TableGeometry(1, 1)
        self.setZValue(65)
        self.hide()  # It has no cards to paint until `fit`, which waits for the first frame.

    def fit(self, geometry: TableGeometry, images: CardImages) -> None:
        """Take the table's size and cards, and appear."""
        self.prepareGeometryChange()
        self.geometry, self.images = geometry, images
        self.show()
        self.update()

    def boundingRect(self) -> QRectF:
        return QRectF(0, 0, *self.geometry)


class Prompt(NamedTuple):
    """What is shown in place of a game's notices. An empty one only hides them."""

    notice: Notice | None = None
    exhibit: ExhibitItem | None = None  # It takes the place of the cards.
    description: str = ""  # Both of them in words, for a screen reader.
