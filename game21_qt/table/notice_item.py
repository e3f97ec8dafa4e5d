"""The plaque on the felt: a result or a question, with buttons to answer it."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QLinearGradient, QPainter, QPen
from PySide6.QtWidgets import QStyleOptionGraphicsItem, QWidget

from game21_qt.table.device_pixels import CachedPicture
from game21_qt.table.geometry import TableGeometry
from game21_qt.table.motion import MovingItem, Pose
from game21_qt.table.plaque import LAUREL_LENGTH, Finish, paint_laurels, paint_plaque
from game21_qt.table.style import CREAM, DEEP_GOLD, GOLD, INK, faded, label_font, print_font

SEPARATOR = "  ·  "  # Between the parts of a text. A line breaks there if it can.
_PADDING = 0.026  # In text units.
_LONGEST_FADE = 200  # Milliseconds.
_SWELL = 1.3  # A winner's plaque passes through this size as it comes.
_WRAPPED = Qt.AlignmentFlag.AlignHCenter | Qt.TextFlag.TextWordWrap


class Button(NamedTuple):
    """A button on a notice."""

    label: str
    command: str  # Without one, it is a box that shows what has been typed.
    repeats: bool = False  # Whether a double click counts twice.


class Notice(NamedTuple):
    """What the plaque says. The last button is the main one."""

    text: str
    detail: str = ""
    buttons: tuple[Button, ...] = ()
    finish: Finish = Finish.PLAIN
    figure: str = ""  # An amount, in large type after the words.
    spare: float = 0  # Pixels left free for widgets, at the right end of a plaque of full width.


class _TextBlock(NamedTuple):
    text: str
    font: QFont
    size: QSizeF


class NoticeItem(MovingItem):
    """Draws a `Notice`. Words that do not fit shrink, and then wrap."""

    def __init__(self) -> None:
        self._plaque, self._laurel = QRectF(), 0.0
        super().__init__(Pose(0, 0, 1, opacity=0))
        self.notice: Notice | None = None
        self.buttons: dict[Button, QRectF] = {}
        self._geometry = TableGeometry(0, 0)
        self._hovered: str | None = None
        self.setZValue(70)
        self._cache = CachedPicture()

    def set_notice(
        self, notice: Notice | None, centre: QPointF, geometry: TableGeometry, milliseconds: int
    ) -> None:
        """Bring `notice` in, or hide the last one at once for None."""
        if (notice, geometry) != (self.notice, self._geometry):
            self.notice, self._geometry, self._hovered = notice, geometry, None
            self.prepareGeometryChange()
            self._lay_out()
            self.update()
        y = min(centre.y(), geometry.height - self.boundingRect().bottom())
        shown = Pose(round(centre.x()), round(y), 1, opacity=1 if notice else 0)
        if notice and notice.finish is not Finish.PLAIN and milliseconds:
            self.move_along([shown._replace(width=0.5, opacity=0)], 0)
            self.move_along([shown._replace(width=_SWELL), shown], milliseconds)
        else:
            self.move_along([shown._replace(opacity=self.pose.opacity)], 0)
            self.move_along([shown], min(milliseconds, _LONGEST_FADE) if notice else 0)

    def button_at(self, scene_point: QPointF) -> Button | None:
        point = self.mapFromScene(scene_point)
        return next(
            (b for b, rect in self.buttons.items() if b.command and rect.contains(point)), None
        )

    def set_hovered(self, command: str | None) -> None:
        if command != self._hovered:
            self._hovered = command
            self.update()

    def boundingRect(self) -> QRectF:
        return self._plaque.adjusted(-2 - self._laurel, -2, 2 + self._laurel, 2)

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        self._cache.draw(
            painter, self.boundingRect(), (self.notice, self._geometry, self._hovered), self._paint
        )

    def _paint(self, painter: QPainter) -> None:
        if self.notice is None:
            return
        *_, title_colour, detail_colour = self.notice.finish.value
        if self._laurel:
            paint_laurels(painter, self._plaque, self._laurel)
        paint_plaque(painter, self._plaque, self.notice.finish, self._geometry.text_unit)
        painter.setPen(title_colour)
        _paint_text(painter, self._title, self._title_top)
        _paint_text(painter, self._figure, self._figure_top)
        painter.setPen(detail_colour)
        _paint_text(painter, self._detail, self._detail_top)
        for number, (button, rect) in enumerate(self.buttons.items()):
            if button.command:
                is_gold = number == len(self.buttons) - 1 and self.notice.finish is not Finish.GOLD
                self._paint_button(painter, button, rect, is_gold)
            else:
                self._paint_entry(painter, button.label, rect)

    def _paint_entry(self, painter: QPainter, typed: str, rect: QRectF) -> None:
        painter.setBrush(CREAM)
        painter.setPen(QPen(DEEP_GOLD, 1))
        painter.drawRoundedRect(rect, 0.16 * rect.height(), 0.16 * rect.height())
        painter.setFont(label_font(0.034 * self._geometry.text_unit))
        painter.setPen(INK if typed else faded(INK, 90))
        painter.drawText(rect, Qt.AlignmentFlag.AlignCenter, typed or "?")

    def _paint_button(self, painter: QPainter, button: Button, rect: QRectF, is_gold: bool) -> None:
        is_hovered = button.command == self._hovered
        shine = QLinearGradient(rect.topLeft(), rect.bottomLeft())
        shine.setColorAt(0, GOLD.lighter(115 if is_hovered else 100))
        shine.setColorAt(1, DEEP_GOLD.lighter(118 if is_hovered else 100))
        painter.setBrush(shine if is_gold else INK.lighter(220 if is_hovered else 100))
        painter.setPen(QPen(DEEP_GOLD.darker(170) if is_gold else DEEP_GOLD, 1))
        painter.drawRoundedRect(rect, rect.height() / 2, rect.height() / 2)
        painter.setFont(label_font(0.026 * self._geometry.text_unit))
        painter.setPen(INK if is_gold else GOLD)
        painter.drawText(rect, Qt.AlignmentFlag.AlignCenter, button.label)

    def _lay_out(self) -> None:
        self.buttons, self._plaque, self._laurel = {}, QRectF(), 0
        if self.notice is None:
            return
        unit, notice, usual = self._geometry.text_unit, self.notice, self._geometry.notice_size
        padding = _PADDING * unit
        labels = QFontMetricsF(label_font(0.026 * unit))
        widths = [_button_width(button, labels, unit) for button in notice.buttons]
        buttons_width = sum(widths) + 0.6 * padding * len(widths) + notice.spare
        self._figure = figure = _fit_text(
            notice.figure, print_font(0.075 * unit), 0.5, 0.4 * usual.width()
        )
        figure_width = figure.size.width() + 1.2 * padding * bool(notice.figure)
        space = usual.width() - buttons_width - figure_width - 2.9 * padding
        size = 0.048 if notice.finish is Finish.PLAIN or notice.detail else 0.058
        self._title = title = _fit_text(notice.text, print_font(size * unit), 0.65, space)
        small = label_font(0.028 * unit, bold=False)
        self._detail = detail = _fit_text(notice.detail, small, 0.85, space)

        gap = 0.018 * unit if notice.detail else 0
        text_width = max(title.size.width(), detail.size.width(), space * bool(notice.spare))
        text_height = title.size.height() + gap + detail.size.height()
        width = text_width + figure_width + buttons_width + 2.8 * padding
        height = max(usual.height(), text_height + 1.3 * padding)
        self._plaque = QRectF(-width / 2, -height / 2, width, height)
        self._title_top = QPointF(-width / 2 + 1.4 * padding + text_width / 2, -text_height / 2)
        self._detail_top = self._title_top + QPointF(0, title.size.height() + gap)
        left = -width / 2 + text_width + figure_width + 1.4 * padding
        self._figure_top = QPointF(left - figure.size.width() / 2, -figure.size.height() / 2)
        left += 0.4 * padding
        room = min(LAUREL_LENGTH * usual.height(), (self._geometry.width - width) / 2 - 8)
        if notice.finish is not Finish.PLAIN and room > usual.height():
            self._laurel = room
        for button, button_width in zip(notice.buttons, widths, strict=True):
            left += 0.6 * padding
            self.buttons[button] = QRectF(left, -0.03 * unit, button_width, 0.06 * unit)
            left += button_width


def _fit_text(text: str, font: QFont, least_scale: float, width: float) -> _TextBlock:
    """Shrink and then wrap `text`. Its height is from the capitals to the last baseline."""
    if not text:
        return _TextBlock(text, font, QSizeF(0, 0))
    smallest = round(least_scale * font.pixelSize())
    while font.pixelSize() > smallest and QFontMetricsF(font).horizontalAdvance(text) > width:
        font.setPixelSize(font.pixelSize() - 1)
    metrics = QFontMetricsF(font)

    def wrapped(lines: str) -> QSizeF:
        return metrics.boundingRect(QRectF(0, 0, width, 0), _WRAPPED, lines).size()

    # A taller plaque would cover the cards, so a tidy break may not cost a line.
    text = min(break_lines(text, metrics, width), text, key=lambda each: wrapped(each).height())
    size = wrapped(text)
    # Measured by the capitals, since fonts disagree about the space above them.
    return _TextBlock(text, font, size - QSizeF(0, metrics.height() - metrics.capHeight()))


def break_lines(text: str, metrics: QFontMetricsF, width: float) -> str:
    """Return `text` with a new line in place of each separator where a line is full."""
    first, *parts = text.split(SEPARATOR)
    lines = [first]
    for part in parts:
        if metrics.horizontalAdvance(longer := lines[-1] + SEPARATOR + part) <= width:
            lines[-1] = longer
        else:
            lines.append(part)
    return "\n".join(lines)


def _paint_text(painter: QPainter, block: _TextBlock, top_centre: QPointF) -> None:
    metrics, width = QFontMetricsF(block.font), block.size.width() + 1
    corner = top_centre - QPointF(width / 2, metrics.ascent() - metrics.capHeight())
    painter.setFont(block.font)
    rect = QRectF(corner, QSizeF(width, block.size.height() + 2 * metrics.height()))
    painter.drawText(rect, _WRAPPED, block.text)


def _button_width(button: Button, labels: QFontMetricsF, unit: float) -> float:
    if not button.command:
        typed = QFontMetricsF(label_font(0.034 * unit)).horizontalAdvance(button.label)
        return max(0.115 * unit, typed + 0.012 * unit)
    return (
        0.06 * unit
        if len(button.label) == 1
        else labels.horizontalAdvance(button.label) + 2 * _PADDING * unit
    )
