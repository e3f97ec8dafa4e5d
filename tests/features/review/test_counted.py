"""The review of counted play, from the table to the page."""

from PySide6.QtCore import Qt

from game21_qt.analysis.strategy import IndexSet
from game21_qt.blackjack.ramp import parse_ramp
from game21_qt.features.counting.tracker import CountTracker
from game21_qt.features.review.model import HAND, WHEN
from game21_qt.features.review.page import BETS_TAB, MISTAKES_TAB, QUIZZES_TAB
from tests.driver import LEFT
from tests.features.review.test_leaving import move_to
from tests.fitting import SIZES, cut_off
from tests.tabbing import faults

SLOW = 60_000


def rows(model, *columns):
    return [[model.index(row, n).data() for n in columns] for row in range(model.rowCount())]


def test_a_counter_is_led_to_the_five_parts_the_bets_and_the_quizzes(sit, qtbot, monkeypatch):
    monkeypatch.setattr(CountTracker, "rounds_between_quizzes", (1, 1))
    player = sit("2 3 4 5 6  K 3 2 9 Q  10 7 2 K", "single-deck", saved=True, split_hands=1)
    player.shell.strategies.change(ramp=parse_ramp("2:4"), index_set=IndexSet.I18_FAB4)
    player.window.settings.change(count_shown="quiz")
    player.press("o", "1", Qt.Key.Key_Return, Qt.Key.Key_Return)  # The count is +5.
    player.press(*"nh", Qt.Key.Key_Escape, *"ns", Qt.Key.Key_Escape)
    panel, page = player.panel("leaving"), player.page("review")
    with qtbot.waitSignal(panel.loaded, timeout=SLOW):
        move_to(player, "downtown")
    assert sum(caption.isVisible() for caption, _ in panel.parts) == 3
    with qtbot.waitSignal(page.loaded, timeout=SLOW):
        qtbot.mouseClick(panel.counted_button, LEFT)

    ui = page.ui
    assert ui.standard.currentText() == "My strategy" and not ui.countedButton.isVisible()
    result, *parts = (round(100 * float(s.figure.replace("−", "-"))) for s in ui.tiles.stats)
    assert len(parts) == 5 and sum(parts) == result == -1000
    assert [each.note for each in ui.tiles.stats[2:5]] == [
        "an estimate",
        "1 of 1 move",
        "1 of 2 moves",
    ]
    assert rows(page.mistakes, 5) == [["Basic"], ["Index, at +7"]]
    assert sorted(rows(page.departures, 1, 2)) == [["5", "20"], ["5", "20"], ["Sat out", "5"]]
    assert rows(page.quizzes, 1, 2, 3) == [["+1", "+5", "Bet 5, not 20"]]
    views = {BETS_TAB: ui.bets, QUIZZES_TAB: ui.quizzes, MISTAKES_TAB: ui.mistakes}
    for size in SIZES[:2]:
        player.window.resize(*size)
        assert not cut_off(player.window)
        for tab, view in views.items():
            qtbot.mouseClick(ui.tabs, LEFT, pos=ui.tabs.tabRect(tab).center())
            assert faults(player.window) == []
            assert not cut_off(player.window) and view.isVisible()
    long_hand = ui.mistakes.fontMetrics().horizontalAdvance("Soft 20  " + "10♠ " * 5)
    for width in range(900, 1400, 20):
        player.window.resize(width, 768)
        assert not cut_off(player.window)
        assert ui.mistakes.columnWidth(HAND) >= long_hand, width
    assert not ui.mistakes.isColumnHidden(WHEN)

    qtbot.mouseClick(ui.tabs, LEFT, pos=ui.tabs.tabRect(BETS_TAB).center())
    with qtbot.waitSignal(page.loaded, timeout=SLOW):
        qtbot.keyClick(ui.standard, Qt.Key.Key_Home)
    assert ui.mistakes.isVisible() and not ui.tabs.isTabVisible(BETS_TAB)
    with qtbot.waitSignal(page.loaded, timeout=SLOW):
        qtbot.mouseClick(ui.countedButton, LEFT)
    assert page.review.counted
