"""How soon each page and panel is painted, the first time in a run, with a long history."""

import compileall
import json
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import game21_qt
from tools.bench.figure import Figure
from tools.bench.in_window import play_hands, wait
from tools.xvfb import virtual_screen

if TYPE_CHECKING:
    from game21_qt.windows.main_window import MainWindow

RUNS = 3
TARGET = 300  # Milliseconds.
ALL_TIME = "review, all time"


class Opening(NamedTuple):
    """Milliseconds from the action, and the peak memory of the window and its workers."""

    painted: float  # With all that is stored, plots included.
    processor: float  # What the window's threads used of that, which other programs do not change.
    answered: float  # With a worker's first answer, or 0 if none was needed.
    blocked: float  # The longest time for which the GUI thread took no event.
    megabytes: float


def _leave_table(window: "MainWindow") -> Callable[[], object]:
    from game21_qt.blackjack.tables import TABLES

    play_hands(window, 10)
    return partial(window.engine.ask_for_table, TABLES["downtown"])


def _choose_all_time(window: "MainWindow") -> Callable[[], object]:
    window.shell.pages.open("review")
    _until_read(window)
    sittings = window.shell.pages.widget("review").ui.sittings
    return partial(sittings.setCurrentIndex, sittings.model().index(0))


def _ask_why(window: "MainWindow") -> Callable[[], object]:
    while not window.engine.game.in_play:
        window.engine.new_hand()
        wait(window)
    return window.shell.actions["actionWhy"].trigger


# Each sets the scene, and returns the player's action. A page needs no entry here.
_OPENERS: dict[str, Callable[["MainWindow"], Callable[[], object]]] = {
    "chart": lambda window: window.shell.actions["actionChart"].trigger,
    "coach": _ask_why,
    "editor": lambda window: window.shell.actions["actionEditDeal"].trigger,
    "leaving": _leave_table,
    ALL_TIME: _choose_all_time,
}


def _names(window: "MainWindow") -> list[str]:
    shell = window.shell
    return list(dict.fromkeys([*shell.pages.entries, *shell.panels.entries, *_OPENERS]))


def _action(window: "MainWindow", name: str) -> Callable[[], object]:
    shell = window.shell
    if name in shell.pages.entries:
        return partial(shell.pages.open, name)
    if name in _OPENERS:
        return _OPENERS[name](window)
    shell.panels.add(shell.panels.entries[name]._replace(is_shown=lambda _: True))
    return shell.presenter.refresh


def _run_until(is_done: Callable[[], object]) -> None:
    """Run the event loop until `is_done`, and then paint whatever is waiting."""
    from PySide6.QtCore import QCoreApplication, QEventLoop

    QCoreApplication.processEvents()
    while not is_done():
        QCoreApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
    QCoreApplication.processEvents()


def _until_read(window: "MainWindow") -> None:
    from game21_qt.jobs.threads import ThreadQueue

    queues = window.findChildren(ThreadQueue)
    _run_until(lambda: not any(queue.busy for queue in queues))


def _watch_jobs() -> tuple[list[object], list[object]]:
    """Return two lists, which grow as a job is asked for, and as one answers."""
    from game21_qt.jobs.queue import JobQueue

    asked, answers, run = [], [], JobQueue.run

    def answer(callback: Callable[[Any], object], value: object) -> None:
        callback(value)
        answers.append(callback)

    def watched_run(queue: JobQueue, *arguments: Any, **options: Any) -> None:
        asked.append(queue)
        for name in options.keys() & {"done", "progress"}:
            options[name] = partial(answer, options[name])
        run(queue, *arguments, **options)

    JobQueue.run = watched_run
    return asked, answers


def peak_megabytes() -> float:
    """Return the most memory that this process and each living child have held, added up."""
    import psutil

    total, this = 0, psutil.Process()
    for process in (this, *this.children(recursive=True)):
        status = Path(f"/proc/{process.pid}/status").read_text().split("VmHWM:")
        total += int(status[1].split()[0]) if status[1:] else 0
    return total * 1024 / 1e6


