import gc
import threading

import pytest
import shiboken6
from PySide6.QtCore import QObject

from game21_qt.jobs.threads import ThreadQueue


@pytest.fixture
def owner(qapp):
    return QObject()


def test_work_runs_off_the_gui_thread_without_the_collector_and_ends_on_it(qtbot, owner):
    line, seen = ThreadQueue(owner), []
    with qtbot.waitSignal(line.finished):
        line.run(
            lambda: (threading.current_thread(), gc.isenabled()),
            lambda result: seen.extend([*result, threading.current_thread()]),
        )
    worker, collecting, receiver = seen
    assert worker is not receiver is threading.main_thread() and not collecting
    qtbot.waitUntil(gc.isenabled)


def test_only_the_latest_request_counts(qtbot, owner):
    line, gate, ran, results = ThreadQueue(owner), threading.Event(), [], []
    line.run(gate.wait, results.append)
    line.run(lambda: ran.append("skipped"), results.append)
    line.run(lambda: "latest", results.append)
    with qtbot.waitSignal(line.finished):
        gate.set()
    assert (ran, results) == ([], ["latest"])


def test_an_error_goes_to_its_handler_or_else_is_raised(qtbot, owner):
    line, errors = ThreadQueue(owner), []
    with qtbot.waitSignal(line.finished):
        line.run(lambda: 1 / 0, print, errors.append)
    with qtbot.captureExceptions() as raised, qtbot.waitSignal(line.finished):
        line.run(lambda: 1 / 0, print)
    assert type(errors[0]) is raised[0][0] is ZeroDivisionError


@pytest.mark.parametrize("how", ["cancel", "delete"])
def test_unwanted_work_stops_and_says_nothing(qtbot, owner, how):
    def endless(report):
        while not threading.Event().wait(0.001):
            report(2**40, 2**41)

    line, results = ThreadQueue(owner), []
    with qtbot.waitSignal(line.progressed) as progress:
        line.run_with_progress(endless, results.append, results.append)
    line.cancel() if how == "cancel" else shiboken6.delete(owner)
    qtbot.waitUntil(gc.isenabled)  # As it is once no worker is left.
    assert (progress.args, results) == ([2**40, 2**41], [])
