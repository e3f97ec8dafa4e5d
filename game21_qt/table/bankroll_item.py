"""A player's bankroll on the rail, as chips and a number."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter
from PySide6.QtWidgets import QGraphicsItem, QStyleOptionGraphicsItem, QWidget

from game21_qt.cards.money import chips_text
from game21_qt.table.chip_stack_item import ChipStackItem
from game21_qt.table.motion import Pose
from game21_qt.table.style import CREAM, GOLD, elided, label_font

_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip


class BankrollItem(QGraphicsItem):
    """Shows an amount under a caption, beside the chips that make it."""

    def __init__(self) -> None:
        super().__init__()
        self.amount, self.caption = 0, ""
        self._box, self._colour = QRectF(), ""
        self._chips = ChipStackItem(0, Pose(0, 0, 2), 1)
        self._chips.setParentItem(self)
        self.setZValue(45)
        self.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)

    @property
    def chips_centre(self) -> QPointF:
        return self._box.topLeft() + QPointF(0.42, 0.66) * self._box.height()

    def place(self, box: QRectF, caption: str, colour: str, amount: int, ratio: float) -> None:
        """Fill `box`. The caption takes `colour`, or gold without one."""
        if (box, caption, colour) != (self._box, self.caption, self._colour):
            self.prepareGeometryChange()
            self._box, self.caption, self._colour = box, caption, colour
            self.update()
        centre, width = self.chips_centre.toPoint(), round(0.7 * box.height())
        self._chips.set_amount(amount, width, ratio)
        self._chips.move_along([Pose(centre.x(), centre.y(), width)], 0)
        self._chips.setVisible(amount > 0)
        self.show_number(amount)

    def show_number(self, amount: int) -> None:
        """Change the number alone, as it counts up."""
        if amount != self.amount:
            self.amount = amount
            self.update()

    def boundingRect(self) -> QRectF:
        return self._box

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        height = self._box.height()
        words = self._box.adjusted(0.92 * height, 0, 0, 0)
        font = label_font(max(10, 0.24 * height), bold=False)
        painter.setFont(font)
        painter.setPen(QColor(self._colour) if self._colour else GOLD)
        caption = elided(self.caption, font, words.width())
        painter.drawText(words.adjusted(0, 0, 0, -0.62 * height), _LEFT, caption)
        number, size = chips_text(self.amount), 0.5 * height
        natural = QFontMetricsF(label_font(size)).horizontalAdvance(number)
        painter.setFont(label_font(int(size * min(1, 0.97 * words.width() / natural))))
        painter.setPen(CREAM)
        painter.drawText(words.adjusted(0, 0.34 * height, 0, 0), _LEFT, number)
