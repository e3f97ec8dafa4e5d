"""Every page, panel and dialog can be gone through by Tab, by a player who cannot see it."""

import re

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QPushButton, QTabWidget, QTextBrowser, QVBoxLayout, QWidget

from game21_qt.shell.tab_order import TabOrder
from tests.tabbing import faults, heard, tab_stops
from tests.wrappers import stale_layout_items

SLOW = 60_000


@pytest.fixture
def player(sit):
    """One who has hit 16 against a 6."""
    player = sit("K 6 6 9 5 8", "vegas-strip", saved=True)
    player.window.resize(1366, 768)
    player.window.settings.change(coach=True)
    player.press("n", "h")
    return player


def faults_on_each_tab(root):
    found = faults(root.window())
    for tabs in root.findChildren(QTabWidget):
        for index in range(tabs.count()):
            if tabs.isVisible() and tabs.isTabVisible(index) and index != tabs.currentIndex():
                tabs.setCurrentIndex(index)
                found += faults(root.window())
    return found


def test_the_coachs_move_and_prices_and_the_chart(player):
    player.press("f")
    player.action("Chart").trigger()
    player.wait_for_solver()
    said = heard(player.window)
    assert "Stand was better" in said
    assert any(each.startswith("What each move is worth stand −0.79, hit −2.1") for each in said)
    assert faults(player.window) == []


def test_every_page(player, qtbot):
    player.press("s")
    for name in player.shell.pages.entries:
        page = player.page(name)
        if hasattr(page, "loaded"):
            with qtbot.waitSignal(page.loaded, timeout=SLOW):
                player.shell.pages.open(name)
        player.shell.pages.open(name)
        focused = player.window.focusWidget()
        assert page.isAncestorOf(focused) and focused in tab_stops(player.window), name
        assert faults_on_each_tab(page) == [], name
        if name == "review":
            assert "From mistakes: −1.34, 1 wrong move" in heard(player.window)


def test_every_dialog(player):
    player.press("s")
    for name in ("Seats", "Match", "CustomTable", "Preferences", "ResetScore", "Rules", "About"):
        player.action(name).trigger()
        assert faults_on_each_tab(player.dialog()) == [], name
        player.dialog().reject()
        player.come_back()
        assert player.view.hasFocus(), name


def test_the_card_picker(player):
    player.action("Preferences").trigger()
    (preferences := player.dialog()).ui.chooseCards.click()
    assert player.dialog() is not preferences and faults(player.dialog()) == []


def test_the_other_games_and_the_editor(player):
    player.press("s")
    for name, keys in {"klondike": "dt", "poker": "n1tf", "war": "tf"}.items():
        player.shell.start_mode("game", name)
        player.wait()
        player.press(*keys)
        assert faults(player.window) == [], name
    player.action("EditDeal").trigger()
    assert faults(player.window) == []


def test_closing_a_panel_gives_the_focus_to_the_table(player):
    player.press("f")
    player.window.findChild(QWidget, "coachPanel").findChild(QWidget, "closeButton").setFocus()
    player.type(Qt.Key.Key_Space)
    assert not player.shell.panels.shown and player.view.hasFocus()


def test_a_side_bets_lines_are_read_with_their_headings(sit):
    player = sit("", "vegas-strip", side_bets="21+3")
    player.press("f")
    player.wait_for_solver()
    assert any(
        re.match(r"Result: Flush\. Pays: .* Chance: ", each) for each in heard(player.window)
    )
    assert faults(player.window) == []


def test_shift_tab_goes_the_same_way_back(player):
    player.press("f")
    player.wait_for_solver()
    *forwards, start = tab_stops(player.window)
    player.view.setFocus()
    assert tab_stops(player.window, Qt.Key.Key_Backtab) == [*reversed(forwards), start]


def test_a_label_is_a_stop_only_while_it_has_words_of_its_own(qtbot):
    qtbot.addWidget(window := QWidget())
    button, text, caption = QPushButton("Go"), QLabel(), QLabel("Then:")
    caption.setBuddy(button)
    column = QVBoxLayout(window)
    for widget in (text, caption, button):
        column.addWidget(widget)
    TabOrder(window)
    with qtbot.waitActive(window):
        window.show()
        window.activateWindow()
    assert tab_stops(window) == [button]
    text.setText("Ready")
    assert tab_stops(window) == [text, button]
    ring = text.findChild(QWidget)
    assert text.hasFocus() and ring.isVisible() and ring.size() == text.size()
    button.setFocus()
    text.setFocus()  # Not by Tab.
    assert not ring.isVisible()
    button.setFocus()
    text.setText("")
    assert tab_stops(window) == [button]


def test_the_arrows_scroll_the_help_where_no_screen_reader_needs_a_caret(sit, qtbot):
    player = sit("", "vegas-strip")
    player.action("Rules").trigger()
    text = player.window.findChild(QTextBrowser)
    qtbot.keyClick(text, Qt.Key.Key_Down)
    assert text.verticalScrollBar().value() > 0


def test_tab_leaves_no_wrapper_behind_of_a_widget_that_is_then_deleted(qtbot):
    window = QWidget()
    qtbot.addWidget(window)
    column, buttons = QVBoxLayout(window), [QPushButton(text) for text in "ABC"]
    for button in buttons:
        column.addWidget(button)
    TabOrder(window)
    with qtbot.waitActive(window):
        window.show()
    qtbot.keyClick(buttons[0], Qt.Key.Key_Tab)
    assert buttons[1].hasFocus()
    with qtbot.waitSignal(buttons[2].destroyed):
        buttons[2].deleteLater()
    assert not stale_layout_items()
