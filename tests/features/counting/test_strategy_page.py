import re

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialogButtonBox, QLineEdit

from game21_qt.analysis.chart import INSURANCE
from game21_qt.analysis.strategy import IndexSet
from game21_qt.blackjack.counting import SYSTEMS
from game21_qt.blackjack.moves import Move
from game21_qt.blackjack.tables import TABLES
from game21_qt.storage.strategy_file import stored_strategies
from tests.fitting import SIZES, cut_off
from tests.tabbing import faults

Key, LEFT = Qt.Key, Qt.MouseButton.LeftButton
COUNT, CHART, INDICES, BETS = range(4)


@pytest.fixture
def player(sit):
    player = sit(table="vegas-strip", saved=True)
    player.press("u", modifier=Qt.KeyboardModifier.ControlModifier)
    return player


def open_tab(player, place):
    tabs = player.page("counting").tabs
    player.qtbot.mouseClick(tabs.tabBar(), LEFT, pos=tabs.tabBar().tabRect(place).center())
    player.wait_for_solver()
    return tabs.currentWidget()


def choose(player, box, text):
    steps = box.findText(text) - box.currentIndex()
    for _ in range(abs(steps)):
        player.qtbot.keyClick(box, Key.Key_Down if steps > 0 else Key.Key_Up)
    assert box.currentText() == text
    player.wait_for_solver()


def enter(player, field, text):
    field.selectAll()
    player.qtbot.keyClicks(field, text)
    player.qtbot.keyClick(field, Key.Key_Return)


def click(player, button):
    player.qtbot.mouseClick(button, LEFT)


def strategy_of(player):
    return player.shell.strategies.current


def test_own_tags_are_rated_and_bad_ones_change_nothing(player):
    tab = open_tab(player, COUNT)
    assert tab.systems.rows[0][-3:] == ("0.97", "0.50", "0.76")
    enter(player, tab.tags, "1 1 1")
    assert "there are 3" in tab.note.text()
    assert strategy_of(player).counting.system == SYSTEMS["hi-lo"]
    enter(player, tab.tags, "2 2 2 2 2 0 0 0 -2 -2")
    assert tab.system.currentText() == "My own tags"
    assert tab.systems.rows[-1][-3:] == tab.systems.rows[0][-3:]
    assert strategy_of(player).ramp == ((4, 2), (6, 4), (8, 6), (10, 8))


def test_a_changed_cell_is_priced_and_can_be_taken_back(player):
    tab = open_tab(player, CHART)
    best_edge = tab.price.edge
    tab.grid.point_at(("hard 11", 6))
    player.qtbot.keyClick(tab.grid, Key.Key_H)
    player.wait_for_solver()
    assert strategy_of(player).chart == ((("hard 11", 6), (Move.HIT,)),)
    assert tab.differences.rows == [("11 v 6", "Hit", "Double, else hit", "0.142%")]
    assert tab.price.edge == pytest.approx(best_edge + 0.00142, abs=5e-6)
    click(player, tab.reset_button)
    player.answer("Use the Best")
    assert strategy_of(player).chart == ()


def test_a_chart_is_exported_changed_and_loaded_and_a_bad_one_is_refused(player, tmp_path):
    tab, path = open_tab(player, CHART), tmp_path / "chart.csv"
    click(player, tab.export_button)
    player.pick_file(path)
    text = path.read_text()
    path.write_text(re.sub(r"(?m)^hard 12,H", "hard 12,S", text))
    click(player, tab.load_button)
    player.pick_file(path)
    player.wait_for_solver()
    assert [row[:3] for row in tab.differences.rows] == [("12 v 2", "Stand", "Hit")]
    loaded = strategy_of(player)
    path.write_text(re.sub(r"(?m)^hard 12,H", "hard 12,Z", text))
    click(player, tab.load_button)
    player.pick_file(path)
    assert "line 10" in tab.note.text() and strategy_of(player) == loaded


def test_the_books_indices_stand_beside_ours_and_become_the_players_own(player):
    tab = open_tab(player, INDICES)
    hands = {row[0] for row in tab.plays.rows}
    assert {"Insurance", "Hard 12", "Soft 19", "Pair of 10s", "Hard 16, after a hit"} <= hands
    assert tab.plays.isColumnHidden(3)  # All of these are the computed ones.
    choose(player, tab.index_set, "Illustrious 18 and Fab 4")
    assert len(tab.plays.rows) == 22 and not tab.plays.isColumnHidden(3)
    assert [row[:4] for row in tab.plays.rows if row[2] != row[3]] == [("Hard 15", "A", "+1", "+2")]

    click(player, tab.copy_button)
    click(player, tab.change_button)
    dialog = player.dialog()
    assert faults(dialog) == []
    player.qtbot.keyClick(dialog.index, Key.Key_Up)
    click(player, dialog.buttons.button(QDialogButtonBox.StandardButton.Ok))
    strategy = strategy_of(player)
    assert (strategy.index_set, strategy.own_indices[0][:2]) == (IndexSet.OWN, (INSURANCE, 4))
    click(player, tab.remove_button)
    assert strategy_of(player).own_indices == strategy.own_indices[1:]


