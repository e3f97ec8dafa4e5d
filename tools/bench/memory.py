"""The memory of the window and all its workers, once every page and game has been used."""

import os
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from tools.bench.figure import Figure
from tools.bench.in_window import in_window, open_window, play_hands, wait

if TYPE_CHECKING:
    from game21_qt.windows.main_window import MainWindow

HANDS, REST_SECONDS = 200, 30
_SAMPLE_MILLISECONDS = 100


def megabytes_by_process() -> list[tuple[float, float]]:
    """Return the resident and the proportional memory of this process, and of each child."""
    import psutil

    this, found = psutil.Process(), []
    for process in (this, *this.children(recursive=True)):
        try:
            memory = process.memory_full_info()
        except psutil.NoSuchProcess:
            continue
        found.append((memory.rss / 1e6, memory.pss / 1e6))
    return found


def wait_for(window: "MainWindow", is_ready: Callable[[], object]) -> None:
    wait(window, 500)
    while not is_ready():
        wait(window, 100)


def browse(window: "MainWindow") -> None:
    """Play with the coach and the chart, open every page and tab, and play each other game."""
    from PySide6.QtWidgets import QTabWidget

    from game21_qt.games.catalogue import GAMES
    from game21_qt.jobs.queue import JobQueue

    shell, queues = window.shell, lambda: window.findChildren(JobQueue)

    def settle() -> None:
        wait_for(window, lambda: not any(queue.busy for queue in queues()))

    shell.actions["actionChart"].trigger()
    play_hands(window, HANDS)
    for name in shell.pages.entries:
        shell.pages.open(name)
        settle()
        for tabs in shell.pages.widget(name).findChildren(QTabWidget):
            for index in range(tabs.count()):
                tabs.setCurrentIndex(index)
                settle()
    for name in GAMES:
        shell.start_mode("game", name)
        for _ in range(10):
            window.ui.tableView.setFocus()
            press_space(window)
        settle()
    shell.start_mode("game", "blackjack")
    play_hands(window, 1)


def press_space(window: "MainWindow") -> None:
    from PySide6.QtCore import Qt
    from PySide6.QtTest import QTest

    QTest.keyClick(window.ui.tableView, Qt.Key.Key_Space)
    wait(window, 20)


def simulate(window: "MainWindow") -> None:
    window.shell.pages.open("simulator")
    page = window.shell.pages.widget("simulator")
    page.ui.runButton.click()
    wait_for(window, lambda: page.runs and not page.live.busy)
    window.shell.show_felt()


def use_everything(folder: Path) -> dict[str, list[tuple[float, float]]]:
    """Return `megabytes_by_process` at the peak of each stage, and at the end."""
    from PySide6.QtCore import QTimer

    from game21_qt.simulation.cache import CACHE_VARIABLE

    os.environ[CACHE_VARIABLE] = str(folder / "cache")
    window = open_window(folder, "vegas-strip", coach=True)
    window.showFullScreen()
    window.ui.tableView.playback.forced_pace = 0.02
    window.ui.tableView.playback.min_view_milliseconds = 0
    samples: list[list[tuple[float, float]]] = []
    sampler = QTimer(interval=_SAMPLE_MILLISECONDS)
    sampler.timeout.connect(lambda: samples.append(megabytes_by_process()))
    sampler.start()
    found = {}
    for stage in (browse, simulate):
        stage(window)
        found[stage.__name__] = max(samples, key=lambda sample: sum(rss for rss, _ in sample))
        samples.clear()
    sampler.stop()
    play_hands(window, 5)
    found["after"] = megabytes_by_process()
    wait(window, 1000 * REST_SECONDS)
    found["rest"] = megabytes_by_process()
    return found


def measure() -> Iterator[Figure]:
    print(in_window(use_everything))
    yield from ()
