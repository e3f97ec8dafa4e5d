from PySide6.QtWidgets import QLabel

from game21_qt.blackjack.counting import SYSTEMS, Counting
from tests.features.simulator.driver import ALT, Key
from tests.fitting import SIZES, cut_off
from tests.tabbing import faults, tab_stops


def test_it_fits_a_laptop_and_tab_reaches_every_named_control(user):
    user.run()
    ui, window = user.ui, user.window
    assert user.page.size() == user.page.parentWidget().size()  # It does not scroll.
    user.press(Key.Key_F, ALT)
    user.press(Key.Key_T, ALT)
    reached = []
    while window.focusWidget() not in reached:
        reached.append(window.focusWidget())
        user.press(Key.Key_Tab)
    reached = [each for each in reached if user.page.isAncestorOf(each)]
    assert set(ui.tiles.findChildren(QLabel)) <= set(reached)
    reached = [each for each in reached if not isinstance(each, QLabel)]
    assert reached == [
        *(ui.table, ui.strategy, ui.editButton, ui.moreButton, ui.runButton, ui.runs),
        *(ui.exportButton, ui.removeButton),
        *(ui.mode, ui.ramp, ui.unit, ui.sitOutBelow, ui.bankroll, ui.risk),
        *(ui.tabs.tabBar(), ui.figures),
    ]
    assert all(each.accessibleName() or each.property("text") for each in reached)


def is_in_view(widget):
    return widget.visibleRegion().boundingRect() == widget.rect()


def test_tab_follows_the_narrow_layout(steps, open_page):
    user = open_page(SIZES[0])
    user.run()
    ui = user.ui
    user.press(Key.Key_F, ALT)
    ui.runButton.setFocus()
    controls = [each for each in tab_stops(user.window) if not isinstance(each, QLabel)]
    assert controls[0] is ui.mode
    last = [ui.tabs.tabBar(), ui.figures, ui.runs, ui.exportButton, ui.removeButton]
    assert controls[controls.index(ui.risk) + 1 :][: len(last)] == last


def test_four_runs_fit_side_by_side_at_every_size(steps, open_page):
    user = open_page(SIZES[0])
    ui = user.ui
    assert not cut_off(user.window) and is_in_view(ui.emptyPage.note)
    user.run()
    user.pick(ui.table, "Atlantic City")
    user.type(ui.ramp, "1:4, 2:12")
    user.run()
    user.strategies.change(counting=Counting(SYSTEMS["omega-2"]))
    user.pick(ui.mode, "Best for a bankroll")
    user.type(ui.bankroll, "1e9")
    user.run()
    user.pick(ui.table, "Game 21")
    user.run()
    user.pick(ui.table, "Downtown")  # Every field of the bets is on show.
    assert len(user.headings) == 4
    for key in (Key.Key_C, Key.Key_F, Key.Key_P):
        user.press(key, ALT)
        assert faults(user.window) == []
    for size in (*SIZES, SIZES[0]):
        user.window.resize(*size)
        for key in (Key.Key_P, Key.Key_F):
            user.press(key, ALT)
            ui.table.setFocus()
            assert not cut_off(user.window)
            assert (user.window.width(), user.window.height()) == size
            assert is_in_view(ui.runButton) and is_in_view(ui.tiles)
        assert ui.figures.horizontalHeader().length() <= ui.figures.viewport().width()
        assert ui.runs.geometry().bottom() < ui.limitNote.y()
        is_beside = ui.results.x() > ui.form.geometry().right()
        assert is_beside == (size != SIZES[0])
        assert not is_beside or user.page.size() == user.page.parentWidget().size()
        user.click(user.ui.moreButton)
        assert ui.seed.isVisible() and not cut_off(user.window)
        assert ui.spread.geometry().right() < ui.ramp.x()
        user.click(user.ui.moreButton)
