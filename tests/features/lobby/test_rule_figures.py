"""The rules dialog's other tabs, and the figures beside its rules."""

from PySide6.QtCore import QPoint, Qt

from game21_qt.analysis.basic_strategy import chart_for
from game21_qt.blackjack.tables import TABLES
from game21_qt.features.lobby.figures import FIGURE_ROLE
from game21_qt.features.lobby.rules_dialog import RulesDialog
from tests.driver import LEFT
from tests.features.lobby.test_typed_rules import open_rules, retype
from tests.fitting import cut_off

STRIP = TABLES["vegas-strip"].rules


def open_tab(qtbot, tabs, title):
    place = next(n for n in range(tabs.count()) if tabs.tabText(n).startswith(title))
    qtbot.mouseClick(tabs.tabBar(), LEFT, pos=tabs.tabBar().tabRect(place).center())


def tick(qtbot, box):
    qtbot.mouseClick(box, LEFT, pos=QPoint(8, box.height() // 2))


def test_a_figure_is_the_difference_of_two_edges_and_is_never_out_of_date(sit, qtbot, held):
    player = sit(table="vegas-strip")
    form = open_rules(player).ui
    rows = form.rules.rows
    figure = rows["hit_soft_17"].figure
    player.engine.solver.charted.emit(chart_for(STRIP))
    assert (form.edge.text(), figure.text()) == ("House edge 0.33%", "…")
    rules, done, _ = held.take(qtbot)
    assert rules == STRIP.changed({"hit_soft_17": True, "penetration": 0})
    done(chart_for(rules).house_edge)
    assert (figure.text(), rows["decks"].figure.text()) == ("+0.20%", "usual")

    tick(qtbot, rows["hit_soft_17"].control)
    retype(qtbot, rows["max_bet"].control, "900")
    assert (form.edge.text(), figure.text()) == ("House edge 0.53%", "+0.20%")
    retype(qtbot, rows["max_bet"].control, "?")
    assert (form.edge.text(), figure.text()) == ("", "")
    retype(qtbot, rows["max_bet"].control, "900")
    qtbot.keyClicks(rows["decks"].control, "2")
    held.take(qtbot)[1](0.5)  # It was asked for at six decks.
    assert (form.edge.text(), figure.text()) == ("House edge …", "…")
    rules, _, failed = held.take(qtbot)
    failed("it stopped")
    assert rules.decks == 2 and figure.text() == "unknown"
    qtbot.keyClick(player.dialog(), Qt.Key.Key_Escape)
    assert not held.busy


def test_the_open_tab_is_priced_first_with_each_option_of_its_lists(sit, qtbot, held):
    player = sit(table="vegas-strip")
    tabs = open_rules(player).ui.rules
    player.engine.solver.charted.emit(chart := chart_for(STRIP))
    held.take(qtbot)
    open_tab(qtbot, tabs, "Rarer")
    for _ in range(3 + 4 + 3):  # Switches, early surrenders and Charlies.
        rules, done, _ = held.take(qtbot)
        done(chart.house_edge - rules.charlie / 100)
    charlie = tabs.controls["charlie"]
    texts = [charlie.itemData(row, FIGURE_ROLE)[0] for row in range(charlie.count())]
    assert texts == ["usual", "−5.00%", "−6.00%", "−7.00%"]
    assert tabs.rows["surrender"].figure.text() == "…"


def test_choosing_a_game_gives_a_valid_table_and_says_what_it_rules_out(sit, qtbot, held):
    player = sit(table="european")
    tabs = open_rules(player).ui.rules
    open_tab(qtbot, tabs, "Game")
    tick(qtbot, tabs.game.buttons["double-exposure"])
    assert tabs.tabText(2) == "Game: Double Exposure"
    insurance, hole_card = tabs.rows["insurance"], tabs.controls["hole_card"]
    assert not (insurance.control.isEnabled() or hole_card.model().item(2).isEnabled())
    assert insurance.figure.text() == hole_card.itemData(2, FIGURE_ROLE)[0]
    assert insurance.figure.text() == "Not in Double Exposure"
    qtbot.keyClick(player.dialog(), Qt.Key.Key_Return)
    assert player.game.table.rules == TABLES["double-exposure"].rules.changed({"side_bets": "none"})


def test_side_bets_are_chosen_edited_and_priced_by_a_real_worker(sit, qtbot):
    player = sit(table="atlantic-city")
    form = open_rules(player).ui
    open_tab(qtbot, form.rules, "Side bets")
    first, second = form.rules.side_bets.columns
    qtbot.keyClicks(first.choice, "Perf")
    qtbot.waitUntil(lambda: first.figure.text() == "House edge 4.10%", timeout=30_000)
    assert not second.choice.model().item(first.choice.currentIndex()).isEnabled()
    qtbot.keyClicks(second.choice, "21")
    retype(qtbot, second.boxes[0], "0\r")
    assert "“Suited three of a kind” must be" in form.problem.text() and first.figure.text() == ""
    retype(qtbot, second.boxes[0], "1,000")
    retype(qtbot, first.boxes[0], "30")
    assert (first.figure.text(), form.rules.tabText(3)) == ("…", "Side bets (2)")
    qtbot.mouseClick(first.reset_button, LEFT)
    assert first.figure.text() == "House edge 4.10%"
    qtbot.keyClick(player.dialog(), Qt.Key.Key_Return)
    assert player.game.table.rules.side_bets == "perfect-pairs 21+3=1000/40/30/10/5"


def test_every_tab_fits_a_small_screen_and_all_that_is_greyed_out_says_why(sit, qtbot, held):
    player = sit()
    dialog = RulesDialog(player.engine, player.game.table, {}, player.window)
    dialog.resize(884, 436)
    dialog.show()
    tabs = dialog.ui.rules
    for name in ("game21", "spanish-21", "double-exposure"):
        tabs.set_values(TABLES[name].rules.as_dict())
        assert all(row.control.isEnabled() or row.figure.text() for row in tabs.rows.values())
        for place in range(tabs.count()):
            tabs.setCurrentIndex(place)
            assert cut_off(dialog) == [] and dialog.size().toTuple() == (884, 436)
