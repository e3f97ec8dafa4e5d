"""Toolbar icons, in the colours of the present palette."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QIcon, QPainter, QPalette
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QToolBar, QWidget

from game21_qt.assets import resource_path
from game21_qt.table.card_images import blank_pixmap

_SIZE = 24
_NARROWEST_BUTTON = 64


def apply_toolbar_icons(toolbar: QToolBar) -> None:
    """Give an icon to every action whose form names one in the property `iconName`."""
    for action in toolbar.actions():
        if name := action.property("iconName"):
            action.setIcon(_themed_icon(name, toolbar))
            action.setIconVisibleInMenu(False)
            toolbar.widgetForAction(action).setMinimumWidth(_NARROWEST_BUTTON)


def _themed_icon(name: str, widget: QWidget) -> QIcon:
    source = resource_path(f"icons/{name}.svg").read_text(encoding="utf-8")
    ink = widget.window().palette().color(QPalette.ColorGroup.Active, QPalette.ColorRole.ButtonText)
    drawing = QSvgRenderer(source.replace("currentColor", ink.name()).encode())
    icon = QIcon()
    for mode, opacity in ((QIcon.Mode.Normal, 0.85), (QIcon.Mode.Disabled, 0.25)):
        pixmap = blank_pixmap(_SIZE, _SIZE, widget.devicePixelRatioF())
        with QPainter(pixmap) as painter:
            painter.setOpacity(opacity)
            drawing.render(painter, QRectF(0, 0, _SIZE, _SIZE))
        icon.addPixmap(pixmap, mode)
    return icon
