"""Pages and panels in the one window: the rail, Esc, and every size."""

import re
import sys

import pytest
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QLabel,
    QScrollArea,
    QTabBar,
    QTabWidget,
    QToolButton,
    QWidget,
)

from tests.driver import CTRL, LEFT
from tests.fitting import SIZES, cut_off

Key = Qt.Key
PAGES = {"Drills": "D", "Counting": "U", "Simulator": "L", "Review": "R", "History": "Y"}


def top_level_windows():
    return [widget for widget in QApplication.topLevelWidgets() if widget.isVisible()]


def in_window(widget):
    return QRect(widget.mapTo(widget.window(), QPoint()), widget.size())


@pytest.mark.parametrize(("name", "key"), PAGES.items())
def test_a_page_opens_inside_the_window_and_esc_goes_back(sit, name, key):
    player = sit("K 9 5 Q", saved=True)
    player.press(key.lower(), modifier=CTRL)
    page = player.page(name.lower())
    assert page.isVisible() and not player.view.isVisible()
    assert page.isAncestorOf(player.window.focusWidget()) or page.hasFocus()
    assert top_level_windows() == [player.window]
    assert not player.ui.toolBar.isVisible() and player.score == "You 0 · Dealer 0 · Pushes 0"
    assert player.enabled == []  # No hand is played unseen.
    player.type(Key.Key_Escape)
    assert player.view.hasFocus() and not page.isVisible()
    assert player.enabled == ["Hit", "Stand"]


def test_the_rail_leads_to_every_page_and_remembers_each_sections_tab(sit, qtbot):
    player = sit(saved=True)
    pages, reached = player.shell.pages, set()
    for section in ("Learn", "Review", "Lab"):
        player.click_rail(f"section{section}")
        tabs = player.window.findChild(QTabBar, "pageTabs")
        for tab in range(tabs.count()):
            qtbot.mouseClick(tabs, LEFT, pos=tabs.tabRect(tab).center())
            reached.add(pages.current)
    assert reached == {*map(str.lower, PAGES), "course", "daily", "puzzles", "progress"}
    player.click_rail("sectionReview")
    assert (pages.current, player.window.windowTitle()) == ("history", "History — Game 21")
    player.click_rail("sectionPlay")
    assert player.view.isVisible() and player.window.windowTitle() == "Game 21"


def test_ctrl_tab_goes_round_the_pages_of_a_section(sit, qtbot):
    player = sit(saved=True)
    player.click_rail("sectionLearn")
    seen, control = [], Qt.KeyboardModifier.MetaModifier if sys.platform == "darwin" else CTRL
    for _ in range(6):
        qtbot.keyClick(player.window.focusWidget(), Key.Key_Tab, control)
        seen.append(player.shell.pages.current)
    assert seen == ["daily", "puzzles", "drills", "counting", "progress", "course"]
    back = control | Qt.KeyboardModifier.ShiftModifier
    qtbot.keyClick(player.window.focusWidget(), Key.Key_Tab, back)
    assert player.shell.pages.current == "progress"
    player.type(Key.Key_Escape)
    player.press(Key.Key_Tab, modifier=control)
    assert player.view.isVisible()


def test_page_down_on_the_felt_scrolls_the_panel_beside_it(sit, qtbot):
    player = sit(table="vegas-strip")
    player.window.resize(*SIZES[0])
    player.press("k", modifier=CTRL)
    player.wait_for_solver()
    frame = player.window.findChild(QWidget, "chartPanel")
    bar = frame.findChild(QScrollArea).verticalScrollBar()
    qtbot.waitUntil(lambda: bar.maximum() > 0)
    player.press(Key.Key_PageDown)
    assert bar.value() == min(bar.pageStep(), bar.maximum()) and player.view.hasFocus()
    player.press(Key.Key_PageUp)
    assert bar.value() == 0


def test_without_a_saved_game_there_is_nothing_to_review(sit):
    player = sit()
    assert not player.action("Review").isEnabled() and not player.action("History").isEnabled()
    assert [each.text() for each in player.ui.rail.actions() if each.text()][:4] == [
        "Play",
        "Lobby",
        "Learn",
        "Lab",
    ]


