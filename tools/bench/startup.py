"""From starting the process to its first frame on the screen, beside a bare PySide6 window."""

import compileall
import mmap
import statistics
import struct
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path

import game21_qt
from tools.bench.figure import Figure
from tools.xvfb import running, virtual_screen

RUNS = 15
BARE_WINDOW = """
from PySide6.QtWidgets import QApplication, QMainWindow
application = QApplication([])
window = QMainWindow()
window.resize(1120, 760)
window.show()
application.exec()
"""
# For comparison: stock widgets of the same kinds as ours, and nothing in them.
STOCK_WINDOW = """
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QGraphicsView, QMainWindow
application = QApplication([])
window = QMainWindow()
window.menuBar().addMenu("Game")
window.addToolBar("Moves").addAction("Hit")
window.setCentralWidget(QGraphicsView(alignment=Qt.AlignmentFlag.AlignCenter))
window.statusBar().showMessage("You 0")
window.resize(1120, 760)
window.show()
application.exec()
"""
Colour = Callable[[int, int, int], bool]
Launch = tuple[list[str], Colour]


def game_in(folder: Path) -> Launch:
    command = [sys.executable, "-m", "game21_qt", "--data-dir", str(folder)]
    return command, lambda red, green, blue: green > red + 20


def _script(source: str) -> Launch:
    return [sys.executable, "-c", source], lambda *rgb: min(rgb) > 200


def first_frames(*launches: Launch) -> list[float]:
    """The median milliseconds of each. They take turns, so that a busy spell slows all alike."""
    compileall.compile_dir(Path(game21_qt.__file__).parent, quiet=1)  # As an installer does.
    times: list[list[float]] = [[] for _ in launches]
    with (
        tempfile.TemporaryDirectory() as folder,
        virtual_screen(1920, 1080, framebuffer=Path(folder)) as env,
        Path(folder, "Xvfb_screen0").open("rb") as file,
        mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ) as screen,
    ):
        header = struct.unpack_from(">25I", screen)
        pixel = header[0] + 12 * header[19] + 540 * header[12] + 4 * 560  # Left of any card.

        def wait_for(colour: Colour) -> None:
            deadline = time.monotonic() + 30
            while not colour(*screen[pixel : pixel + 3][::-1]):
                if time.monotonic() > deadline:
                    raise SystemExit("The window never appeared.")
                time.sleep(0.001)

        for _ in range(RUNS + 1):
            for (command, colour), taken in zip(launches, times, strict=True):
                start = time.perf_counter()
                with running(command, env=env):
                    wait_for(colour)
                    taken.append(1000 * (time.perf_counter() - start))
                wait_for(lambda *rgb: rgb == (0, 0, 0))
    return [statistics.median(taken[1:]) for taken in times]


def measure() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as folder:
        bare, stock, game = first_frames(
            _script(BARE_WINDOW), _script(STOCK_WINDOW), game_in(Path(folder))
        )
    yield Figure("first frame of a bare PySide6 window", bare, "ms")
    yield Figure("first frame of an empty window with menu, toolbar and view", stock, "ms")
    yield Figure("first frame of the game", game, "ms")
    yield Figure("the game over the bare window", game / bare, "×", at_most=1.5)