def _open_page(window: "MainWindow", name: str) -> Opening:
    from PySide6.QtCore import Qt, QTimer

    window.settings.change(speed="none", sound=False)
    window.showMaximized()
    wait(window, 500)
    action = _action(window, name)
    wait(window, 100)
    asked, answers = _watch_jobs()
    beats = [start := time.perf_counter()]
    pulse = QTimer(interval=2, timerType=Qt.TimerType.PreciseTimer)
    pulse.timeout.connect(lambda: beats.append(time.perf_counter()))
    pulse.start()
    used = time.process_time()
    action()
    _until_read(window)
    painted, used, answered = time.perf_counter() - start, time.process_time() - used, 0.0
    if asked:
        _run_until(lambda: answers)
        answered = time.perf_counter() - start
    wait(window, 200)
    blocked = max(later - earlier for earlier, later in pairwise(beats))
    return Opening(*(1000 * each for each in (painted, used, answered, blocked)), peak_megabytes())


def _probe(folder: str, name: str) -> None:
    """Start the game as a player does, and print an `Opening`, or without a name every name."""
    from game21_qt.cli.main import main
    from game21_qt.qt_import import import_qt

    import_qt()
    from game21_qt.windows.application import FileOpenApplication, MainWindow

    def instead_of_playing(application: FileOpenApplication) -> int:
        (window,) = (each for each in application.topLevelWidgets() if isinstance(each, MainWindow))
        print(json.dumps(_open_page(window, name) if name else _names(window)))
        window.close()
        application.aboutToQuit.emit()
        return 0

    FileOpenApplication.exec = instead_of_playing
    main(["--data-dir", folder])


def _in_new_run(folder: Path, name: str) -> Any:
    """Return what `_probe` finds, with a copy of this data folder and an empty cache."""
    with tempfile.TemporaryDirectory() as scratch, virtual_screen(1920, 1080) as env:
        copy = shutil.copytree(folder, Path(scratch, "data"))
        command = [sys.executable, "-m", "tools.bench.pages", str(copy), name]
        env["XDG_CACHE_HOME"] = str(Path(scratch, "cache"))
        return json.loads(subprocess.check_output(command, env=env, timeout=300))


def page_names(folder: Path) -> list[str]:
    return _in_new_run(folder, "")


def opening_of(name: str, folder: Path, runs: int = RUNS) -> Opening:
    """Return the medians of several new runs."""
    compileall.compile_dir(Path(game21_qt.__file__).parent, quiet=1)  # As an installer does.
    openings = [_in_new_run(folder, name) for _ in range(runs)]
    return Opening(*map(statistics.median, zip(*openings, strict=True)))


def _figures(folder: Path, state: str) -> Iterator[Figure]:
    for name in page_names(folder):
        opening = opening_of(name, folder)
        yield Figure(f"{name}, {state}: painted", opening.painted, "ms", at_most=TARGET)
        yield Figure("  the window's processor time", opening.processor, "ms")
        yield Figure("  the GUI thread's longest block", opening.blocked, "ms")
        if opening.answered:
            yield Figure("  the first figures from its worker", opening.answered, "ms")


def measure() -> Iterator[Figure]:
    from tools.bench import long_history as history  # The windows must not import NumPy.

    with tempfile.TemporaryDirectory() as scratch:
        database = history.fill(folder := Path(scratch))
        yield from _figures(folder, "nothing graded")
        for page, grade in history.GRADINGS.items():
            history.forget_grades(folder)
            start = time.process_time()
            grade(database)
            seconds = time.process_time() - start
            yield Figure(f"grading {history.ROUNDS:,} rounds for {page}", seconds, "s")
        history.play_more(folder)
        yield from _figures(folder, "ten rounds after grading")


if __name__ == "__main__":
    _probe(*sys.argv[1:])
