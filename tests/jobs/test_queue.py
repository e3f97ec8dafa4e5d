import gc
import os
import subprocess
import sys
import threading
import time
from contextlib import closing
from multiprocessing.context import SpawnContext
from pathlib import Path

import psutil
import pytest
import shiboken6

from game21_qt.blackjack.players import SeatChoice
from game21_qt.blackjack.rules import Rules
from game21_qt.cards.money import parse_chips
from game21_qt.jobs.queue import JobQueue
from game21_qt.jobs.solver import Solver
from game21_qt.jobs.worker import MAX_ATTEMPTS, JobCrashedError, Worker, WorkerDiedError


def count_to(last):
    yield from range(last)
    return last


def report_pid_and_hang():
    yield os.getpid()
    time.sleep(600)


class Fatal:
    """Ends the process that unpickles it."""

    def __reduce__(self):
        return os._exit, (1,)


@pytest.fixture
def spoil_starts(monkeypatch):
    """Make the next few processes die before they reach their main loop."""
    from multiprocessing import spawn

    def spoil(times):
        prepare, left = spawn.get_preparation_data, iter(range(times))
        monkeypatch.setattr(
            spawn,
            "get_preparation_data",
            lambda name: prepare(name) if next(left, None) is None else Fatal(),
        )

    return spoil


@pytest.fixture
def worker(qapp):
    worker = JobQueue()
    yield worker
    worker.stop()


def finish(qtbot, worker):
    qtbot.waitUntil(lambda: not worker.busy, timeout=30_000)


def test_jobs_run_in_order_elsewhere_and_a_topic_keeps_only_its_latest(qtbot, worker):
    answers = []
    worker.run(os.getpid, done=answers.append)
    for text in ("1", "2", "3"):
        worker.run(parse_chips, text, done=answers.append, topic="chips")
    finish(qtbot, worker)
    assert answers[0] != os.getpid()
    assert answers[1:] == [300]


def test_progress_and_refusals_come_back(qtbot, worker):
    heard = []
    worker.run(count_to, 2, done=heard.append, progress=heard.append)
    worker.run(parse_chips, "x", done=heard.append, failed=heard.append)
    finish(qtbot, worker)
    assert heard == [0, 1, 2, "'x' is not an amount such as 25"]


def test_a_process_that_dies_is_replaced(qtbot, worker):
    heard = []
    worker.run(os._exit, 1, done=heard.append, failed=heard.append)
    worker.run(abs, -1, done=heard.append)
    finish(qtbot, worker)
    assert heard == ["the process that does the work was ended", 1]


def worker_pid(qtbot, worker):
    pids = []
    worker.run(os.getpid, done=pids.append)
    finish(qtbot, worker)
    return pids[0]


def test_a_job_is_tried_again_each_time_its_process_is_killed(qtbot, worker):
    pids, heard = [], []

    def kill(pid):
        pids.append(pid)
        psutil.Process(pid).kill()

    worker.run(report_pid_and_hang, done=heard.append, progress=kill, failed=heard.append)
    finish(qtbot, worker)
    assert len(set(pids)) == MAX_ATTEMPTS
    assert heard == ["the process that does the work was ended"]


def test_a_process_that_is_killed_while_idle_is_replaced(qtbot, worker):
    first = worker_pid(qtbot, worker)
    assert worker_pid(qtbot, worker) == first
    psutil.Process(first).kill()
    assert worker_pid(qtbot, worker) != first


def test_a_process_that_dies_while_starting_is_replaced(qtbot, worker, spoil_starts):
    heard = []
    spoil_starts(MAX_ATTEMPTS + 1)
    for _ in range(2):
        worker.run(len, bytes(10**6), done=heard.append, failed=heard.append)
    finish(qtbot, worker)
    assert heard == ["the process that does the work was ended", 10**6]


def test_an_early_death_is_seen_though_the_pipe_stays_open(spoil_starts, monkeypatch):
    """As it does on Windows, until the child has taken its end."""
    kept, make_pipe = [], SpawnContext.Pipe

    def pipe_left_open(context):
        kept.append(make_pipe(context))
        return kept[-1][0], make_pipe(context)[1]

    monkeypatch.setattr(SpawnContext, "Pipe", pipe_left_open)
    spoil_starts(MAX_ATTEMPTS)
    with closing(Worker()) as worker, pytest.raises(WorkerDiedError):
        worker.call(len, "", time_limit=30)


