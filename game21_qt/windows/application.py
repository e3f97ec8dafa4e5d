"""Starts Qt and shows the window."""

import gc
import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEventLoop, QTimer

from game21_qt.jobs.termination import TERMINATING, deferring_signals
from game21_qt.shell.settings import Settings
from game21_qt.windows.crash_report import report_crashes
from game21_qt.windows.file_open import FileOpenApplication
from game21_qt.windows.language import set_window_language
from game21_qt.windows.main_window import MainWindow

if TYPE_CHECKING:
    from game21_qt.windows.opening import Opening

_FIRST_FRAME_MILLISECONDS = 250  # A window that opens minimised is never painted.


def run_window(
    folder: Path,
    opening: "Opening | Callable[[], Opening]",
    game_name: str | None,
    language: str | None,
) -> int:
    """Show the window on the named game, or else the last played, and return the exit code.

    An `opening` that has yet to be loaded waits for the first frame, if its table's look is known.
    """
    # The theme needs Fusion, which takes its colours from the palette. `setStyle` is 5 ms slower.
    application = FileOpenApplication(["game21", "-style", "fusion"])
    application.setApplicationName("Game 21")
    application.setDesktopFileName("game21")
    # Leaving the event loop cancels any work, which then tidies away its temporary files.
    with deferring_signals(application.exit, [*TERMINATING, signal.SIGINT]) as received:
        settings = Settings(folder)
        set_window_language(application, language or settings.preferences.chosen_language)
        if not (callable(opening) and (look := settings.table_look)):
            from game21_qt.shell.table_looks import table_look

            opening = opening() if callable(opening) else opening
            look = table_look(opening.table)
        settings.change(game=game_name or settings.preferences.game)
        window = MainWindow(settings=settings, empty_look=look)
        report_crashes(window, folder / "errors.log")
        _show_first_frame(window)
        _start(application, window, opening() if callable(opening) else opening)
        gc.freeze()  # So that no later collection looks through all that was made so far.
        gc.enable()
        # An exit that was asked for before the loop began did nothing.
        QTimer.singleShot(0, lambda: received and application.exit())
        with _waking_on_signals():
            return application.exec()


def _start(application: FileOpenApplication, window: MainWindow, opening: "Opening") -> None:
    from game21_qt.engine import GameEngine
    from game21_qt.windows.heap import mmap_large_blocks
    from game21_qt.windows.keyboard_layouts import LatinKeyFilter

    mmap_large_blocks()
    window.start(GameEngine(opening.game, opening.store), opening.first_mode)
    LatinKeyFilter(application)
    application.open_files_with(window.shell.file_dropped.emit)


@contextmanager
def _waking_on_signals() -> Iterator[None]:
    """Have Qt call into Python when a signal comes, since its handler cannot run until then."""
    import socket  # Kept out of the first frame.

    from PySide6.QtCore import QSocketNotifier

    reading, writing = socket.socketpair()
    writing.setblocking(False)
    notifier = QSocketNotifier(reading.fileno(), QSocketNotifier.Type.Read)
    notifier.activated.connect(lambda: reading.recv(1))
    previous = signal.set_wakeup_fd(writing.fileno())
    with reading, writing:
        try:
            yield
        finally:
            signal.set_wakeup_fd(previous)
            notifier.setEnabled(False)


def _show_first_frame(window: MainWindow) -> None:
    """Show the window and wait until it is painted. Clicks and keys stay queued meanwhile."""
    loop = QEventLoop()
    window.ui.tableView.appeared.connect(loop.quit)
    QTimer.singleShot(_FIRST_FRAME_MILLISECONDS, loop, loop.quit)
    window.show()
    window.ui.tableView.felt()  # It is painted while the window manager does its part.
    loop.exec(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
