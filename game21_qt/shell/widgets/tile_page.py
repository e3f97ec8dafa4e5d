"""The base of the pages that are a grid of tiles, and the scroll area that holds it."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QFocusEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QFrame, QScrollArea, QWidget

from game21_qt.shell.widgets.tile_grid import TileGrid
from game21_qt.table.view import TableView


class TilePage(QWidget):
    """A page of tiles, which has `refresh` fill them whenever it is shown. Lay `area` out in it."""

    def __init__(self, view: TableView) -> None:
        super().__init__()
        self.area = _TileArea(view, self)
        self.grid = self.area.grid
        view.art_changed.connect(self.refresh)

    def refresh(self) -> None:
        raise NotImplementedError

    def focus_present_tile(self) -> None:
        for button in self.grid.buttons:
            if button.tile.is_current:
                button.setFocus()

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()
        if not event.spontaneous():
            self.focus_present_tile()

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.focus_present_tile()


class _TileArea(QScrollArea):
    """A `TileGrid` that fills it, and scrolls to the tile with the focus."""

    def __init__(self, view: TableView, parent: QWidget) -> None:
        super().__init__(parent, widgetResizable=True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.grid = TileGrid(view, self)
        self.setWidget(self.grid)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.grid.focused.connect(self._scroll_to_focus)
        self.verticalScrollBar().rangeChanged.connect(self._scroll_to_focus)

    def resizeEvent(self, event: QResizeEvent) -> None:
        # Room is kept for the scroll bar, so that the tiles stay put as it comes and goes.
        self.grid.fit(self.size() - QSize(self.verticalScrollBar().sizeHint().width(), 0))
        super().resizeEvent(event)

    def _scroll_to_focus(self) -> None:
        for button in self.grid.buttons:
            if button.hasFocus():
                self.ensureWidgetVisible(button, 0, 0)