def test_a_job_past_its_time_limit_fails_and_the_next_runs(qtbot, worker):
    heard = []
    worker.run(time.sleep, 600, done=heard.append, failed=heard.append, time_limit=0.05)
    worker.run(abs, -1, done=heard.append)
    finish(qtbot, worker)
    assert heard == ["it takes too long", 1]


def test_cancel_ends_a_running_job_and_spares_other_topics(qtbot, worker):
    pids, heard = [], []
    callbacks = {"done": heard.append, "failed": heard.append}
    worker.run(report_pid_and_hang, progress=pids.append, topic="slow", **callbacks)
    qtbot.waitUntil(lambda: bool(pids), timeout=30_000)
    worker.run(abs, -1, topic="slow", **callbacks)
    worker.run(abs, -2, topic="other", **callbacks)
    worker.cancel("slow")
    assert not psutil.pid_exists(pids[0])
    finish(qtbot, worker)
    assert heard == [2]


def test_a_bug_is_raised_here_and_nobody_is_left_waiting(qtbot, worker):
    heard = []
    with qtbot.captureExceptions() as raised:
        worker.run(divmod, 1, 0, done=heard.append)
        worker.run(threading.Lock, done=heard.append, failed=heard.append)  # It cannot be pickled.
        finish(qtbot, worker)
    assert [kind for kind, _, _ in raised] == [JobCrashedError] * 2
    assert "ZeroDivisionError" in str(raised[0][1])
    assert heard == ["there was an internal error"]


def test_the_collector_is_off_only_while_a_thread_runs(qtbot, worker):
    threads = set(threading.enumerate())
    collecting = []
    gc.disable()  # As while the window is being built.
    worker.run(
        count_to, 1, done=lambda _: None, progress=lambda _: collecting.append(gc.isenabled())
    )
    gc.enable()
    finish(qtbot, worker)
    assert collecting == [False]
    assert gc.isenabled() and set(threading.enumerate()) <= threads


def test_the_process_ends_with_its_queue(qtbot):
    queue, pids = JobQueue(), []
    queue.run(report_pid_and_hang, done=pids.append, progress=pids.append)
    qtbot.waitUntil(lambda: bool(pids), timeout=30_000)
    shiboken6.delete(queue)
    assert not psutil.pid_exists(pids[0])
    qtbot.waitUntil(gc.isenabled)


def test_a_busy_process_ends_silently_when_its_parent_is_killed():
    job = "import time; print('busy', flush=True); time.sleep(600)"
    code = f"from game21_qt.jobs.worker import Worker; Worker().call(exec, {job!r})"
    with subprocess.Popen(
        [sys.executable, "-c", code],
        cwd=Path(__file__).parents[2],
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    ) as parent:
        assert parent.stdout.readline() == "busy\n"
        parent.kill()
        # The pipe closes only once every process that shares it has ended.
        assert parent.communicate(timeout=30)[0] == ""


def test_the_solver_says_why_it_failed_and_then_tries_afresh(qtbot, spoil_starts):
    solver = Solver()
    spoil_starts(MAX_ATTEMPTS)
    with qtbot.waitSignal(solver.failed, timeout=30_000) as failure:
        solver.chart(Rules(), "test")
    assert failure.args == [
        "test",
        "The chart could not be worked out: the process that does the work was ended.",
    ]
    with qtbot.waitSignal(solver.charted, timeout=30_000):
        solver.chart(Rules(), "test")
    solver.queue.stop()


@pytest.mark.cold_solver
def test_a_computer_player_still_plays_after_its_worker_is_killed(sit, qtbot):
    player = sit("10 10 10 10 9 8", seats=["You", SeatChoice("Robot", computer=True)])
    queue = player.engine.solver.queue
    process = psutil.Process(worker_pid(qtbot, queue))
    process.suspend()  # So that it cannot answer before it is killed.
    player.click("Stand", wait=False)
    assert player.game.computer_to_play and queue.busy
    process.kill()
    player.wait_for_solver()
    assert not player.game.computer_to_play and player.action("NewHand").isEnabled()


def test_an_error_in_the_progress_callback_is_not_taken_for_a_death():
    def fail(_):
        raise OSError("disk full")

    with closing(Worker()) as worker, pytest.raises(OSError, match="disk full"):
        worker.call(count_to, 3, progress=fail)
