"""Charts of several sheets, and the wide chart by the dealer's total."""

import re

import pytest
from PySide6.QtCore import QRectF, Qt

from game21_qt.analysis.basic_strategy import chart_for
from game21_qt.analysis.sheets import DOUBLED, Sheet, sheets_at
from game21_qt.analysis.strategy import IndexSet, Strategy
from game21_qt.analysis.table_strategy import table_strategy
from game21_qt.blackjack.tables import TABLES
from game21_qt.features.chart.pdf import chart_pdf
from game21_qt.features.counting.card_pdf import card_pdf
from game21_qt.shell.widgets.chart_drawing import ChartDrawing
from game21_qt.shell.widgets.chart_grid import ChartGrid
from tests.fitting import cut_off

SPANISH = TABLES["spanish-21"].rules


def grid_for(qtbot, rules, width):
    qtbot.addWidget(grid := ChartGrid())
    grid.show_chart(chart_for(rules))
    grid.resize(width, grid.heightForWidth(width))
    grid.show()
    return grid


@pytest.mark.parametrize("table", ["vegas-strip", "spanish-21", "free-bet", "double-exposure"])
@pytest.mark.parametrize("width", [300, 1000])
def test_every_cell_is_readable_on_its_sheet(qtbot, table, width):
    grid, cells = grid_for(qtbot, rules := TABLES[table].rules, width), {}
    assert grid.sheet_bar.isVisible() == (len(sheets_at(rules)) > 1)
    inside = QRectF(grid.rect()).adjusted(0, grid.sheet_bar.needed_height, 0, 0)
    for sheet in sheets_at(rules):
        grid.turn_to(sheet)
        cells |= (shown := grid.drawing.cells)
        assert len({box.topLeft().toTuple() for box in shown.values()}) == len(shown)
    assert cells.keys() == grid.chart.cells.keys()
    assert all(inside.contains(b) and b.width() >= 16 and b.height() >= 13 for b in cells.values())


def test_a_sheet_is_chosen_by_mouse_by_keys_and_by_its_marks(qtbot):
    grid = grid_for(qtbot, SPANISH, 300)
    buttons = grid.sheet_bar.buttons
    qtbot.mouseClick(buttons[Sheet(4)], Qt.MouseButton.LeftButton)
    assert ("4-card hard 16", 10) in grid.drawing.cells
    qtbot.keyClick(grid, Qt.Key.Key_PageDown)
    assert buttons[Sheet(5)].isChecked()
    assert grid.accessibleDescription().startswith("Hard 10 of 5 cards against 2")
    grid.mark({("doubled hard 16", 10): 2, ("insurance", 1): 1})
    assert grid.sheet == DOUBLED
    assert [button.marks for button in buttons.values()] == [*[""] * 5, "2 mistakes."]


def test_the_panel_turns_to_the_hand_in_play_and_keeps_its_bar_in_view(sit, qtbot):
    player = sit("A 9 2 8 4", "spanish-21")
    player.window.resize(900, 480)
    player.press("n")
    player.click_rail("actionChart")
    player.press("h")
    player.wait_for_solver()
    grid = player.panel("chart").ui.grid
    assert (grid.sheet, grid.highlighted) == (Sheet(3), ("3-card soft 17", 9))
    cell, bar = grid.drawing.cells[grid.highlighted], grid.sheet_bar
    qtbot.waitUntil(lambda: QRectF(grid.visibleRegion().boundingRect()).contains(cell))
    assert bar.visibleRegion().boundingRect() == bar.rect()
    assert 1 < bar.geometry().top() < bar.geometry().bottom() < cell.top()
    assert not cut_off(player.window)


def test_both_pdfs_hold_every_sheet(qapp, monkeypatch):
    played, printed = table_strategy(SPANISH, plain := Strategy(index_set=IndexSet.NONE)), []
    monkeypatch.setattr(ChartDrawing, "paint", lambda drawing, *_: printed.extend(drawing.cells))
    pdfs = chart_pdf("Spanish 21", "", played.chart), card_pdf(plain, "Spanish 21", played)
    assert [len(re.findall(rb"/Type /Page\b", pdf)) for pdf in pdfs] == [6, 3]
    assert sorted(printed) == sorted([*played.chart.cells] * 2)
