"""The memory of the window and all its workers, once every page and game has been used."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from tools.bench.figure import Figure
from tools.bench.in_window import in_window, open_window, play_hands, wait, wait_until

if TYPE_CHECKING:
    from game21_qt.windows.main_window import MainWindow

HANDS, TARGET = 200, 300
_SAMPLE_MILLISECONDS = 500
Sample = list[tuple[float, float]]  # The resident and proportional megabytes of each process.


def sample() -> Sample:
    """Measure this process, and then each of its children."""
    import psutil

    this, found = psutil.Process(), []
    for process in (this, *this.children(recursive=True)):
        with suppress(psutil.NoSuchProcess):
            memory = process.memory_full_info()
            found.append((memory.rss / 1e6, memory.pss / 1e6))
    return [each for each in found if any(each)]  # One that has just ended has none.


def browse(window: "MainWindow") -> None:
    """Play with the coach and the chart, open every page and tab, and play each other game."""
    from PySide6.QtCore import Qt
    from PySide6.QtTest import QTest
    from PySide6.QtWidgets import QTabWidget

    from game21_qt.games.catalogue import GAMES
    from game21_qt.jobs.queue import JobQueue

    def is_idle() -> bool:
        return not any(each.busy for each in window.findChildren(JobQueue))

    def settle() -> None:
        wait_until(window, is_idle, _SAMPLE_MILLISECONDS)

    shell = window.shell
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
        for _ in range(20):
            QTest.keyClick(window.ui.tableView, Qt.Key.Key_Space)
            wait(window, 20)
        settle()
    shell.start_mode("game", "blackjack")


def simulate(window: "MainWindow") -> None:
    window.shell.pages.open("simulator")
    page = window.shell.pages.widget("simulator")
    page.ui.runButton.click()
    wait_until(window, lambda: page.runs and not page.live.busy)
    window.shell.show_felt()


def use_everything(folder: Path) -> list[Sample]:
    """Return the largest sample while browsing, the largest while simulating, and the last."""
    from PySide6.QtCore import QTimer

    from game21_qt.cache_folder import CACHE_VARIABLE

    os.environ[CACHE_VARIABLE] = str(folder / "cache")
    window = open_window(folder, "vegas-strip", coach=True)
    window.showFullScreen()
    window.ui.tableView.playback.forced_pace = 0.02
    window.ui.tableView.playback.min_view_milliseconds = 0
    samples: list[Sample] = []
    sampler = QTimer(interval=_SAMPLE_MILLISECONDS)
    sampler.timeout.connect(lambda: samples.append(sample()))
    sampler.start()
    peaks = []
    for stage in (browse, simulate):
        stage(window)
        peaks.append(max(samples, key=_proportional))
        samples.clear()
    play_hands(window, 20)
    return [*peaks, sample()]


def _proportional(processes: Sample) -> float:
    return sum(megabytes for _, megabytes in processes)


def measure() -> Iterator[Figure]:
    browsing, simulating, after = in_window(use_everything)
    name = f"all {len(after)} processes, with every page used"
    yield Figure(name, _proportional(after), "MB", at_most=TARGET)
    yield Figure("the same, with shared pages counted in each", sum(rss for rss, _ in after), "MB")
    for number, (resident, _) in enumerate(after):
        yield Figure(f"  of which {f'child {number}' if number else 'the window'}", resident, "MB")
    yield Figure("the peak before the simulator is run", _proportional(browsing), "MB")
    yield Figure("the peak while it runs", _proportional(simulating), "MB")
