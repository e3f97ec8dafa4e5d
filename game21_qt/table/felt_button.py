"""The buttons that lie on the felt. They are widgets, so Tab and screen readers reach them."""

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QAction,
    QColor,
    QFont,
    QFontMetricsF,
    QKeyEvent,
    QKeySequence,
    QLinearGradient,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
)
from PySide6.QtWidgets import QAbstractButton, QGraphicsView

from game21_qt.table.chips import paint_chip_face
from game21_qt.table.device_pixels import CachedPicture
from game21_qt.table.style import CREAM, GOLD, INK, elided, faded, label_font

BLUE, GREEN, RED, PURPLE, GREY = "#1f5699", "#17703c", "#a02532", "#64379b", "#4a4f57"
QUIET = "#1d1b1c"  # For a button that should not draw the eye.
_SMALLEST_TEXT = 10  # Pixels.
_CENTRE = Qt.AlignmentFlag.AlignCenter


class _PaintedButton(QAbstractButton):
    """A button on a view. Its picture is kept, since cards and chips repaint it as they pass."""

    def __init__(self, view: QGraphicsView, name: str) -> None:
        super().__init__(view.viewport())
        self._view = view
        self._cache = CachedPicture()
        self.setObjectName(name)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.hide()

    def set_available(self, *, visible: bool, enabled: bool) -> None:
        """Show and enable it. The felt takes the focus, which Qt would pass to any neighbour."""
        if self.hasFocus() and not (visible and enabled):
            self._view.setFocus()
        self.setEnabled(enabled)
        self.setVisible(visible)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():  # Or the felt would take it, and deal.
            self.click()

    def paintEvent(self, event: QPaintEvent) -> None:
        state = (self.isEnabled(), self.isDown(), self.underMouse(), self.hasFocus())
        look = (self.accessibleName(), self.accessibleDescription(), state)
        with QPainter(self) as painter:
            self._cache.draw(painter, QRectF(self.rect()), look, self._paint)

    def _paint(self, painter: QPainter) -> None:
        raise NotImplementedError


class FeltButton(_PaintedButton):
    """Triggers an action, and shows its name above its key."""

    def __init__(
        self, view: QGraphicsView, action: QAction, colour: str = QUIET, name: str = ""
    ) -> None:
        super().__init__(view, name or action.objectName().replace("action", "felt"))
        self.action = action
        self._colour = QColor(colour)
        self.clicked.connect(action.trigger)

    def follow_action(self, *, visible: bool, label: str = "", note: str = "") -> None:
        """Take the action's state. `label` and `note` stand in for its name and its key."""
        action = self.action
        label = label or action.iconText()
        note = note or action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        if (label, note) != (self.accessibleName(), self.accessibleDescription()):
            self.setText(label.replace("&", "&&"))
            self.setAccessibleName(label)
            self.setAccessibleDescription(note)
            self.update()
        self.setToolTip(action.toolTip())
        self.set_available(visible=visible and action.isVisible(), enabled=action.isEnabled())

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Count a double click as one click: the second was aimed at what the first changed."""

    def _paint(self, painter: QPainter) -> None:
        height, is_on = self.height(), self.isEnabled()
        lip, radius = max(2, round(0.05 * height)), 0.24 * height
        face = QRectF(self.rect()).adjusted(1, 1, -1, -1 - lip)
        colour = self._colour.lighter(116 if self.underMouse() else 100)
        ink = INK if self._colour.lightness() > 150 else CREAM
        if is_on:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(colour.darker(230))
            painter.drawRoundedRect(face.translated(0, lip), radius, radius)
            face.translate(0, lip * self.isDown())
            shine = QLinearGradient(face.topLeft(), face.bottomLeft())
            shine.setColorAt(0, colour.lighter(112))
            shine.setColorAt(1, colour.darker(122))
            painter.setBrush(shine)
            rim = QPen(faded(GOLD, 150), max(1, 0.02 * height))
            painter.setPen(QPen(CREAM, 2.5) if self.hasFocus() else rim)
        else:
            ink = faded(CREAM, 85)
            painter.setBrush(QColor(18, 15, 15, 215))
            painter.setPen(QPen(faded(CREAM, 30), 1))
        painter.drawRoundedRect(face, radius, radius)
        painter.setPen(ink)
        label, note = self.accessibleName(), self.accessibleDescription()
        margin = min(0.08 * height, 0.04 * face.width())
        inside = face.adjusted(margin, 0.05 * height, -margin, -0.06 * height)
        split = 0.6 * inside.height() if note else inside.height()
        _paint_line(
            painter, label, inside.adjusted(0, 0, 0, split - inside.height()), 0.37 * height
        )
        _paint_line(painter, note, inside.adjusted(0, split, 0, 0), 0.24 * height, bold=False)


class ChipButton(_PaintedButton):
    """One chip of the rack. Its value is in hundredths."""

    chosen = Signal(object)  # Its value, which is negative for a right click.

    def __init__(self, view: QGraphicsView, name: str) -> None:
        super().__init__(view, name)
        self.value = 0
        self._was_pressed = False
        self.clicked.connect(self._choose)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Hide:
            self._was_pressed = False
        return super().event(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._was_pressed = True
        if event.button() == Qt.MouseButton.RightButton:
            self.chosen.emit(-self.value)
        else:
            super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Count it twice, unless the first click was on a move's button that was here."""
        if self._was_pressed:
            self.mousePressEvent(event)

    def _choose(self) -> None:
        self.chosen.emit(self.value)

    def _paint(self, painter: QPainter) -> None:
        size = min(self.width(), self.height())
        painter.translate(QRectF(self.rect()).center())
        is_raised = self.underMouse() and not self.isDown()
        width = size * (0.97 if is_raised else 0.9)
        painter.setPen(QPen(faded(CREAM, 110), max(1, 0.02 * size)))  # Or a black chip is lost.
        painter.drawEllipse(QPointF(), 0.48 * width, 0.5 * width)
        paint_chip_face(painter, self.value, width)
        if self.hasFocus():
            painter.setPen(QPen(CREAM, 2.5))
            painter.drawEllipse(QRectF(1.5 - size / 2, 1.5 - size / 2, size - 3, size - 3))


def _paint_line(
    painter: QPainter, text: str, rect: QRectF, size: float, *, bold: bool = True
) -> None:
    """Paint `text` in `rect`, shrunk, then condensed, and only then cut to fit."""
    natural = QFontMetricsF(label_font(size, bold=bold)).horizontalAdvance(text)
    fitting = int(size * min(1, 0.94 * rect.width() / max(1, natural)))
    font = label_font(max(_SMALLEST_TEXT, fitting), bold=bold)
    if QFontMetricsF(font).horizontalAdvance(text) > rect.width():
        font.setBold(False)
        font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)  # Or letters round up.
        share = 0.94 * rect.width() / QFontMetricsF(font).horizontalAdvance(text)
        font.setStretch(min(100, max(QFont.Stretch.Condensed.value, int(100 * share))))
    painter.setFont(font)
    painter.drawText(rect, _CENTRE | Qt.TextFlag.TextDontClip, elided(text, font, rect.width()))
