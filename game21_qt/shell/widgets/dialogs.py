"""Opens dialogs and windows, at a size that fits the screen."""

from typing import TypeVar

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QIcon
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QWidget

_FRAME_SIZE = QSize(16, 44)
_Dialog = TypeVar("_Dialog", bound=QDialog)


def open_dialog(dialog: _Dialog) -> _Dialog:
    """Show `dialog` over its parent without a nested event loop, and delete it afterwards."""
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    _drop_button_icons(dialog)
    if dialog.testAttribute(Qt.WidgetAttribute.WA_Resized):  # Qt fits any other by itself.
        fit_screen(dialog)
    dialog.open()
    return dialog


def show_window(window: QDialog) -> None:
    """Show a window that stays open beside the table, or bring it to the front."""
    if window.windowType() == Qt.WindowType.Dialog:
        _make_independent(window)
    window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
    window.show()
    window.windowHandle().setTransientParent(None)  # type: ignore[arg-type]
    window.raise_()
    window.activateWindow()


def fit_screen(window: QWidget) -> None:
    """Shrink `window` until it fits its screen, frame included."""
    window.resize(window.size().boundedTo(window.screen().availableSize() - _FRAME_SIZE))


def _make_independent(window: QDialog) -> None:
    """Make a dialog an ordinary window, which neither stays on top nor minimises with ours."""
    window.setWindowFlags(Qt.WindowType.Window)
    fit_screen(window)
    _drop_button_icons(window)
    if (table := window.parentWidget()) and (leave := table.findChild(QAction, "actionQuit")):
        window.addAction(leave)


def _drop_button_icons(dialog: QDialog) -> None:
    """Remove Qt's stock ticks and crosses, which match neither our icons nor a dark palette."""
    for box in dialog.findChildren(QDialogButtonBox):
        for button in box.buttons():
            button.setIcon(QIcon())
