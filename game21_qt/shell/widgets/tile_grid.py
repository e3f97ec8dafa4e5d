"""Lays the tiles out in rows, as large as fit, and moves among them by the arrow keys."""

import math
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QWidget

from game21_qt.shell.tiles import Tile
from game21_qt.shell.widgets.tile_button import Caption, TileButton, measure_caption
from game21_qt.table.view import TableView

_BY_MOUSE = Qt.FocusReason.MouseFocusReason
_MIN_WIDTH, _SQUEEZED_WIDTH = 190, 175  # Of a tile. The second is only to save scrolling.
_MIN_TEXT, _MAX_TEXT = 12, 24
# A picture's height over its width: the least, that in a grid that scrolls anyway, and the most.
_MIN_PICTURE, _USUAL_PICTURE, _MAX_PICTURE = 0.54, 0.72, 1.0


class _Arrangement(NamedTuple):
    columns: int
    tile: QSize
    caption: Caption
    gap: int
    size: QSize  # Of the whole grid.


class TileGrid(QWidget):
    """A button for each tile. It is taller than its `room` only if the smallest tiles are."""

    focused = Signal()  # A tile has taken the focus, other than by a click.

    def __init__(self, view: TableView, parent: QWidget) -> None:
        super().__init__(parent)
        self.buttons: list[TileButton] = []
        self._view = view
        self._room = QSize(4 * _MIN_WIDTH, 0)
        self._columns = 1
        self._next_picture = QTimer(self, singleShot=True)
        self._next_picture.timeout.connect(self._paint_next_picture)

    def show_tiles(self, tiles: list[Tile]) -> None:
        while len(self.buttons) > len(tiles):
            button = self.buttons.pop()
            button.hide()
            button.deleteLater()
        for button, tile in zip(self.buttons, tiles, strict=False):
            button.show_tile(tile)
        for tile in tiles[len(self.buttons) :]:
            self.buttons.append(button := TileButton(tile, self))
            button.installEventFilter(self)
            button.show()
        self.fit(self._room)

    def fit(self, room: QSize) -> None:
        """Lay the tiles out to fill `room`."""
        self._room = room
        if not self.buttons:
            return
        most = max(1, room.width() // _MIN_WIDTH)
        squeezed = max(1, room.width() // _SQUEEZED_WIDTH)
        options = (self._arrange(columns, _MIN_PICTURE) for columns in range(1, squeezed + 1))
        fitting = [each for each in options if each.size.height() <= room.height()]
        # The largest tiles that leave the last row at least half full, if any do.
        fitting.sort(key=lambda each: 2 * (-len(self.buttons) % each.columns) > each.columns)
        chosen = fitting[0] if fitting else self._arrange(most, _USUAL_PICTURE)
        self._columns, tile, caption, gap, size = chosen
        self.setFixedHeight(max(size.height(), room.height()))
        left, top = (room.width() - size.width()) // 2, (self.height() - size.height()) // 3
        for place, button in enumerate(self.buttons):
            row, column = divmod(place, self._columns)
            x, y = left + column * (tile.width() + gap), top + row * (tile.height() + gap)
            button.caption = caption
            button.setGeometry(x, y, tile.width(), tile.height())
        self.update()
        self._next_picture.start()

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.DevicePixelRatioChange, QEvent.Type.Show):
            self._next_picture.start()
        return super().event(event)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(watched, TileButton) or watched not in self.buttons:
            return False
        if isinstance(event, QFocusEvent) and event.gotFocus() and event.reason() != _BY_MOUSE:
            self.focused.emit()  # Scrolling under a pressed mouse button would lose the click.
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            target = self._neighbour(self.buttons.index(watched), event.key())
            if target is not None:
                self.buttons[target].setFocus()
                return True
        return False

    def _neighbour(self, place: int, key: int) -> int | None:
        """Return the place that `key` leads to, or None if it is not a key that moves."""
        last, columns = len(self.buttons) - 1, self._columns
        is_in_last_row = place // columns == last // columns
        places: dict[int, int] = {
            Qt.Key.Key_Left: max(0, place - 1),
            Qt.Key.Key_Right: min(last, place + 1),
            Qt.Key.Key_Up: place if place < columns else place - columns,
            Qt.Key.Key_Down: place if is_in_last_row else min(last, place + columns),
            Qt.Key.Key_Home: 0,
            Qt.Key.Key_End: last,
        }
        return places.get(key)

    def _arrange(self, columns: int, least: float) -> _Arrangement:
        room, rows = self._room, math.ceil(len(self.buttons) / columns)
        gap = round(0.008 * room.width())
        width = (room.width() + gap) // columns - gap
        text = round(min(_MAX_TEXT, max(_MIN_TEXT, 6 + width / 42)))
        caption = measure_caption([button.tile for button in self.buttons], width, text)
        spare = (room.height() + gap) // rows - gap - caption.height
        height = caption.height + round(min(_MAX_PICTURE * width, max(least * width, spare)))
        size = QSize(columns * (width + gap) - gap, rows * (height + gap) - gap)
        return _Arrangement(columns, QSize(width, height), caption, gap, size)

    def _paint_next_picture(self) -> None:
        """Paint one picture at a time, so that the window never waits for them all."""
        if self.isVisible() and any(each.update_picture(self._view.art) for each in self.buttons):
            self._next_picture.start()