def test_an_unbalanced_count_has_index_plays(player):
    choose(player, open_tab(player, COUNT).system, "KO")
    tab = open_tab(player, INDICES)
    assert "by the running count" in tab.note.text()
    assert tab.plays.rows[0][:3] == ("Insurance", "A", "+2")


def test_the_bets_are_listed_within_the_tables_limits(player):
    tab = open_tab(player, BETS)
    enter(player, tab.ramp, "3:500, 2:4")
    click(player, tab.sits_out)
    assert tab.steps.rows == [
        ("−2 or less", "0", "Sit out"),
        ("−1 to +1", "1", "5"),
        ("+2", "4", "20"),
        ("+3 or more", "100", "500"),
    ]
    enter(player, tab.ramp, "2:4, 2:6")
    assert "two bets" in tab.ramp_note.text() and strategy_of(player).ramp == ((2, 4), (3, 500))


def test_strategies_are_named_exported_deleted_imported_and_kept(player, tmp_path):
    page, path = player.page("counting"), tmp_path / "trip.json"
    menu = page.menu_button.menu()
    player.choose(menu, "Duplicate")
    player.choose(menu, "Rename")
    enter(player, player.dialog().findChild(QLineEdit), "<b>Trip")
    choose(player, page.count_tab.system, "KO")
    trip = strategy_of(player)
    player.choose(menu, "Export")
    player.pick_file(path)
    player.choose(menu, "Delete")
    player.answer("Delete")
    assert [each.title for each in player.shell.strategies.saved] == ["My strategy"]
    player.choose(menu, "Import")
    player.pick_file(path)
    assert page.saved.currentText() == "<b>Trip"
    kept = stored_strategies(player.engine.store.path.parent)
    assert (kept[0], kept[1].counting.system) == (trip, SYSTEMS["hi-lo"])


@pytest.mark.parametrize("index_set", [IndexSet.ALL, IndexSet.NONE])
def test_the_card_is_one_page(player, tmp_path, index_set):
    player.shell.strategies.change(index_set=index_set)
    page, path = player.page("counting"), tmp_path / "card.pdf"
    click(player, page.print_button)
    player.pick_file(path)
    player.wait_for_solver()
    assert page.note.text() == "Saved card.pdf"
    assert len(re.findall(rb"/Type /Page\b", path.read_bytes())) == 1


def test_every_tab_fits_at_every_size(player):
    for place in (COUNT, CHART, INDICES, BETS):
        open_tab(player, place)
        for size in SIZES:
            player.window.resize(*size)
            assert not cut_off(player.window), (place, size)


@pytest.mark.cold_solver
def test_index_plays_that_arrive_while_the_player_is_at_another_table_are_kept(player):
    page = player.page("counting")
    page.tabs.setCurrentIndex(INDICES)
    player.click_rail("sectionPlay")
    player.engine.ask_for_table(TABLES["downtown"])
    player.wait_for_solver()
    player.engine.ask_for_table(TABLES["vegas-strip"])
    player.action("Counting").trigger()
    assert page.index_tab.plays.isVisible() and page.index_tab.plays.rows


def test_index_plays_that_failed_are_asked_for_again(player, monkeypatch):
    asked = []
    with monkeypatch.context() as patch:
        patch.setattr(player.engine.solver.queue, "run", lambda *_, **slots: asked.append(slots))
        tab = open_tab(player, INDICES)
    asked[0]["failed"]("it died")
    assert tab.placeholder.note.text() == "It died."
    open_tab(player, COUNT)
    assert open_tab(player, INDICES).plays.rows


def test_at_a_variant_the_page_shows_its_best_chart_and_says_why(player):
    own = ((("hard 4", 2), (Move.STAND,)),)
    player.shell.strategies.change(chart=own, index_set=IndexSet.OWN)
    page = player.page("counting")
    page.table.setCurrentText("Free Bet")
    choose(player, page.table, "Double Exposure")
    tab = open_tab(player, CHART)
    for key in (Key.Key_Down, Key.Key_S):
        player.qtbot.keyClick(tab.grid, key)
    assert strategy_of(player).chart == own
    assert "At Double Exposure you play its best chart" in tab.hint.text()
    assert not (tab.price or tab.load_button.isEnabled() or tab.export_button.isEnabled())
    tab = open_tab(player, INDICES)
    assert not (tab.plays.rows or tab.add_button.isVisible() or tab.load_button.isEnabled())


def test_the_bets_say_what_does_not_suit_a_variant(player):
    tab, tables = open_tab(player, BETS), player.page("counting").table
    assert tab.simulator_button.isEnabled()
    choose(player, tables, "Spanish 21")
    assert "starts at −5 here" in tab.limits_note.text() and tab.simulator_button.isEnabled()
    choose(player, tables, "Free Bet")
    assert "cannot play" in tab.simulator_note.text() and not tab.simulator_button.isEnabled()
