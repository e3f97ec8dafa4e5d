import pytest

from game21_qt.features.lobby import edge_queue
from game21_qt.jobs.solver import Solver


@pytest.fixture(autouse=True)
def asked(monkeypatch):
    """The rules whose charts are asked for. No worker starts, so a test gives the answers."""
    asked = []
    monkeypatch.setattr(Solver, "chart", lambda _, rules, topic: asked.append(rules))
    return asked


class HeldJobs:
    """A queue whose job waits until a test answers it."""

    def __init__(self):
        self.job = None

    @property
    def busy(self):
        return self.job is not None

    def run(self, function, *arguments, done, failed):
        self.job = arguments[0], done, failed

    def stop(self):
        self.job = None

    def take(self, qtbot):
        qtbot.waitUntil(lambda: self.busy)
        job, self.job = self.job, None
        return job


@pytest.fixture
def held(monkeypatch):
    jobs = HeldJobs()
    monkeypatch.setattr(edge_queue, "JobQueue", lambda parent: jobs)
    monkeypatch.setattr(edge_queue, "_DEBOUNCE_MILLISECONDS", 0)
    return jobs
