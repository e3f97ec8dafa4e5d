"""The one row at the top of the window, which the menus share with the toolbar."""

from functools import reduce

from PySide6.QtCore import QEvent, QObject, QRect
from PySide6.QtWidgets import QMainWindow, QToolBar

_PADDING = 12


class MenuRow(QObject):
    """Keeps the toolbar beside the menus, where it can come and go with nothing else moving.

    It is not made the menu bar's corner widget, because a screen reader cannot reach one.
    """

    def __init__(self, window: QMainWindow, toolbar: QToolBar) -> None:
        super().__init__(window)
        self._window, self._toolbar = window, toolbar
        window.removeToolBar(toolbar)
        toolbar.raise_()
        if window.menuBar().isNativeMenuBar():  # The menus are elsewhere, and leave no row.
            window.setContentsMargins(0, window.fontMetrics().height() + _PADDING, 0, 0)
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self.place_toolbar()
        return False

    def place_toolbar(self) -> None:
        """Give the toolbar the room that the menus now leave."""
        window, menus = self._window, self._window.menuBar()
        if menus.isNativeMenuBar():
            taken, height = 0, window.contentsMargins().top()
        else:
            titles = reduce(QRect.united, map(menus.actionGeometry, menus.actions()))
            taken = titles.width()
            height = menus.sizeHint().height()
        taken += _PADDING
        left = 0 if window.isRightToLeft() else taken
        self._toolbar.setGeometry(left, 0, window.width() - taken, height)
