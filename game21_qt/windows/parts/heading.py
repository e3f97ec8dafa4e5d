"""Says what is on the felt: the table in the window's title, and any practice in a bar above it."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QWidget

from game21_qt.engine import GameEngine
from game21_qt.windows.ui_main_window import Ui_MainWindow


class Heading(QObject):
    def __init__(self, ui: Ui_MainWindow, engine: GameEngine, window: QWidget) -> None:
        super().__init__(window)
        self._ui, self._engine, self._window = ui, engine, window
        engine.happened.connect(self._refresh)

    def _refresh(self) -> None:
        ui, table, practice = self._ui, self._engine.game.table.title, self._engine.practice
        if ui.editorBar.isVisibleTo(
            self._window
        ):  # The editor has its place, and a title of its own.
            return
        self._window.setWindowTitle(table if table.startswith("Game 21") else f"{table} — Game 21")
        if practice:
            ui.practiceLabel.setText(practice.purpose)
            key = QKeySequence("Ctrl+W")
            name = "Esc" if practice.drill else key.toString(QKeySequence.SequenceFormat.NativeText)
            ui.practiceButton.setText(f"{practice.way_back} ({name})")
            ui.practiceButton.setShortcut(key)  # Setting the text clears it.
        ui.practiceBar.setVisible(practice is not None)
