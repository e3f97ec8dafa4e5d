"""Line icons, drawn in the colours of the present palette."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QGuiApplication, QIcon, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QWidget

from game21_qt.assets import resource_path
from game21_qt.shell.widgets.colours import tokens
from game21_qt.table.card_images import blank_pixmap


def tinted_pixmap(resource: str, colour: QColor, size: int, pixel_ratio: float) -> QPixmap:
    """Return an SVG under `resources/`, drawn with `colour` as its `currentColor`."""
    source = resource_path(resource).read_text(encoding="utf-8")
    renderer = QSvgRenderer(source.replace("currentColor", colour.name()).encode())
    pixmap = blank_pixmap(size, size, pixel_ratio)
    with QPainter(pixmap) as painter:
        renderer.render(painter, QRectF(0, 0, size, size))
    return pixmap


def themed_icon(name: str, size: int, widget: QWidget) -> QIcon:
    """Return `resources/icons/<name>.svg` in the theme's colours, at the scale of `widget`."""
    colours, ratio, icon = tokens(QGuiApplication.palette()), widget.devicePixelRatioF(), QIcon()
    drawn = tinted_pixmap(f"icons/{name}.svg", colours.muted, size, ratio)
    icon.addPixmap(drawn)
    icon.addPixmap(_recoloured(drawn, colours.accent), state=QIcon.State.On)
    icon.addPixmap(_recoloured(drawn, colours.disabled), QIcon.Mode.Disabled)
    return icon


def _recoloured(pixmap: QPixmap, colour: QColor) -> QPixmap:
    copy = pixmap.copy()
    with QPainter(copy) as painter:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
        painter.fillRect(copy.rect(), colour)
    return copy
