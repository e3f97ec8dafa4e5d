"""A player's bankroll on the rail, as chips and a number."""

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QRadialGradient
from PySide6.QtWidgets import QGraphicsItem, QStyleOptionGraphicsItem, QWidget

from game21_qt.cards.money import chips_text
from game21_qt.table.chips import bankroll_chips, stack_picture, stack_rect
from game21_qt.table.device_pixels import CachedPicture, draw_aligned
from game21_qt.table.style import CREAM, GOLD, elided, faded, label_font

_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip
_TALLEST = 0.7  # Chip widths.


class BankrollItem(QGraphicsItem):
    """Shows an amount under a caption, beside the chips that make it."""

    def __init__(self) -> None:
        super().__init__()
        self.amount, self.caption = 0, ""
        self._box, self._colour = QRectF(), ""
        self._chips = 0  # The amount in the stacks, which wait until the number has counted up.
        self.setZValue(45)
        self._stacks, self._words = CachedPicture(), CachedPicture()

    @property
    def chips_centre(self) -> QPointF:
        return self._box.topLeft() + QPointF(0.5, 0.6) * self._box.height()

    @property
    def _stacks_rect(self) -> QRectF:
        rect = self.boundingRect()
        rect.setWidth(1.14 * self._box.height())
        return QRectF(rect.toAlignedRect())

    def place(self, box: QRectF, caption: str, colour: str, amount: int) -> None:
        """Fill `box`. The caption takes `colour`, or gold without one."""
        if (box, caption, colour) != (self._box, self.caption, self._colour):
            self.prepareGeometryChange()
            self._box, self.caption, self._colour = box, caption, colour
            self.update()
        if amount != self._chips:
            self._chips = amount
            self.update()
        self.show_number(amount)

    def show_number(self, amount: int) -> None:
        """Change the number alone, as it counts up."""
        if amount != self.amount:
            self.amount = amount
            self.update()

    def boundingRect(self) -> QRectF:
        return self._box.adjusted(-2, -2, 2, 0.06 * self._box.height())  # The stacks' shadows.

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        self._stacks.draw(painter, self._stacks_rect, self._chips, self._paint_stacks)
        look = self.amount, self.caption, self._colour
        self._words.draw(painter, self._box, look, self._paint_words)

    def _paint_words(self, painter: QPainter) -> None:
        height = self._box.height()
        words = self._box.adjusted(1.14 * height, 0, 0, 0)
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

    def _paint_stacks(self, painter: QPainter) -> None:
        """Paint two stacks, with the smaller chips in front."""
        size, chips = self._box.height(), bankroll_chips(self._chips)
        width, behind = 0.58 * size, max(min(len(chips), 4), len(chips) - 5)
        if chips:  # A pool of light, or black chips would sink into a dark rail.
            glow = QRadialGradient(self._box.topLeft() + QPointF(0.52, 0.52) * size, 0.54 * size)
            glow.setStops([(0.5, faded(GOLD, 85)), (1, faded(GOLD, 0))])
            painter.fillRect(QRectF(self._box.topLeft(), QSizeF(1.1 * size, size)), glow)
        for stack, x, y in ((chips[:behind], 0.34, 0.64), (chips[behind:], 0.72, 0.75)):
            if stack:
                picture = stack_picture(
                    stack, width, painter.device().devicePixelRatioF(), _TALLEST
                )
                foot = self._box.topLeft() + QPointF(x, y) * size
                draw_aligned(painter, foot + stack_rect(width, _TALLEST).topLeft(), picture)
