import gc
import os
import random
import sys

import pytest

os.environ["LANGUAGE"] = "en"  # Whatever the developer's own is.
# For the processes that pytest and the tests start, which have no core to spare.
os.environ["OPENBLAS_NUM_THREADS"] = "1"
os.environ["MALLOC_TOP_PAD_"] = str(64 * 2**20)  # Or glibc gives back each array's pages at once.

from game21_qt.blackjack.game import Game21
from game21_qt.blackjack.players import SeatChoice
from game21_qt.blackjack.tables import find_table
from game21_qt.cache_folder import CACHE_VARIABLE
from game21_qt.cards.notation import parse_cards, pick_cards
from game21_qt.cards.source import CardStack
from game21_qt.i18n.language import ENGLISH, set_language
from game21_qt.simulation.cache import cached_code
from game21_qt.simulation.machine_code import Kernel
from tools.offscreen import use_offscreen

# These start first, so that no process is left with one of them when the others have finished.
LONGEST_FILES = (
    "tests/monkey/test_monkey.py",
    "tests/blackjack/test_properties.py",
    "tests/simulation/test_kernel.py",
    "tests/storage/test_salvage.py",
    "tests/analysis/test_reference.py",
    "tests/analysis/test_small_shoes.py",
    "tests/jobs/test_simulation.py",
)


def pytest_configure():
    use_offscreen()
    # Without bytecode, each of a hundred processes would compile the game anew.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    sys.dont_write_bytecode = False
    gc.set_threshold(20_000)  # By default, 700 new objects set off a collection.


def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: not item.nodeid.startswith(LONGEST_FILES))
    for item in items:
        if item.path.parent.name == "monkey":  # It should go on acting while answers are awaited.
            item.add_marker("cold_solver")


def pytest_collection_finish():
    gc.freeze()  # So that no collection looks through every module and test.


@pytest.fixture(scope="session", autouse=True)
def cache_folder(tmp_path_factory):
    """The user's cache, for every test and its processes. The kernel is compiled into it once."""
    folder = tmp_path_factory.getbasetemp() / "simulator-cache"
    with pytest.MonkeyPatch.context() as monkeypatch:
        monkeypatch.setenv(CACHE_VARIABLE, str(folder))
        yield folder


@pytest.fixture(autouse=True)
def back_to_english():
    yield
    set_language(ENGLISH)


@pytest.fixture(scope="session")
def kernel(cache_folder):
    """Once this is made, it is in `cache_folder` too."""
    return Kernel(cached_code(find_table("vegas-strip").rules, cache_folder))


@pytest.fixture(scope="session")
def rare_kernel(cache_folder):
    """The kernel for Spanish 21 and the rare rules, which is kept in the same way."""
    return Kernel(cached_code(find_table("spanish-21").rules, cache_folder))


@pytest.fixture
def make_game():
    """A seeded game with `cards` on top of its shoe, and any rules changed."""

    def make(cards="", table="game21", seats=(), **rules):
        game = Game21(find_table(table).changed(rules), random.Random(21))
        if seats:
            game.set_seats(SeatChoice(seat) if isinstance(seat, str) else seat for seat in seats)
        game.source = CardStack(pick_cards(parse_cards(cards), game.shoe.cards))
        return game

    return make


@pytest.fixture
def sit(qtbot, make_game, warm_solver, shared_pictures, monkeypatch, tmp_path):
    """Open the real window on such a game, and give the `WindowDriver` who plays in it."""
    from PySide6.QtWidgets import QWidget

    from game21_qt.engine import GameEngine
    from game21_qt.shell.settings import TIPS, Settings
    from game21_qt.storage.store import Store
    from game21_qt.table.playback import SPEEDS, Playback
    from game21_qt.windows.main_window import MainWindow
    from tests.driver import RIGHT, WindowDriver
    from tests.wrappers import stale_layout_items

    monkeypatch.setattr(Playback, "min_view_milliseconds", 0)
    monkeypatch.setitem(SPEEDS, "fast", 0.08)

    drivers = []  # qtbot holds its widgets only weakly.
    stale = []

    def sit(*args, speed="none", wait=True, engine=None, saved=False, tips=False, **options):
        settings = Settings(tmp_path)
        settings.change(speed=speed, sound=False)
        if (saved or engine) and not tips:  # A new store would turn them on.
            settings.change(tips_told=" ".join(TIPS))
        store = Store(tmp_path) if saved else None
        window = MainWindow(engine or GameEngine(make_game(*args, **options), store), settings)
        qtbot.addWidget(window, before_close_func=lambda _: stale.extend(stale_layout_items()))
        with qtbot.waitActive(window):
            window.show()
            window.activateWindow()
        qtbot.waitUntil(lambda: window.ui.tableView.table.is_populated)
        driver = WindowDriver(qtbot, window)
        drivers.append(driver)
        if wait:
            driver.wait()
        return driver

    yield sit
    qtbot.mouseRelease(QWidget(), RIGHT)  # A double click leaves it down, for every later test.
    for driver in drivers:
        if driver.engine.store:
            driver.engine.store.close()
    assert not stale
