"""Small habits that every window shares."""

from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon, QPalette
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QLabel, QWidget

from game21_qt.core.commentary import sentence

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


def is_dark(widget: QWidget) -> bool:
    return widget.palette().color(QPalette.ColorRole.Window).lightness() < 128


def show_problem(label: QLabel, problem: str | None) -> None:
    """Say what is wrong with a form, or clear the label for None."""
    palette = QPalette()
    palette.setColor(QPalette.ColorRole.WindowText, "#ff9a9a" if is_dark(label) else "#b3202c")
    label.setPalette(palette)
    label.setText(sentence(problem) if problem else "")
