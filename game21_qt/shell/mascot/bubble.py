"""The speech bubble, and the button on its edge."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent, QPen, QPixmap
from PySide6.QtWidgets import QLabel, QToolButton, QWidget

from game21_qt.shell.mascot.layout import SHADOW, SpeechLayout
from game21_qt.table.style import CREAM, DEEP_GOLD, GOLD, INK, SHADE

_CAPTION = QColor("#6a5b3c")


class Bubble(QLabel):
    """Paints a sentence from a cached picture. It is a label, so that a screen reader finds it."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._picture = QPixmap()
        self.setObjectName("mascotBubble")
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setCursor(Qt.CursorShape.ArrowCursor)

    def set_layout(self, layout: SpeechLayout, mouth: float) -> None:
        """Take the place that `layout` gives, with the tail pointing at the height `mouth`."""
        place = layout.bubble.adjusted(-layout.tail, -1, SHADOW, SHADOW).toRect()
        ratio, outline = self.devicePixelRatio(), _outline(layout, mouth)
        self._picture = QPixmap(place.size() * ratio)
        self._picture.setDevicePixelRatio(ratio)
        self._picture.fill(Qt.GlobalColor.transparent)
        with QPainter(self._picture) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(-place.topLeft())
            for offset in range(1, SHADOW + 1):
                painter.fillPath(outline.translated(offset / 2, offset), QColor(0, 0, 0, 34))
            painter.fillPath(outline, CREAM)
            painter.strokePath(outline, QPen(DEEP_GOLD, 1))
            for text, colour in ((layout.caption, _CAPTION), (layout.sentence, INK)):
                painter.setPen(colour)
                text.draw(painter, QPointF())
        self.setGeometry(place)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._picture)


class BubbleButton(QToolButton):
    """A dark pill that turns gold while its action is checked."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setObjectName("mascotButton")
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def minimumSizeHint(self) -> QSize:
        return self.fontMetrics().size(0, self.text())

    def paintEvent(self, event: QPaintEvent) -> None:
        fill, ink = (GOLD, INK) if self.isChecked() else (QColor(SHADE.rgb()), GOLD)
        if self.underMouse():
            fill = fill.lighter(110 if self.isChecked() else 240)
        pill = QRectF(self.rect()).adjusted(1, 1, -1, -1)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(DEEP_GOLD, 1.5))
            painter.setBrush(fill)
            painter.drawRoundedRect(pill, pill.height() / 2, pill.height() / 2)
            painter.setPen(ink)
            painter.drawText(pill, Qt.AlignmentFlag.AlignCenter, self.text())
            if self.hasFocus():
                ring = pill.adjusted(2, 2, -2, -2)
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRoundedRect(ring, ring.height() / 2, ring.height() / 2)


def _outline(layout: SpeechLayout, mouth: float) -> QPainterPath:
    body, length = layout.bubble.adjusted(0.5, 0.5, -0.5, -0.5), layout.tail
    radius = min(1.2 * length, body.height() / 3)
    half = min(0.75 * length, body.height() / 2 - radius)
    y = max(body.top() + radius + half, min(mouth, body.bottom() - radius - half))
    outline, tail = QPainterPath(), QPainterPath(QPointF(body.left() + 1, y - half))
    outline.addRoundedRect(body, radius, radius)
    tail.quadTo(
        body.left() - 0.3 * length, y + 0.3 * half, body.left() - length + 1, y + 0.7 * half
    )
    tail.quadTo(body.left() - 0.4 * length, y + 1.15 * half, body.left() + 1, y + half)
    tail.closeSubpath()
    return outline.united(tail)
