"""From starting the process to its first frame, beside a bare window, and until Hit works."""

import compileall
import mmap
import statistics
import struct
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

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


class Sight(NamedTuple):
    """A pixel of the screen, and a test of its red, green and blue."""

    x: int
    y: int
    has_colour: Callable[[int, int, int], bool]


def _is_green(red: int, green: int, blue: int) -> bool:
    return green > red + 20


def _is_felt(red: int, green: int, blue: int) -> bool:
    """Game 21 has a green felt, and Vegas Strip a red one."""
    return abs(green - red) > 20


def _is_white(*rgb: int) -> bool:
    return min(rgb) > 200


WINDOW, FELT = Sight(560, 540, _is_white), Sight(560, 540, _is_felt)  # Left of any card.
NO_WINDOW = Sight(560, 540, lambda *rgb: rgb == (0, 0, 0))
CARD = Sight(834, 686, _is_white)  # The margin of the player's first card, whichever it is.
HIT = Sight(897, 873, _is_green)  # That button is dark until it works.
Launch = tuple[list[str], list[Sight]]  # A command, and what it shows, in order.


def game_in(folder: Path, *later: Sight) -> Launch:
    return [sys.executable, "-m", "game21_qt", "--data-dir", str(folder)], [FELT, *later]


def _script(source: str) -> Launch:
    return [sys.executable, "-c", source], [WINDOW]


def first_frames(*launches: Launch) -> list[float]:
    """The median milliseconds to each sight. Launches take turns, so a busy spell slows all."""
    compileall.compile_dir(Path(game21_qt.__file__).parent, quiet=1)  # As an installer does.
    runs = []
    with (
        tempfile.TemporaryDirectory() as folder,
        virtual_screen(1920, 1080, framebuffer=Path(folder)) as env,
        Path(folder, "Xvfb_screen0").open("rb") as file,
        mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ) as screen,
    ):
        header = struct.unpack_from(">25I", screen)

        def wait_for(sight: Sight) -> float:
            pixel = header[0] + 12 * header[19] + sight.y * header[12] + 4 * sight.x
            deadline = time.perf_counter() + 30
            while not sight.has_colour(*screen[pixel : pixel + 3][::-1]):
                if time.perf_counter() > deadline:
                    raise SystemExit(f"The pixel at {sight.x}, {sight.y} never took its colour.")
                time.sleep(0.001)
            return time.perf_counter()

        for _ in range(RUNS + 1):
            runs.append(taken := [])
            for command, sights in launches:
                start = time.perf_counter()
                with running(command, env=env, stdout=subprocess.PIPE) as process:
                    taken += [1000 * (wait_for(sight) - start) for sight in sights]
                    process.terminate()
                    # Until its helper processes have gone too, or they would slow the next launch.
                    process.communicate(timeout=30)
                wait_for(NO_WINDOW)
    return [statistics.median(times) for times in zip(*runs[1:], strict=True)]


def measure() -> Iterator[Figure]:
    """The game's first run, which is not counted, deals a hand. The others come back to it."""
    with tempfile.TemporaryDirectory() as folder:
        bare, stock, game, card, hit = first_frames(
            _script(BARE_WINDOW), _script(STOCK_WINDOW), game_in(Path(folder), CARD, HIT)
        )
    yield Figure("first frame of a bare PySide6 window", bare, "ms")
    yield Figure("first frame of an empty window with menu, toolbar and view", stock, "ms")
    yield Figure("first frame of the game", game, "ms")
    yield Figure("the game over the bare window", game / bare, "×", at_most=1.3)
    yield Figure("until the cards of the saved hand are on the felt", card, "ms")
    yield Figure("until Hit works", hit, "ms")
