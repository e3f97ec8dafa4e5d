"""Starts Qt and shows the window."""

import gc
import signal
from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QEventLoop, QSocketNotifier, QTimer
from PySide6.QtWidgets import QApplication

from game21_qt.blackjack.game import Game21
from game21_qt.engine import GameEngine
from game21_qt.jobs.termination import TERMINATING, deferring_signals
from game21_qt.shell.settings import Settings
from game21_qt.storage.store import Store
from game21_qt.windows.crash_report import report_crashes
from game21_qt.windows.main_window import MainWindow

_FIRST_FRAME_MILLISECONDS = 250  # A window that opens minimised is never painted.


def run_window(game: Game21, store: Store, first_mode: tuple[str, object] | None) -> int:
    """Show the window until it is closed, and return the exit code."""
    folder = store.path.parent
    # The theme needs Fusion, which takes its colours from the palette. `setStyle` is 5 ms slower.
    application = QApplication(["game21", "-style", "fusion"])
    application.setApplicationName("Game 21")
    application.setDesktopFileName("game21")
    for each in (*TERMINATING, signal.SIGINT):  # An exception in a slot would end nothing.
        if callable(signal.getsignal(each)):
            signal.signal(each, signal.SIG_DFL)
    window = MainWindow(GameEngine(game, store), Settings(folder), starts=False)
    report_crashes(window, folder / "errors.log")
    _show_first_frame(window)
    window.start(first_mode)
    gc.freeze()  # So that no later collection looks through all that was made so far.
    gc.enable()
    with _quitting_on_signals(application):
        return application.exec()


@contextmanager
def _quitting_on_signals(application: QApplication) -> Iterator[None]:
    """Leave the event loop on Ctrl+C or SIGTERM, so that work is cancelled and tidied away."""
    import socket  # Kept out of the first frame.

    # Python's handlers wait until Qt next calls into Python, and this notifier makes it do so.
    reading, writing = socket.socketpair()
    writing.setblocking(False)
    notifier = QSocketNotifier(reading.fileno(), QSocketNotifier.Type.Read)
    notifier.activated.connect(lambda: reading.recv(1))
    previous = signal.set_wakeup_fd(writing.fileno())
    try:
        with deferring_signals(application.exit, [*TERMINATING, signal.SIGINT]):
            yield
    finally:
        signal.set_wakeup_fd(previous)
        notifier.setEnabled(False)
        reading.close()
        writing.close()


def _show_first_frame(window: MainWindow) -> None:
    """Show the window and wait until it is painted. Clicks and keys stay queued meanwhile."""
    loop = QEventLoop()
    window.ui.tableView.appeared.connect(loop.quit)
    QTimer.singleShot(_FIRST_FRAME_MILLISECONDS, loop, loop.quit)
    window.show()
    loop.exec(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
