"""Toolbar icons, in the colours of the present palette."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QAction, QIcon, QPainter, QPalette
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QWidget

from game21_qt.assets import resource_path
from game21_qt.table.card_images import blank_pixmap

_SIZE = 24


def themed_icon(name: str, widget: QWidget) -> QIcon:
    source = resource_path(f"icons/{name}.svg").read_text(encoding="utf-8")
    ink = widget.palette().color(QPalette.ColorGroup.Active, QPalette.ColorRole.ButtonText)
    drawing = QSvgRenderer(source.replace("currentColor", ink.name()).encode())
    icon = QIcon()
    for mode, opacity in ((QIcon.Mode.Normal, 0.85), (QIcon.Mode.Disabled, 0.25)):
        pixmap = blank_pixmap(_SIZE, _SIZE, widget.devicePixelRatioF())
        with QPainter(pixmap) as painter:
            painter.setOpacity(opacity)
            drawing.render(painter, QRectF(0, 0, _SIZE, _SIZE))
        icon.addPixmap(pixmap, mode)
    return icon


def paint_action_icons(window: QWidget) -> None:
    """Give an icon to every action whose form names one in the property `iconName`."""
    for action in window.findChildren(QAction):
        if name := action.property("iconName"):
            action.setIcon(themed_icon(name, window))
            action.setIconVisibleInMenu(False)
