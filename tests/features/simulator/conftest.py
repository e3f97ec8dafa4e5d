import gc

import pytest

from game21_qt.engine import GameEngine
from game21_qt.features.simulator import live_run
from game21_qt.shell.settings import Settings
from game21_qt.storage.store import Store
from tests.driver import CTRL
from tests.features.simulator.driver import SLOW, FakeSimulation, User


@pytest.fixture
def steps(monkeypatch):
    """What each run will do, in place of a real simulation."""
    steps = [1]
    monkeypatch.setattr(live_run, "Simulation", lambda plan, _: FakeSimulation(plan, steps))
    monkeypatch.setattr(live_run, "_POLL_MILLISECONDS", 0)
    return steps


@pytest.fixture
def engine(make_game, tmp_path):
    engine = GameEngine(make_game(), Store(tmp_path / "data"))
    yield engine
    engine.store.close()


@pytest.fixture
def settings(tmp_path):
    return Settings(tmp_path)


@pytest.fixture
def open_page(qtbot, sit, engine):
    """Open the Simulator page in the real window."""

    def open_page(size=(1366, 768)):
        player = sit(engine=engine)
        player.window.resize(*size)
        player.press("l", modifier=CTRL)
        return User(qtbot, player)

    yield open_page
    qtbot.waitUntil(gc.isenabled, timeout=SLOW)


@pytest.fixture
def user(steps, open_page):
    return open_page()
