"""The frame around the felt: the menus' row, the status bar and the empty pages."""

import pytest
from PySide6.QtCore import QPoint, QRect
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QApplication, QLabel, QMenuBar, QTabBar

from game21_qt.shell.widgets.colours import tokens
from game21_qt.shell.widgets.placeholder import Placeholder
from game21_qt.table.style import print_font
from tests.fitting import SIZES, cut_off

STRIP = "vegas-strip"


def in_window(widget):
    return QRect(widget.mapTo(widget.window(), QPoint()), widget.size())


def test_the_toolbar_leaves_the_rarer_moves_to_the_felt_and_the_menu(sit):
    player = sit("8 9 8 10", STRIP)
    player.click("NewHand")
    on_bar = [a.iconText() for a in player.ui.toolBar.actions() if a.isVisible() and a.text()]
    assert on_bar == ["New Hand", "Hit", "Stand", "Hint"]
    assert {"Double", "Split", "Surrender"} <= player.felt_buttons
    for name in ("Double", "Split", "Surrender", "Insure", "Decline"):
        assert player.action(name) in player.menu("Move").actions()


@pytest.mark.parametrize("size", SIZES)
def test_the_toolbar_shares_the_menus_row_and_covers_none_of_them(sit, size):
    player = sit(table=STRIP)
    player.window.resize(*size)
    menus, toolbar = player.ui.menuBar, player.ui.toolBar
    for _ in ("at the table", "in the editor"):
        assert cut_off(player.window) == []
        assert menus.geometry().contains(toolbar.geometry())
        assert player.window.childAt(toolbar.geometry().center()) is not menus
        assert not any(
            menus.actionGeometry(a).intersects(toolbar.geometry()) for a in menus.actions()
        )
        assert player.ui.pageStack.y() == menus.height()
        player.action("EditDeal").trigger()


def test_where_the_system_has_the_menus_the_toolbar_has_a_row_of_its_own(sit, monkeypatch):
    monkeypatch.setattr(QMenuBar, "isNativeMenuBar", lambda _: True)
    player = sit()
    player.ui.menuBar.hide()
    assert cut_off(player.window) == []
    assert player.ui.toolBar.geometry().bottom() + 1 == player.ui.pageStack.y() > 20


def test_a_screen_reader_finds_the_toolbar(sit):
    window = QAccessible.queryAccessibleInterface(sit().window)
    assert "Moves" in [
        window.child(n).text(QAccessible.Text.Name) for n in range(window.childCount())
    ]


def test_a_page_hides_the_toolbar_and_nothing_moves(sit):
    player = sit(table=STRIP)
    ui = player.ui
    before = [in_window(each) for each in (ui.rail, ui.pageStack, ui.statusBar)]
    for section, has_toolbar in (("Learn", False), ("Play", True)):
        player.click_rail(f"section{section}")
        QApplication.processEvents()
        assert ui.toolBar.isVisible() == has_toolbar
        assert [in_window(each) for each in (ui.rail, ui.pageStack, ui.statusBar)] == before


def test_the_status_bar_has_the_bankroll_only_while_the_felt_is_covered(sit):
    player = sit(table=STRIP)
    label = player.ui.statusBar.findChild(QLabel, "bankrollLabel")
    assert not label.isVisible() and player.description.endswith(". Bankroll 1,000.")
    player.click_rail("sectionLobby")
    assert label.isVisible() and label.text() == "Bankroll 1,000"


@pytest.mark.parametrize("name", ["drills", "simulator", "review", "history"])
def test_an_empty_page_shows_the_fox_over_a_gold_serif_heading_at_every_size(sit, qtbot, name):
    player = sit(saved=True)
    player.shell.pages.open(name)
    empty, heights = player.page(name).ui.emptyPage, []
    qtbot.waitUntil(empty.isVisible)
    for size in SIZES:
        player.window.resize(*size)
        assert cut_off(player.window) == []
        assert in_window(player.ui.pageStack).contains(in_window(empty))
        assert empty.picture.height() > empty.picture.drawn_height
        heights.append(empty.picture.drawn_height)
    assert 0 < heights[0] < heights[1] < heights[2]
    assert empty.headline.palette().windowText().color() == tokens(player.window.palette()).accent
    for widget in (empty.headline, player.window.findChild(QTabBar, "pageTabs")):
        assert widget.font().families() == print_font(12).families()


def test_the_picture_gives_way_to_the_words(qtbot):
    empty = Placeholder()
    qtbot.addWidget(empty)
    empty.show_text("No hands yet", "Play a hand.")
    empty.resize(500, 300)
    empty.show()
    assert cut_off(empty) == []
    image = empty.picture.grab().toImage()
    assert image.pixelColor(image.rect().center()) != image.pixelColor(0, 0)
    empty.resize(500, 120)
    assert cut_off(empty) == []
    assert empty.picture.height() == 0
