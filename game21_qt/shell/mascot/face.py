"""The fox's face, which is a button."""

from enum import StrEnum, auto
from functools import cache, lru_cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen, QPixmap
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QAbstractButton, QWidget

from game21_qt.assets import resource_path
from game21_qt.i18n.message import tr
from game21_qt.table.style import CREAM, faded

_SQUARE = 200  # The side of each face in the drawing.
_SMALLEST_WITH_SHOULDERS = 62  # Pixels. Below this only the head is drawn, so that it is legible.


class Expression(StrEnum):
    """The faces in `resources/art/coach.svg`, from left to right."""

    RESTING = auto()
    THINKING = auto()
    ADVISING = auto()
    PLEASED = auto()
    WINCING = auto()


class Face(QAbstractButton):
    """Shows an expression. A click leaves the keyboard with the felt."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.expression = Expression.RESTING
        self.setObjectName("mascotFace")
        self.setAccessibleName(tr("The fox"))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def set_expression(self, expression: Expression) -> None:
        if expression is not self.expression:
            self.expression = expression
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if self.hasFocus() or self.underMouse():
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(QPen(CREAM, 2) if self.hasFocus() else Qt.PenStyle.NoPen)
                painter.setBrush(faded(CREAM, 36))
                painter.drawEllipse(QRectF(self.rect()).adjusted(1, 1, -1, -1))
            painter.drawPixmap(
                0, 0, _picture(self.expression, self.width(), self.devicePixelRatio())
            )


@cache
def _drawing() -> QSvgRenderer:
    return QSvgRenderer(resource_path("art/coach.svg").read_bytes())


@lru_cache(maxsize=len(Expression) + 1)  # Each at full size, and the small one at rest.
def _picture(expression: Expression, side: int, ratio: float) -> QPixmap:
    picture = QPixmap(round(side * ratio), round(side * ratio))
    picture.fill(Qt.GlobalColor.transparent)
    drawing, whole = _drawing(), QRectF(picture.rect())
    if side < _SMALLEST_WITH_SHOULDERS:
        element = f"{expression}-head"
        target = drawing.boundsOnElement(element)
        target.setSize(target.size().scaled(whole.size(), Qt.AspectRatioMode.KeepAspectRatio))
        target.moveCenter(whole.center())
    else:
        element, scale = str(expression), whole.width() / _SQUARE
        bounds = drawing.boundsOnElement(element)
        bounds.translate(-_SQUARE * list(Expression).index(expression), 0)
        target = QRectF(bounds.topLeft() * scale, bounds.size() * scale)
    with QPainter(picture) as painter:
        drawing.render(painter, element, target)
    picture.setDevicePixelRatio(ratio)
    return picture
