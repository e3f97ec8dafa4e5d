"""Receives the files that macOS asks the game to open, from the Finder or the Dock."""

import sys
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QEvent
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication


class FileOpenApplication(QApplication):
    """Handles `QFileOpenEvent`. An event filter would put every widget's events through Python."""

    def __init__(self, arguments: list[str]) -> None:
        self._waiting: list[Path] = []
        self._open: Callable[[Path], object] = self._waiting.append
        # Cocoa sends the command line's words as files too. Qt drops those among its arguments.
        super().__init__([*arguments, *sys.argv] if sys.platform == "darwin" else arguments)

    def open_files_with(self, open_file: Callable[[Path], object]) -> None:
        """Give `open_file` each file from now on, and first any that came during the start."""
        self._open = open_file
        while self._waiting:
            open_file(self._waiting.pop(0))

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent) and event.file():
            self._open(Path(event.file()))
            return True
        return super().event(event)
