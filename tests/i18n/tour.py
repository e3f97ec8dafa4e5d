"""Walks through the window's screens, in any language. Each function yields at every screen."""

import random

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QTabBar

from game21_qt.analysis.strategy import IndexSet
from game21_qt.blackjack.match import new_match
from game21_qt.blackjack.players import SeatChoice
from game21_qt.blackjack.tables import TABLES
from game21_qt.cards.money import CHIP
from game21_qt.engine import GameEngine
from game21_qt.features.course.catalogue import LESSONS
from game21_qt.features.drills.catalogue import KINDS
from game21_qt.features.progress.badge_shelf import BadgeShelf
from game21_qt.features.simulator import live_run
from tests.driver import LEFT
from tests.features.simulator.driver import FakeSimulation

Key = Qt.Key
SLOW = 60_000


def at_the_table(sit):
    player = sit("K 6 6 9 5", saved=True, tips=True)
    yield player, "first hand"
    player.press("h")
    yield player, "first result"


def with_chips(sit):
    player = sit("8 A 8 7 3 K 9 2 5", "spanish-21")
    player.window.settings.change(count_shown="yes", coach=True)
    player.engine.set_side_bet(0, "21+3", 500)
    player.wait_for_solver()
    yield player, "betting"
    for name in ("NewHand", "Decline", "Why", "Split", "Chart", "Double", "Stand", "Chart"):
        player.action(name).trigger()
        player.wait_for_solver()
        yield player, name


def at_every_table(sit):
    for name in TABLES:
        player = sit("9 8 6 7 7 K", name, ["You", SeatChoice("Bo", True)])
        yield player, f"before {name}"
        player.press("n")
        yield player, f"a hand at {name}"
        player.window.close()


def on_every_page(sit):
    player = sit("K 6 Q 9 5  8 A 8 7", "vegas-strip", saved=True)
    player.shell.strategies.change(index_set=IndexSet.I18_FAB4)
    player.press("n", "h")
    for name in player.shell.pages.entries:
        page = player.page(name)
        if name in ("review", "history"):
            with player.qtbot.waitSignal(page.loaded, timeout=SLOW):
                player.shell.pages.open(name)
        player.shell.pages.open(name)
        player.wait_for_solver()
        yield from _each_tab(player, page, name)
    player.shell.pages.open("progress")
    player.page("progress").findChild(BadgeShelf).grab()  # It is below the fold.
    yield player, "badges"
    page = player.page("drills")
    player.shell.pages.open("drills")
    for row in range(len(KINDS)):
        page.ui.drills.setCurrentRow(row)
        yield player, f"drill {row}"


def in_the_simulator(sit, monkeypatch):
    monkeypatch.setattr(live_run, "Simulation", lambda plan, _: FakeSimulation(plan, [1]))
    player = sit("", "vegas-strip", saved=True)
    player.action("Simulator").trigger()
    page = player.page("simulator")
    page.ui.moreButton.click()
    for mode in range(page.ui.mode.count()):
        player.qtbot.keyClick(page.ui.mode, Key.Key_Down if mode else Key.Key_Home)
        page.ui.runButton.click()
        player.qtbot.waitUntil(lambda: not page.live.busy, timeout=SLOW)
        yield from _each_tab(player, page, f"simulator {mode}")


def through_the_course(sit):
    player = sit(saved=True)
    for place in (0, -1):  # The last has the questions. Every sentence has a test of its own.
        lesson = LESSONS[place]
        player.action("Course").trigger()
        player.qtbot.mouseClick(player.page("course").grid.buttons[place], LEFT)
        for number, step in enumerate((*lesson.hands, *lesson.check)):
            player.wait()
            if step.question or number == 0:
                yield player, f"{lesson.key} {number}"
            if step.question:
                player.qtbot.keyClicks(player.view, str(step.figures["answer"].value))
                player.press(Key.Key_Return)
            for move in () if step.question else step.right_moves:
                player.move(move)
            player.press(Key.Key_Space)
        yield player, f"{lesson.key} passed"


def in_other_modes(sit):
    player = sit("", "vegas-strip", saved=True)
    for number, suggestion in enumerate(player.shell.suggestions()):
        suggestion.start()
        player.wait_for_solver()
        player.press("s")
        yield player, f"suggestion {number}"
    for row in range(len(KINDS)):
        player.action("Drills").trigger()
        ui = player.page("drills").ui
        ui.drills.setCurrentRow(row)
        ui.startButton.click()
        player.qtbot.waitUntil(lambda: not player.engine.solver.queue.busy, timeout=SLOW)
        player.playback.finish()
        yield player, f"in drill {row}"
    player.action("EditDeal").trigger()
    player.wait_for_solver()
    yield player, "editor"


def in_other_games(sit):
    player = sit("", "vegas-strip", saved=True)
    for name, keys in {"war": "ntf", "poker": "n1tfd", "klondike": "dt"}.items():
        player.shell.start_mode("game", name)
        player.wait()
        yield player, name
        for key in keys:
            player.press(key)
            yield player, f"{name} {key}"


def in_dialogs(sit):
    player = sit("", "vegas-strip", saved=True)
    for name in ("Seats", "Match", "CustomTable", "Preferences", "ResetScore"):
        player.action(name).trigger()
        yield from _each_tab(player, player.dialog(), name)
        player.dialog().reject()
        player.come_back()


def in_a_match(sit, make_game):
    game, seats = make_game(), [SeatChoice("Ann"), SeatChoice("Bo", True)]
    game.match = new_match(TABLES["game21"], seats, 1, 1000 * CHIP, random.Random(1))
    player = sit(engine=GameEngine(game))
    player.qtbot.waitUntil(lambda: not player.is_live)
    for key in ("s", Key.Key_Return, None):
        player.wait()
        yield player, f"before {key}"
        player.press(*filter(None, [key]))


def _each_tab(player, root, name):
    bars = [bar for bar in root.findChildren(QTabBar) if bar.isVisible() and bar.count()]
    for tab in range(bars[0].count() if bars else 1):
        if bars:
            bars[0].setCurrentIndex(tab)
            player.wait_for_solver()
        yield player, f"{name} {tab}"


WALKS = (
    at_the_table,
    with_chips,
    at_every_table,
    in_a_match,
    on_every_page,
    in_the_simulator,
    through_the_course,
    in_other_modes,
    in_other_games,
    in_dialogs,
)
