"""Opens dialogs at a size that fits the screen."""

from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QDialog, QDialogButtonBox

from game21_qt.shell.tab_order import TabOrder
from game21_qt.shell.widgets.screen_fit import fit_screen

_Dialog = TypeVar("_Dialog", bound=QDialog)


def open_dialog(dialog: _Dialog) -> _Dialog:
    """Show `dialog` over its parent without a nested event loop, and delete it afterwards."""
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    _drop_button_icons(dialog)
    if dialog.testAttribute(Qt.WidgetAttribute.WA_Resized):  # Qt fits any other by itself.
        fit_screen(dialog)
    TabOrder(dialog)
    dialog.open()
    return dialog


def _drop_button_icons(dialog: QDialog) -> None:
    """Remove Qt's stock ticks and crosses, which match neither our icons nor a dark palette."""
    for box in dialog.findChildren(QDialogButtonBox):
        for button in box.buttons():
            button.setIcon(QIcon())
