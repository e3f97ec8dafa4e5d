"""What a person meets between one feature and the next."""

import pytest
from PySide6.QtCore import Qt

from game21_qt.blackjack.tables import TABLES

Key, CTRL, LEFT = Qt.Key, Qt.KeyboardModifier.ControlModifier, Qt.MouseButton.LeftButton


def listed(menu):
    menu.aboutToShow.emit()
    return [each.text() for each in menu.actions() if each.isVisible() and each.text()]


def test_the_table_menu_says_why_it_is_greyed_and_which_tables_have_chips(sit, make_game):
    player = sit()
    player.shell.start_mode("practice", make_game("K 9 9 Q"))
    player.wait()
    assert listed(player.menu("Table"))[:4] == [
        "To change table, finish this hand first",
        "Game 21 — No chips. Closest to 21 wins",
        "Duke Jack — No chips. Blackjack beats 21",
        "Vegas Strip — Chips. 6 decks, 3:2, stands on soft 17",
    ]
    player.press(Key.Key_S)
    assert listed(player.menu("Table"))[0].startswith("Game 21")


def test_ticking_chips_at_a_plain_table_brings_casino_rules(sit, qtbot):
    player = sit("K 9 9 Q")
    player.press(Key.Key_S)
    player.press(Key.Key_T, modifier=CTRL)
    dialog = player.dialog()
    qtbot.keyClick(dialog.ui.rules.controls["betting"], Key.Key_Space)
    rules, strip = dialog.rules(), TABLES["vegas-strip"].rules
    assert dialog.ui.rules.controls["blackjack_pays"].isEnabled()
    assert (rules.blackjack_pays, rules.double, rules.hole_card) == ("3:2", "any", strip.hole_card)
    dialog.reject()


def test_the_first_window_fits_the_screen(sit):
    window = sit().window
    assert window.width() <= max(window.minimumWidth(), window.screen().availableSize().width())
    assert window.height() <= window.screen().availableSize().height() - 44


def test_a_hand_can_be_played_from_the_chart(sit):
    player = sit("5 9 4 Q 2")
    player.press(Key.Key_K, modifier=CTRL)
    player.panel("chart").ui.grid.setFocus()
    player.type(Key.Key_H)
    assert player.game.player_total == 11


@pytest.fixture
def replaying(sit, qtbot):
    player = sit("K 9 9 Q", saved=True)
    player.press(Key.Key_S)
    history = player.page("history")
    with qtbot.waitSignal(history.loaded):
        player.press(Key.Key_Y, modifier=CTRL)
    with qtbot.waitSignal(player.engine.happened):
        qtbot.mouseClick(history.ui.replayButton, LEFT)
    player.come_back()
    return player, history


def test_a_change_of_table_keeps_the_way_back_to_the_history(replaying, qtbot):
    player, history = replaying
    player.choose(player.menu("Table"), "Downtown")
    assert player.game.table.title == "Downtown"
    with qtbot.waitSignal(history.loaded):
        qtbot.mouseClick(player.banner.exit_button, LEFT)


def test_a_replay_leads_back_to_the_history_by_its_key(replaying, qtbot):
    player, history = replaying
    assert not history.isVisible()
    assert player.banner.exit_button.text().startswith("Back to History")
    with qtbot.waitSignal(history.loaded):
        player.press(Key.Key_W, modifier=CTRL)
    assert player.is_live


def test_a_question_above_the_felt_goes_with_its_hand(sit):
    player = sit()
    player.choose(player.menu("Examples"), "Sixteen against a ten")
    player.come_back()
    player.press(Key.Key_N)
    assert player.banner.label.text().endswith("?")
    player.press(Key.Key_S, Key.Key_N)
    assert player.banner.label.text() == "Practice: nothing here counts toward your own game."
