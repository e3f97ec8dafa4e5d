import os

import pytest

from game21_qt.cards.money import parse_chips
from game21_qt.jobs.queue import JobQueue


def count_to(last):
    yield from range(last)
    return last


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
    assert heard == [0, 1, 2, "'x' is not an amount such as 25 or 7.50"]


def test_a_process_that_dies_is_replaced(qtbot, worker):
    heard = []
    worker.run(os._exit, 1, done=heard.append, failed=heard.append)
    worker.run(abs, -1, done=heard.append)
    finish(qtbot, worker)
    assert heard == ["the process that does the arithmetic was ended", 1]
