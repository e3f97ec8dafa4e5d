"""Colours that follow the palette, light or dark."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPalette
from PySide6.QtWidgets import QWidget

# Told apart with any colour vision: each for a light palette, then for a dark one.
_ACCENTS = (("#1f6fc5", "#6cb2ff"), ("#c2620a", "#ffb057"), ("#7b4fb5", "#c5a3ff"))


def is_dark(palette: QPalette) -> bool:
    return palette.color(QPalette.ColorRole.Base).lightness() < 128


def ink(palette: QPalette, opacity: float = 1) -> QColor:
    colour = palette.color(QPalette.ColorGroup.Active, QPalette.ColorRole.Text)
    colour.setAlphaF(opacity)
    return colour


def accent(palette: QPalette, number: int = 0) -> QColor:
    return QColor(_ACCENTS[number % len(_ACCENTS)][is_dark(palette)])


def sign_colour(palette: QPalette, sign: float) -> QColor:
    """Green for a gain and red for a loss, readable in a light palette or a dark one."""
    if not sign:
        return ink(palette)
    gain, loss = ("#5fd08f", "#ff8f85") if is_dark(palette) else ("#17753f", "#b8302a")
    return QColor(gain if sign > 0 else loss)


def paint_panel(widget: QWidget, painter: QPainter) -> None:
    """The rounded card that a tile or a plot sits on."""
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(ink(widget.palette(), 0.16))
    painter.setBrush(widget.palette().base())
    painter.drawRoundedRect(QRectF(widget.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 7, 7)
