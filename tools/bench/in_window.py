"""Runs a measurement beside the real window, in a process and on a screen of its own."""

import json
import random
import subprocess
import sys
import tempfile
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

from game21_qt.qt_import import import_qt
from tools.xvfb import virtual_screen

if TYPE_CHECKING:
    from game21_qt.windows.main_window import MainWindow


def in_window(probe: Callable[..., Any], *arguments: str) -> Any:
    """What `probe(folder, *arguments)` returns there, as JSON. `folder` is a new data folder."""
    with virtual_screen(1920, 1080) as env:
        python = [sys.executable, "-X", "faulthandler"]  # So that a crash says where it was.
        command = [*python, "-m", __name__, probe.__module__, probe.__name__, *arguments]
        return json.loads(subprocess.check_output(command, env=env))


def open_window(folder: Path, table: str = "game21", **preferences: object) -> "MainWindow":
    from game21_qt.blackjack.game import Game21
    from game21_qt.engine import GameEngine
    from game21_qt.shell.settings import Settings
    from game21_qt.storage.store import Store
    from game21_qt.windows.heap import mmap_large_blocks
    from game21_qt.windows.main_window import MainWindow

    mmap_large_blocks()  # As the game does when it starts.
    settings = Settings(folder)
    settings.change(**preferences)
    window = MainWindow(GameEngine(Game21(table, random.Random(1)), Store(folder)), settings)
    window.show()
    return window


def wait(window: "MainWindow", milliseconds: int = 0) -> None:
    """Run the event loop for that long, and then until the felt is still."""
    from PySide6.QtCore import QCoreApplication, QEventLoop, QTimer

    if milliseconds:
        loop = QEventLoop()
        QTimer.singleShot(milliseconds, loop.quit)
        loop.exec()
    while window.ui.tableView.playback.busy:
        QCoreApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)


def wait_until(window: "MainWindow", is_ready: Callable[[], object], at_least: int = 20) -> None:
    """Run the event loop for `at_least` milliseconds, and then until all is ready and sharp."""
    wait(window, at_least)
    while not (is_ready() and window.ui.tableView.table.cards.is_sharp):
        wait(window, 20)


def play_hands(window: "MainWindow", hands: int) -> None:
    """Split, double or draw to 17, with the window's own actions."""
    actions, game = window.shell.actions, window.engine.game
    for _ in range(hands):
        wait(window)
        actions["actionNewHand"].trigger()
        wait(window)
        while game.in_play:
            wanted = ["actionDecline", "actionSplit"]
            wanted += ["actionDouble"] * (game.player_total in (10, 11))
            wanted += ["actionHit"] * (game.player_total < 17) + ["actionStand"]
            next(actions[name] for name in wanted if actions[name].isEnabled()).trigger()
            wait(window)


if __name__ == "__main__":
    import_qt()  # As the game does. PySide6's own import hook keeps the source of every module.
    from PySide6.QtWidgets import QApplication

    module, name, *rest = sys.argv[1:]
    application = QApplication([])
    with tempfile.TemporaryDirectory() as scratch:
        print(json.dumps(getattr(import_module(module), name)(Path(scratch), *rest)))