@pytest.mark.parametrize("size", [(1000, 760), *SIZES[1:]])
def test_the_chart_and_the_coach_sit_beside_the_hand(sit, qtbot, size):
    player = sit("5 9 4 Q 2")
    player.window.resize(*size)
    player.click_rail("actionChart")
    player.press("f")
    player.wait_for_solver()
    felt = in_window(player.view)
    chart, coach = (
        in_window(player.window.findChild(QWidget, name)) for name in ("chartPanel", "coachPanel")
    )
    assert not (felt.intersects(chart) or felt.intersects(coach) or chart.intersects(coach))
    assert player.window.rect().contains(felt | chart | coach)
    assert player.window.size().toTuple() == size and felt.width() >= 420
    player.type("h")
    assert player.game.player_total == 11

    player.type(Key.Key_Escape)
    assert player.panel("chart").isVisible() and not player.panel("coach").isVisible()
    qtbot.mouseClick(player.window.findChild(QWidget, "chartPanel").findChild(QToolButton), LEFT)
    assert not (player.panel("chart").isVisible() or player.action("Chart").isChecked())


def test_in_a_small_window_one_panel_makes_way_for_the_other(sit):
    player = sit("5 9 4 Q 2")
    player.window.resize(900, 480)
    for panel in ("chart", "coach", "chart"):
        if panel == "chart":
            player.click_rail("actionChart")
        else:
            player.press("f")
        assert [entry.name for entry in player.shell.panels.shown] == [panel]
        assert player.action("Chart").isChecked() is not player.action("Why").isChecked()


@pytest.mark.parametrize("size", SIZES)
def test_the_bars_fit_at_a_casino_table_in_every_mode(sit, size):
    player = sit("A A K 9", "vegas-strip")
    player.window.resize(*size)
    player.press("n")
    assert player.enabled == ["Even Money", "Decline"]
    assert cut_off(player.window) == []
    player.choose(player.menu("Examples"), "Sixteen against a ten")
    assert cut_off(player.window) == []
    player.action("EditDeal").trigger()
    assert cut_off(player.window) == []
    player.wait_for_solver()
    assert cut_off(player.window) == []


def test_the_icons_follow_the_theme(sit):
    def brightest(name):
        image = player.action(name).icon().pixmap(16).toImage()
        pixels = (image.pixelColor(x, y) for x in range(16) for y in range(16))
        return max(each.lightness() for each in pixels if each.alpha() > 200)

    player = sit()
    for theme, is_bright in (("system", False), ("game21", True)):
        player.window.settings.change(theme=theme)
        QApplication.processEvents()
        assert [brightest(name) > 128 for name in ("Hit", "Chart")] == [is_bright] * 2


def test_the_chart_is_shown_from_any_page(sit):
    player = sit()
    player.press("k", "d", modifier=CTRL)
    assert not player.action("Chart").isChecked()
    player.click_rail("actionChart")
    assert player.panel("chart").isVisible() and player.action("Chart").isChecked()


def test_no_page_takes_a_menus_alt_key_or_uses_one_twice(sit):
    player = sit(saved=True)
    menus = [action.text() for action in player.ui.menuBar.actions()]
    for name in PAGES:
        page = player.page(name.lower())
        named = page.findChildren(QAbstractButton)
        named += [each for each in page.findChildren(QLabel) if each.buddy()]
        titles = [bar.tabText(n) for bar in page.findChildren(QTabBar) for n in range(bar.count())]
        tabs = [box.widget(n) for box in page.findChildren(QTabWidget) for n in range(box.count())]
        for shown in tabs or [page]:  # A hidden tab's keys do nothing.
            hidden = [tab for tab in tabs if tab is not shown]
            texts = [each.text() for each in named if not any(t.isAncestorOf(each) for t in hidden)]
            keys = re.findall(r"&(\w)", " ".join(menus + titles + texts).lower())
            assert sorted(keys) == sorted(set(keys)), name


def test_a_letter_typed_on_a_page_is_no_shortcut(sit, qtbot):
    player = sit()
    player.press("l", modifier=CTRL)
    qtbot.keyClick(player.window.windowHandle(), Key.Key_C)
    assert player.page("simulator").isVisible() and not player.window.settings.preferences.coach
    qtbot.keyClick(player.window.windowHandle(), Key.Key_D, CTRL)
    assert player.page("drills").isVisible()


def test_esc_skips_the_animation_before_it_closes_a_panel_that_has_the_keys(sit, qtbot):
    player = sit("5 9 4 Q 2", speed="slow", wait=False)
    player.click_rail("actionChart")
    grid = player.panel("chart").ui.grid
    grid.setFocus()
    assert player.playback.can_skip
    qtbot.keyClick(grid, Key.Key_Escape)
    assert grid.isVisible() and not player.playback.can_skip
