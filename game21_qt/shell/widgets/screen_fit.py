"""Keeps a window within its screen."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QWidget

_FRAME_SIZE = QSize(16, 44)


def fit_screen(window: QWidget) -> None:
    """Shrink `window` until it fits its screen, frame included."""
    window.resize(window.size().boundedTo(window.screen().availableSize() - _FRAME_SIZE))
