"""The fox's table above a headline and a note, shown where there is no content."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from game21_qt.shell.widgets.fox_table import ASPECT, paint_fox_table
from game21_qt.shell.widgets.heading import LARGE, Heading
from game21_qt.shell.widgets.note import Note
from game21_qt.table.device_pixels import draw_aligned
from game21_qt.table.style import Look

_LOWEST, _MODEST, _TALLEST = 72, 144, 440  # The picture's height, in pixels.
_WIDTH_SHARE, _HEIGHT_SHARE = 0.8, 0.5  # A modest picture may take more of the height.
_STEP = 8  # It grows by this much at a time, so that dragging the window seldom redraws it.
_GAP = 10


class Placeholder(QWidget):
    """Says why a list or a page is empty, or what it is waiting for."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.picture = _Picture(self)
        self.headline = Heading(self, LARGE)
        self.note = Note(self)
        self._column = column = QVBoxLayout(self)
        column.setSpacing(2)
        column.addStretch(1)
        column.addWidget(self.picture, 1000)  # It has first call on the room.
        for label in (self.headline, self.note):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
            label.setWordWrap(True)
            label.setMinimumWidth(1)
            column.addWidget(label)
        column.addStretch(1)

    def show_text(self, headline: str, note: str = "") -> None:
        self.headline.setText(headline)
        self.note.setText(note)
        self._fit_picture()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_picture()

    def _fit_picture(self) -> None:
        """Give the picture what room the words leave, or none if that is too little."""
        free = self.height() - self._column.heightForWidth(self.width()) - _GAP
        wanted = max(_MODEST, _HEIGHT_SHARE * self.height())
        height = int(min(free, wanted, _WIDTH_SHARE * self.width() / ASPECT, _TALLEST))
        self.picture.set_drawn_height(height - height % _STEP if height >= _LOWEST else 0)


class _Picture(QWidget):
    """The fox's table. It asks for no room, so it never makes a page scroll."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.look = Look()
        self.drawn_height = 0

    def set_drawn_height(self, height: int) -> None:
        self.drawn_height = height
        self.setMaximumHeight(height + _GAP if height else 0)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if height := self.drawn_height:
            corner = QPointF((self.width() - ASPECT * height) / 2, self.height() - _GAP - height)
            with QPainter(self) as painter:
                picture = paint_fox_table(height, self.look, self.devicePixelRatio())
                draw_aligned(painter, corner, picture)
