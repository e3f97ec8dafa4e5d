"""A stack of chips on the table."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QStyleOptionGraphicsItem, QWidget

from game21_qt.table.card_images import blank_pixmap
from game21_qt.table.chips import TALLEST, TILT, chips_for, paint_stack
from game21_qt.table.device_pixels import draw_aligned
from game21_qt.table.motion import MovingItem, Pose


class ChipStackItem(MovingItem):
    """An amount of money, drawn as one stack."""

    def __init__(self, amount: int, pose: Pose, ratio: float) -> None:
        self._bounds = QRectF()
        super().__init__(pose)
        self._drawn: tuple[int, float, float] | None = None
        self.setZValue(50)
        self.set_amount(amount, pose.width, ratio)

    def set_amount(self, amount: int, width: float, ratio: float) -> None:
        """Show the fewest chips that make `amount`."""
        self.amount = amount
        if self._drawn == (amount, width, ratio):
            return
        self._drawn = (amount, width, ratio)
        self.prepareGeometryChange()
        self.set_drawn_width(width)
        side, top = round(0.6 * width), round((TILT / 2 + TALLEST + 0.04) * width)
        self._bounds = QRectF(-side, -top, 2 * side, top + round(0.5 * width))
        self._picture = blank_pixmap(self._bounds.width(), self._bounds.height(), ratio)
        with QPainter(self._picture) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(side, top)
            paint_stack(painter, chips_for(amount), width)

    def boundingRect(self) -> QRectF:
        return self._bounds

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        draw_aligned(painter, self._bounds.topLeft(), self._picture)
