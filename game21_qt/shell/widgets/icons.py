"""Line icons, drawn in the colours of the present palette."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QIcon, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QToolBar, QWidget

from game21_qt.assets import resource_path
from game21_qt.shell.widgets.colours import tokens
from game21_qt.table.card_images import blank_pixmap

_SIZE = 24
_MIN_BUTTON_WIDTH = 64


def apply_toolbar_icons(toolbar: QToolBar) -> None:
    """Give an icon to every action whose form names one in the property `iconName`."""
    for action in toolbar.actions():
        if name := action.property("iconName"):
            action.setIcon(_themed_icon(name, toolbar))
            action.setIconVisibleInMenu(False)
            toolbar.widgetForAction(action).setMinimumWidth(_MIN_BUTTON_WIDTH)


def tinted_pixmap(resource: str, colour: QColor, size: int, pixel_ratio: float) -> QPixmap:
    """Return an SVG under `resources/`, drawn with `colour` as its `currentColor`."""
    source = resource_path(resource).read_text(encoding="utf-8")
    renderer = QSvgRenderer(source.replace("currentColor", colour.name()).encode())
    pixmap = blank_pixmap(size, size, pixel_ratio)
    with QPainter(pixmap) as painter:
        renderer.render(painter, QRectF(0, 0, size, size))
    return pixmap


def _themed_icon(name: str, widget: QWidget) -> QIcon:
    colours, ratio, icon = tokens(widget.window().palette()), widget.devicePixelRatioF(), QIcon()
    for mode, colour in (QIcon.Mode.Normal, colours.text), (QIcon.Mode.Disabled, colours.disabled):
        icon.addPixmap(tinted_pixmap(f"icons/{name}.svg", colour, _SIZE, ratio), mode)
    return icon
