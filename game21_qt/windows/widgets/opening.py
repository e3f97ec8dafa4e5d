"""How dialogs and windows are opened."""

from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QDialog, QDialogButtonBox

_Dialog = TypeVar("_Dialog", bound=QDialog)


def open_dialog(dialog: _Dialog) -> _Dialog:
    """Show `dialog` over its parent without a nested event loop, and delete it afterwards."""
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    _drop_button_icons(dialog)
    dialog.open()
    return dialog


def show_window(window: QDialog) -> None:
    """Show a window that stays open beside the table, or bring it to the front."""
    _drop_button_icons(window)
    window.show()
    window.raise_()
    window.activateWindow()


def _drop_button_icons(dialog: QDialog) -> None:
    """Qt's stock ticks and crosses go with neither our icons nor a dark palette."""
    for box in dialog.findChildren(QDialogButtonBox):
        for button in box.buttons():
            button.setIcon(QIcon())
