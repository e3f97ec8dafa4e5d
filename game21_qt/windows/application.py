"""Starts Qt and shows the window."""

import gc
import signal

from PySide6.QtWidgets import QApplication

from game21_qt.blackjack.game import Game21
from game21_qt.engine import GameEngine, Practice
from game21_qt.shell.settings import Settings
from game21_qt.storage.store import Store
from game21_qt.windows.crash_report import report_crashes
from game21_qt.windows.main_window import MainWindow
from game21_qt.windows.parts.deals import OpenDeal


def run_window(game: Game21, store: Store, practice: Game21 | None, deal: OpenDeal | None) -> int:
    folder = store.path.parent
    # The theme needs Fusion, which takes its colours from the palette. `setStyle` is 5 ms slower.
    application = QApplication(["game21", "-style", "fusion"])
    application.setApplicationName("Game 21")
    application.setDesktopFileName("game21")
    # Python's own handler would not run until Qt next called into Python.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    engine = GameEngine(game, store, Practice(practice) if practice else None)
    window = MainWindow(engine, Settings(folder), deal)
    report_crashes(window, folder / "errors.log")
    window.show()
    gc.freeze()  # Nor need any later collection look through all that was made so far.
    gc.enable()
    return application.exec()
