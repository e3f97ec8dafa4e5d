"""Small habits that every window shares."""

from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QDialog, QWidget

_Dialog = TypeVar("_Dialog", bound=QDialog)


def subdue(label: QWidget) -> None:
    """Make a label read as a note, in a light palette or a dark one."""
    palette = QPalette()
    ink = palette.color(QPalette.ColorRole.WindowText)
    ink.setAlpha(175)
    palette.setColor(QPalette.ColorRole.WindowText, ink)
    label.setPalette(palette)


def open_dialog(dialog: _Dialog) -> _Dialog:
    """Show `dialog` over its parent without a nested event loop, and delete it afterwards."""
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.open()
    return dialog
