"""How soon each page and panel is painted, the first time in a run, with a long history."""

import compileall
import shutil
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import game21_qt
from tools.bench.figure import Figure
from tools.bench.in_window import in_window, open_window, play_hands, wait

if TYPE_CHECKING:
    from game21_qt.windows.main_window import MainWindow

RUNS = 3
TARGET = 300  # Milliseconds.
ALL_TIME = "review, all time"


class Opening(NamedTuple):
    """Milliseconds from the action, and the peak memory of the window and its workers."""

    painted: float  # With all that is stored, plots included.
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


def page_names(folder: Path) -> list[str]:
    shell = open_window(folder).shell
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


def open_page(folder: Path, source: str, name: str) -> Opening:
    from PySide6.QtCore import Qt, QTimer

    shutil.copytree(source, folder, dirs_exist_ok=True)
    window = open_window(folder, "vegas-strip", speed="none", sound=False)
    window.showMaximized()
    wait(window, 500)
    action = _action(window, name)
    wait(window, 100)
    asked, answers = _watch_jobs()
    beats = [start := time.perf_counter()]
    pulse = QTimer(interval=2, timerType=Qt.TimerType.PreciseTimer)
    pulse.timeout.connect(lambda: beats.append(time.perf_counter()))
    pulse.start()
    action()
    _until_read(window)
    painted, answered = time.perf_counter() - start, 0.0
    if asked:
        _run_until(lambda: answers)
        answered = time.perf_counter() - start
    wait(window, 200)
    blocked = max(later - earlier for earlier, later in pairwise(beats))
    opening = Opening(1000 * painted, 1000 * answered, 1000 * blocked, peak_megabytes())
    window.close()
    return opening


def opening_of(name: str, folder: Path, runs: int = RUNS) -> Opening:
    """Return the medians of several new runs, each with a copy of this data folder."""
    compileall.compile_dir(Path(game21_qt.__file__).parent, quiet=1)  # As an installer does.
    openings = [in_window(open_page, str(folder), name) for _ in range(runs)]
    return Opening(*map(statistics.median, zip(*openings, strict=True)))


def _figures(folder: Path, state: str) -> Iterator[Figure]:
    for name in in_window(page_names):
        opening = opening_of(name, folder)
        yield Figure(f"{name}, {state}: painted", opening.painted, "ms", at_most=TARGET)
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
