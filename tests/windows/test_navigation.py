"""What a person meets between one feature and the next."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog

from game21_qt.blackjack.tables import TABLES
from game21_qt.storage.game_file import examples

Key, CTRL, LEFT = Qt.Key, Qt.KeyboardModifier.ControlModifier, Qt.MouseButton.LeftButton


def listed(menu):
    menu.aboutToShow.emit()
    return [each.text() for each in menu.actions() if each.isVisible() and each.text()]


def test_the_table_menu_says_why_it_is_greyed_and_which_tables_have_chips(sit):
    player = sit("K 9 9 Q")
    assert listed(player.ui.menuTable)[:4] == [
        "To change table, finish this hand first",
        "Game 21 — No chips. Closest to 21 wins",
        "Duke Jack — No chips. Blackjack beats 21",
        "Vegas Strip — Chips. 6 decks, 3:2, stands on soft 17",
    ]
    player.press(Key.Key_S)
    assert listed(player.ui.menuTable)[0].startswith("Game 21")


def test_ticking_chips_at_a_plain_table_brings_casino_rules(sit, qtbot):
    player = sit("K 9 9 Q")
    player.press(Key.Key_S)
    player.press(Key.Key_T, modifier=CTRL)
    dialog = player.dialog()
    qtbot.keyClick(dialog.ui.betting, Key.Key_Space)
    rules, strip = dialog.rules(), TABLES["vegas-strip"].rules
    assert dialog.ui.blackjack_pays.isEnabled()
    assert (rules.blackjack_pays, rules.double, rules.hole_card) == ("3:2", "any", strip.hole_card)
    dialog.reject()


@pytest.mark.parametrize("key", "KDULRY")
def test_a_side_window_fits_the_screen_can_go_behind_and_closes_with_the_game(sit, key):
    player = sit(saved=True)
    player.press(key.lower(), modifier=CTRL)
    (window,) = [each for each in player.window.findChildren(QDialog) if each.isVisible()]
    assert window.windowType() == Qt.WindowType.Window
    assert window.windowHandle().transientParent() is None
    assert window.height() < window.screen().availableSize().height()
    player.window.close()
    assert not window.isVisible()


def test_the_first_window_fits_the_screen(sit):
    window = sit().window
    assert window.width() <= max(window.minimumWidth(), window.screen().availableSize().width())
    assert window.height() <= window.screen().availableSize().height() - 44


def test_a_hand_can_be_played_from_the_chart(sit, qtbot):
    player = sit("5 9 4 Q 2")
    chart = player.window.learning.chart
    with qtbot.waitActive(chart):
        player.press(Key.Key_K, modifier=CTRL)
    qtbot.keyClick(chart, Key.Key_H)
    player.wait()
    assert player.game.player_total == 11


@pytest.fixture
def replaying(sit, qtbot):
    player = sit("K 9 9 Q", saved=True)
    player.press(Key.Key_S)
    history = player.window.records.history
    with qtbot.waitSignal(history.loaded):
        player.press(Key.Key_Y, modifier=CTRL)
    with qtbot.waitSignal(player.engine.happened):
        qtbot.mouseClick(history.ui.replayButton, LEFT)
    player.come_back()
    return player, history


def test_a_change_of_table_keeps_the_way_back_to_the_history(replaying, qtbot):
    player, history = replaying
    player.choose(player.ui.menuTable, "Downtown")
    assert player.game.table.title == "Downtown"
    with qtbot.waitSignal(history.loaded):
        qtbot.mouseClick(player.ui.practiceButton, LEFT)


def test_a_replay_leads_back_to_the_history_by_its_key(replaying, qtbot):
    player, history = replaying
    assert not history.isVisible()
    assert player.ui.practiceButton.text().startswith("Back to History")
    with qtbot.waitSignal(history.loaded):
        player.press(Key.Key_W, modifier=CTRL)
    assert player.engine.practice is None


def test_a_question_above_the_felt_goes_with_its_hand(sit):
    player = sit()
    player.window.deals.open(examples()[0], is_example=True)
    player.wait()
    player.press(Key.Key_N)
    assert player.ui.practiceLabel.text().endswith("?")
    player.press(Key.Key_S, Key.Key_N)
    assert player.ui.practiceLabel.text() == "Practice: nothing here counts toward your own game."
