"""Lets a page or a dialog have a screen reader speak."""

from PySide6.QtWidgets import QWidget

from game21_qt.table.view import TableView


def announce(source: QWidget, text: str) -> None:
    """Have `text` spoken by way of the main window's view, if `source` is on view."""
    window = source.window()
    while owner := window.parentWidget():
        window = owner.window()
    if text and source.isVisible() and (view := window.findChild(TableView)):
        view.announce(text)
