"""A label for a side remark."""

from PySide6.QtCore import QEvent
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QLabel, QWidget

_OPACITY = 175


class Note(QLabel):
    """Its ink is fainter than the window's, in a light palette or a dark one."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._fade()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange:
            self._fade()
        super().changeEvent(event)

    def _fade(self) -> None:
        palette = QPalette()
        ink = palette.color(QPalette.ColorRole.WindowText)
        ink.setAlpha(_OPACITY)
        if self.palette().color(QPalette.ColorRole.WindowText) != ink:
            palette.setColor(QPalette.ColorRole.WindowText, ink)
            self.setPalette(palette)
