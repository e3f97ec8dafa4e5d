"""The plaque between the hands: a result or a question, with buttons to answer it."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QLinearGradient, QPainter, QPen
from PySide6.QtWidgets import QGraphicsItem, QStyleOptionGraphicsItem, QWidget

from game21_qt.table.geometry import NOTICE_HEIGHT, NOTICE_WIDTH
from game21_qt.table.piece import Piece, Pose
from game21_qt.table.style import CREAM, DEEP_GOLD, GOLD, INK, faded, label_font, print_font

_PADDING = 0.026  # In the room's units.


class Button(NamedTuple):
    label: str
    command: str  # Without one, it is a box that shows what has been typed.
    repeats: bool = False  # Whether a double click counts twice.


class Notice(NamedTuple):
    text: str
    detail: str = ""
    buttons: tuple[Button, ...] = ()
    is_good: bool = False


class NoticeItem(Piece):
    def __init__(self) -> None:
        self._plaque = QRectF()
        super().__init__(Pose(0, 0, 1, opacity=0))
        self.notice: Notice | None = None
        self.buttons: dict[Button, QRectF] = {}
        self._unit = 0.0
        self._hovered: str | None = None
        self.setZValue(70)
        self.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)

    def post(self, notice: Notice | None, centre: QPointF, unit: float, milliseconds: int) -> None:
        """Fade `notice` in, or take the last one down at once for None."""
        if (notice, unit) != (self.notice, self._unit):
            self.notice, self._unit, self._hovered = notice, unit, None
            self.prepareGeometryChange()
            self._measure()
            self.update()
        shown = Pose(round(centre.x()), round(centre.y()), 1, opacity=1 if notice else 0)
        self.travel([shown._replace(opacity=self.pose.opacity)], 0)
        self.travel([shown], milliseconds if notice else 0)

    def button_at(self, scene_point: QPointF) -> Button | None:
        point = self.mapFromScene(scene_point)
        return next(
            (b for b, rect in self.buttons.items() if b.command and rect.contains(point)), None
        )

    def hover(self, command: str | None) -> None:
        if command != self._hovered:
            self._hovered = command
            self.update()

    def boundingRect(self) -> QRectF:
        return self._plaque.adjusted(-2, -2, 2, 2)

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        if self.notice is None:
            return
        unit, centred = self._unit, Qt.AlignmentFlag.AlignCenter
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setBrush(QColor(7, 14, 12, 232))
        painter.setPen(QPen(GOLD if self.notice.is_good else faded(GOLD, 120), 0.0022 * unit))
        painter.drawRoundedRect(self._plaque, 0.024 * unit, 0.024 * unit)
        words = QRectF(self._words)
        if self.notice.detail:
            painter.setFont(self._detail_font)
            painter.setPen(faded(CREAM, 225))
            painter.drawText(
                words.adjusted(0, 0.058 * unit, 0, -0.01 * unit), centred, self._detail
            )
            words.adjust(0, 0.01 * unit, 0, -0.044 * unit)
        painter.setFont(self._font)
        painter.setPen(GOLD if self.notice.is_good else CREAM)
        # Centred by the capitals, since fonts disagree about the space above them.
        metrics = QFontMetricsF(self._font)
        left = words.center().x() - metrics.horizontalAdvance(self._text) / 2
        painter.drawText(QPointF(left, words.center().y() + metrics.capHeight() / 2), self._text)
        for number, (button, rect) in enumerate(self.buttons.items()):
            if button.command:
                self._paint_button(painter, button, rect, is_main=number == len(self.buttons) - 1)
            else:
                self._paint_entry(painter, button.label, rect)

    def _paint_entry(self, painter: QPainter, typed: str, rect: QRectF) -> None:
        painter.setBrush(CREAM)
        painter.setPen(QPen(DEEP_GOLD, 1))
        painter.drawRoundedRect(rect, 0.16 * rect.height(), 0.16 * rect.height())
        painter.setFont(label_font(0.034 * self._unit))
        painter.setPen(INK if typed else faded(INK, 90))
        painter.drawText(rect, Qt.AlignmentFlag.AlignCenter, typed or "?")

    def _paint_button(self, painter: QPainter, button: Button, rect: QRectF, is_main: bool) -> None:
        lit = button.command == self._hovered
        shine = QLinearGradient(rect.topLeft(), rect.bottomLeft())
        shine.setColorAt(0, GOLD.lighter(115 if lit else 100))
        shine.setColorAt(1, DEEP_GOLD.lighter(118 if lit else 100))
        painter.setBrush(shine if is_main else faded(GOLD, 70 if lit else 20))
        painter.setPen(QPen(DEEP_GOLD, 1))
        painter.drawRoundedRect(rect, rect.height() / 2, rect.height() / 2)
        painter.setFont(label_font(0.026 * self._unit))
        painter.setPen(INK if is_main else GOLD)
        painter.drawText(rect, Qt.AlignmentFlag.AlignCenter, button.label)

    def _measure(self) -> None:
        self.buttons, self._plaque = {}, QRectF()
        if self.notice is None:
            return
        unit, notice = self._unit, self.notice
        padding, height = _PADDING * unit, NOTICE_HEIGHT * unit
        labels = QFontMetricsF(label_font(0.026 * unit))
        widths = [_button_width(button, labels, unit) for button in notice.buttons]
        buttons_width = sum(widths) + 0.6 * padding * len(widths)
        space = NOTICE_WIDTH * unit - buttons_width - 2.9 * padding
        natural = QFontMetricsF(print_font(0.043 * unit)).horizontalAdvance(notice.text)
        self._font = print_font(int(0.043 * unit * max(0.65, min(1, space / max(1, natural)))))
        self._detail_font = label_font(0.026 * unit, bold=False)
        big, small = QFontMetricsF(self._font), QFontMetricsF(self._detail_font)
        self._text = big.elidedText(notice.text, Qt.TextElideMode.ElideMiddle, space + 2)
        self._detail = small.elidedText(notice.detail, Qt.TextElideMode.ElideMiddle, space + 2)
        words = max(big.horizontalAdvance(self._text), small.horizontalAdvance(self._detail))
        width = words + buttons_width + 2.8 * padding
        self._plaque = QRectF(-width / 2, -height / 2, width, height)
        self._words = QRectF(-width / 2 + padding, -height / 2, words + 0.8 * padding, height)
        left = self._words.right()
        for button, button_width in zip(notice.buttons, widths, strict=True):
            left += 0.6 * padding
            self.buttons[button] = QRectF(left, -0.03 * unit, button_width, 0.06 * unit)
            left += button_width


def _button_width(button: Button, labels: QFontMetricsF, unit: float) -> float:
    if not button.command:
        return 0.115 * unit
    return (
        0.06 * unit
        if button.repeats
        else labels.horizontalAdvance(button.label) + 2 * _PADDING * unit
    )
