"""Starts Qt and shows the window."""

import gc
import signal

from PySide6.QtWidgets import QApplication

from game21_qt.blackjack.game import Game21
from game21_qt.engine import GameEngine
from game21_qt.shell.settings import Settings
from game21_qt.storage.store import Store
from game21_qt.windows.crash_report import report_crashes
from game21_qt.windows.main_window import MainWindow


def run_window(game: Game21, store: Store, first_mode: tuple[str, object] | None) -> int:
    """Show the window until it is closed, and return the exit code."""
    folder = store.path.parent
    # The theme needs Fusion, which takes its colours from the palette. `setStyle` is 5 ms slower.
    application = QApplication(["game21", "-style", "fusion"])
    application.setApplicationName("Game 21")
    application.setDesktopFileName("game21")
    # Python's own handler would not run until Qt next called into Python.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    window = MainWindow(GameEngine(game, store), Settings(folder), first_mode)
    report_crashes(window, folder / "errors.log")
    window.show()
    gc.freeze()  # So that no later collection looks through all that was made so far.
    gc.enable()
    return application.exec()
