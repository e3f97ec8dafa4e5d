import gc
import os
import random
import sys
from contextlib import closing
from functools import lru_cache
from unittest.mock import patch

import pytest

os.environ["QT_QPA_PLATFORM"] = "offscreen"
# For the processes that pytest and the tests start, which have no core to spare.
os.environ["OPENBLAS_NUM_THREADS"] = "1"
os.environ["MALLOC_TOP_PAD_"] = str(64 * 2**20)  # Or glibc gives back each array's pages at once.

from game21_qt.blackjack.game import Game21
from game21_qt.blackjack.players import SeatChoice
from game21_qt.blackjack.tables import find_table
from game21_qt.cards.deck import Deck
from game21_qt.cards.notation import parse_cards, pick_cards
from game21_qt.cards.source import CardStack
from game21_qt.simulation.cache import CACHE_VARIABLE, cached_kernel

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


@lru_cache(maxsize=256)
def mixed_order(rng_state, size, top, mix=Deck._mix):
    """Where the real shuffle puts each card, and the state in which it leaves the generator."""
    deck = Deck()
    deck.cards, deck.top = list(range(size)), top
    deck.rng.setstate(rng_state)
    mix(deck)
    return deck.cards, deck.rng.getstate()


@pytest.fixture(autouse=True)
def remembered_shuffles(request, monkeypatch):
    """Make each shuffle from a seed only once, unless the test is marked `fresh_shuffles`."""

    def mix(deck):
        order, rng_state = mixed_order(deck.rng.getstate(), len(deck.cards), deck.top)
        deck.cards[:] = [deck.cards[place] for place in order]
        deck.rng.setstate(rng_state)

    if not request.node.get_closest_marker("fresh_shuffles"):
        monkeypatch.setattr(Deck, "_mix", mix)


@pytest.fixture(scope="session", autouse=True)
def cache_folder(tmp_path_factory):
    """The user's cache, for every test and its processes. The kernel is compiled into it once."""
    folder = tmp_path_factory.getbasetemp() / "simulator-cache"
    with pytest.MonkeyPatch.context() as monkeypatch:
        monkeypatch.setenv(CACHE_VARIABLE, str(folder))
        yield folder


@pytest.fixture(scope="session")
def kernel(cache_folder):
    """Once this is made, it is in `cache_folder` too."""
    with patch.dict(os.environ):
        return cached_kernel(cache_folder)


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


@pytest.fixture(scope="session")
def shared_worker():
    """One real worker process, which imports NumPy and works out each chart only once."""
    from game21_qt.jobs.worker import Worker

    with closing(Worker()) as worker:
        yield worker


@pytest.fixture
def warm_solver(request, shared_worker, monkeypatch):
    """Lend that process to each solver, unless the test is marked `cold_solver`."""
    from game21_qt.jobs.queue import JobQueue

    def warm_queue(parent):
        queue = JobQueue(parent)
        queue._worker = shared_worker  # A queue ends only a worker that it made.
        return queue

    if not request.node.get_closest_marker("cold_solver"):
        monkeypatch.setattr("game21_qt.jobs.solver.JobQueue", warm_queue)


@pytest.fixture(scope="session")
def pictures(qapp):
    pictures = {}
    yield pictures
    pictures.clear()  # While Qt is still there.


@pytest.fixture
def shared_pictures(pictures, monkeypatch):
    """Render our own cards, and the parts of the shoe and tray, once for all windows."""
    from PySide6.QtGui import QPixmap

    from game21_qt.table.art.deck import DrawnDeck
    from game21_qt.table.card_box_item import CardBoxItem
    from game21_qt.table.card_images import CardImages

    render_card, render_part = CardImages._render, CardBoxItem._render

    def once(images, subject, render):
        if type(images.art) is not DrawnDeck:
            return render()
        key = subject, images.ratio, *images.art._suit_colours.values()
        if key not in pictures:
            pictures[key] = render()
        return QPixmap(pictures[key])

    def card(images, card, width):
        return once(images, (card, width), lambda: render_card(images, card, width))

    def part(item, paint):
        if paint == item._paint_whole:  # This alone depends on the count.
            return render_part(item, paint)
        subject = paint.__qualname__, item._box.size().toTuple(), item._capacity
        return once(item._images, subject, lambda: render_part(item, paint))

    monkeypatch.setattr(CardImages, "_render", card)
    monkeypatch.setattr(CardBoxItem, "_render", part)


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

    monkeypatch.setattr(Playback, "min_view_milliseconds", 0)
    monkeypatch.setitem(SPEEDS, "fast", 0.08)

    drivers = []  # qtbot holds its widgets only weakly.

    def sit(*args, speed="none", wait=True, engine=None, saved=False, tips=False, **options):
        settings = Settings(tmp_path)
        settings.change(speed=speed, sound=False, tips_told="" if tips else " ".join(TIPS))
        store = Store(tmp_path) if saved else None
        window = MainWindow(engine or GameEngine(make_game(*args, **options), store), settings)
        qtbot.addWidget(window)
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
