import random

import pytest
from PySide6.QtWidgets import QDockWidget

from game21_qt.engine import GameEngine
from game21_qt.storage.database import FILE_NAME
from game21_qt.storage.store import Store
from tests.driver import CTRL, LEFT
from tests.fitting import SIZES, cut_off
from tests.storage.playing import spoil_table, stored_game
from tests.storage.stored import rounds_in

SLOW = 20_000  # Milliseconds. A salvage waits for a process to start.


@pytest.fixture
def start_damaged(sit, tmp_path):
    def start(table):
        stored_game(tmp_path, rounds=5, table="game21")
        spoil_table(tmp_path / FILE_NAME, table)
        store = Store(tmp_path)
        return sit(engine=GameEngine(store.load_game(random.Random(1)), store))

    return start


def bar_of(player):
    return player.window.findChild(QDockWidget, "salvageBar")


def outcome(qtbot, player):
    """The text of the next message, which is then dismissed."""
    qtbot.waitUntil(lambda: player.dialog() is not None, timeout=SLOW)
    text = player.dialog().text()
    player.answer("OK")
    return text


def test_play_goes_on_through_a_salvage_that_is_paused_and_resumed(qtbot, start_damaged):
    player = start_damaged("sqlite_master")
    strip = bar_of(player).strip
    assert strip.progress.isVisible() and "Recovering your history" in strip.status.text()
    qtbot.mouseClick(strip.button, LEFT)
    assert "paused" in strip.status.text()
    player.press(*"ns")
    player.press("y", modifier=CTRL)
    page = player.page("history")
    assert "not recovered yet" in page.ui.emptyPage.headline.text()
    assert not page.ui.exportButton.isEnabled()
    player.window.resize(*SIZES[0])
    assert not cut_off(player.window)

    qtbot.mouseClick(strip.button, LEFT)
    text = outcome(qtbot, player)
    assert "All 5 rounds were recovered" in text and "game21-damaged-" in text
    qtbot.waitUntil(lambda: page.hands.rowCount() == 6)
    assert [hand.round for hand in page.hands.hands] == [6, 5, 4, 3, 2, 1]
    assert not strip.isVisible()


def test_damage_that_a_page_meets_is_salvaged(qtbot, start_damaged):
    player = start_damaged("hands")
    assert bar_of(player) is None
    player.press("y", modifier=CTRL)
    assert "none was lost" in outcome(qtbot, player)
    qtbot.waitUntil(lambda: player.page("history").hands.rowCount() == 5)
    assert len(rounds_in(player.engine.store.path)) == 5


def test_a_salvage_that_cannot_save_stops_and_says_so(qtbot, start_damaged, monkeypatch):
    monkeypatch.setattr(Store, "add_salvaged", lambda *_: False)
    player = start_damaged("game")
    assert "The hand in play and the score were lost" in outcome(qtbot, player)
    strip = bar_of(player).strip
    qtbot.waitUntil(lambda: strip.button.text() == "Resume", timeout=SLOW)
    assert "could not be saved" in strip.status.text() and player.engine.store.salvage_files
