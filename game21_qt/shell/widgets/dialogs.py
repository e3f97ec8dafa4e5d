"""How dialogs and windows are opened."""

from typing import TypeVar

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QIcon
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QWidget

_FRAME = QSize(16, 44)
_Dialog = TypeVar("_Dialog", bound=QDialog)


def open_dialog(dialog: _Dialog) -> _Dialog:
    """Show `dialog` over its parent without a nested event loop, and delete it afterwards."""
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    _drop_button_icons(dialog)
    dialog.open()
    return dialog


def show_window(window: QDialog) -> None:
    """Show a window that stays open beside the table, or bring it to the front."""
    if window.windowType() == Qt.WindowType.Dialog:
        _set_free(window)
    window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
    window.show()
    window.windowHandle().setTransientParent(None)  # type: ignore[arg-type]
    window.raise_()
    window.activateWindow()


def fit_screen(window: QWidget) -> None:
    """Shrink it if need be, leaving room for its frame."""
    window.resize(window.size().boundedTo(window.screen().availableSize() - _FRAME))


def _set_free(window: QDialog) -> None:
    """A dialog would stay above the felt, and be minimised with it."""
    window.setWindowFlags(Qt.WindowType.Window)
    fit_screen(window)
    _drop_button_icons(window)
    if (table := window.parentWidget()) and (leave := table.findChild(QAction, "actionQuit")):
        window.addAction(leave)


def _drop_button_icons(dialog: QDialog) -> None:
    """Qt's stock ticks and crosses go with neither our icons nor a dark palette."""
    for box in dialog.findChildren(QDialogButtonBox):
        for button in box.buttons():
            button.setIcon(QIcon())
