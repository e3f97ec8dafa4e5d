"""A stack of chips on the table."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QStyleOptionGraphicsItem, QWidget

from game21_qt.table.chips import chips_for, stack_picture, stack_rect, token_picture
from game21_qt.table.device_pixels import draw_aligned
from game21_qt.table.motion import MovingItem, Pose


class ChipStackItem(MovingItem):
    """An amount of money, drawn as one stack, or as a token if it has the word for one."""

    def __init__(self, amount: int, pose: Pose, ratio: float, token: str = "") -> None:
        self._bounds, self.token = QRectF(), token
        super().__init__(pose)
        self._drawn: tuple[int, float, float] | None = None
        self.setZValue(51 if token else 50)
        self.set_amount(amount, pose.width, ratio)

    def set_amount(self, amount: int, width: float, ratio: float) -> None:
        """Show the fewest chips that make `amount`."""
        self.amount = amount
        if self._drawn == (amount, width, ratio):
            return
        self._drawn = (amount, width, ratio)
        self.prepareGeometryChange()
        self.set_drawn_width(width)
        self._bounds = stack_rect(width)
        if self.token:
            self._picture = token_picture(self.token, width, ratio)
        else:
            self._picture = stack_picture(chips_for(amount), width, ratio)

    def boundingRect(self) -> QRectF:
        return self._bounds

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        draw_aligned(painter, self._bounds.topLeft(), self._picture)
