import gc
import json
import threading

import openpyxl
import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication, QDialogButtonBox, QLineEdit

from game21_qt.blackjack.players import SeatChoice
from game21_qt.blackjack.tables import TABLES
from game21_qt.features.history.model import NET
from game21_qt.features.history.page import PLOT_TAB, HistoryPage
from game21_qt.games.common.wallet import Wallet
from game21_qt.shell.widgets.plot_canvas import Stroke
from game21_qt.storage.history import PAGE, History
from game21_qt.storage.store import Store
from tests.driver import CTRL
from tests.fitting import SIZES, cut_off
from tests.portable import MARKUP
from tests.storage.playing import Clock, play_rounds, play_script, spoil_table
from tests.storage.stored import sql

LEFT = Qt.MouseButton.LeftButton
SLOW = 20_000  # Milliseconds.


@pytest.fixture
def store(tmp_path):
    store = Store(tmp_path / "data", Clock())
    yield store
    store.close()


@pytest.fixture
def look(qtbot, store):
    windows = []

    def look():
        windows.append(window := HistoryPage(store.path))
        qtbot.addWidget(window)
        window.resize(1280, 640)
        with qtbot.waitSignal(window.loaded, timeout=SLOW), qtbot.waitActive(window):
            window.show()
            window.activateWindow()
        return window

    yield look
    qtbot.waitUntil(gc.isenabled, timeout=SLOW)  # As it is once no worker is left.


@pytest.fixture
def played(store, make_game):
    """A win without betting, and then for chips a natural and a loss."""
    game = make_game("KS 9C QH 9D")
    play_script(store, game, "stand")
    game = make_game("AS 9C KH 7D 10S 10C 7H QD", table="vegas-strip")
    play_script(store, game)
    play_script(store, game, "stand")
    return game


def figures(window):
    return [stat.figure for stat in window.ui.tiles.stats]


def rows(window):
    model, view = window.hands, window.ui.hands
    columns = [column for column in range(1, 8) if not view.isColumnHidden(column)]
    return [[model.index(row, c).data() for c in columns] for row in range(model.rowCount())]


def click_row(qtbot, view, row, double=False):
    point = view.visualRect(view.model().index(row, 0)).center()
    qtbot.mouseClick(view.viewport(), LEFT, pos=point)
    if double:
        qtbot.mouseDClick(view.viewport(), LEFT, pos=point)


def plotted(window):
    return list(window.ui.plot.canvas.shapes[-1].ys)


def save_as(qtbot, window, path):
    qtbot.mouseClick(window.ui.exportButton, LEFT)
    chooser = QApplication.activeModalWidget()
    chooser.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    save = chooser.findChild(QDialogButtonBox).button(QDialogButtonBox.StandardButton.Save)
    qtbot.mouseClick(save, LEFT)
    return window.ui.exportBar


def test_an_empty_history_says_what_to_do_until_a_hand_is_played(qtbot, look, store, make_game):
    window = look()
    assert window.ui.emptyPage.note.isVisible() and "Play a hand" in window.ui.emptyPage.note.text()
    assert not window.ui.replayButton.isEnabled() and not window.isModal()
    play_rounds(store, make_game(), 1)
    with qtbot.waitSignal(window.loaded):
        window.refresh()
    assert window.ui.hands.isVisible() and window.ui.replayButton.isEnabled()


def test_all_time_and_then_one_sitting(qtbot, look, played):
    window = look()
    assert figures(window) == ["2", "1", "0", "1", "+2.50"]
    assert rows(window) == [
        ["10♠ 7♥ (17)", "10♣ Q♦ (20)", "Lose", "5", "−5", "1,002.50"],
        ["A♠ K♥ (21)", "9♣ 7♦ (16)", "Blackjack", "5", "+7.50", "1,007.50"],
        ["K♠ Q♥ (20)", "9♣ 9♦ (18)", "Win", "", "", ""],
    ]
    assert not window.ui.player.isVisible()
    qtbot.waitSignal(window.ui.plot.drawn, timeout=SLOW).wait()
    assert plotted(window) == [1000, 1007.5, 1002.5]
    assert window.frameGeometry().width() <= 1366 and window.frameGeometry().height() <= 700

    with qtbot.waitSignal(window.ui.plot.drawn):
        click_row(qtbot, window.ui.sittings, 2)
    assert figures(window) == ["1", "0", "0", "0", "+1"]
    assert rows(window) == [["K♠ Q♥ (20)", "9♣ 9♦ (18)", "Win"]]
    assert plotted(window) == [0, 1]


def test_the_plot_says_why_the_bankroll_jumped(qtbot, look, store, make_game):
    game = make_game("K 9 Q 9 " * 4, table="vegas-strip")
    wallet, (you,) = Wallet(game), game.players
    for change in (
        lambda: wallet.add(7_000),  # This is before the plot starts.
        lambda: wallet.add(-4_500),
        lambda: (you.start_afresh(50_000, game.table.rules), wallet.add(1_000)),
        lambda: None,
    ):
        change()
        play_script(store, game, "stand")
    plot = look().ui.plot
    qtbot.waitUntil(plot.canvas.isVisible, timeout=SLOW)
    assert plot.accessibleName().endswith("rounds. Other games: −35. Fresh starts: −535.")
    dots = [(*each.xs, *each.ys) for each in plot.canvas.shapes if each.stroke is Stroke.DOTS]
    assert dots == [(1, 1030), (2, 510)]


def test_older_sittings_are_listed_on_scrolling(qtbot, look, store, make_game):
    game = make_game()
    for _ in range(130):
        store._clock.now += 7200
        play_rounds(store, game, 1)
    window = look()
    model, view = window.sittings, window.ui.sittings
    assert model.rowCount() == 101 and model.row_texts(0)[1].startswith("130 sittings")
    for rows in (131, 132):
        with (
            qtbot.waitSignal(window.loaded, timeout=SLOW),
            qtbot.assertNotEmitted(model.modelReset),
        ):
            qtbot.keyClick(view, Qt.Key.Key_End)
        qtbot.waitUntil(lambda rows=rows: model.rowCount() == rows)
        store._clock.now += 7200
        play_rounds(store, game, 1)
    assert model.id_at(view.currentIndex().row()) == 1


def test_side_bets_have_a_column_and_a_free_hand_says_so(look, store, make_game):
    game = make_game("8S 8C 8H KD 3S QH AD", table="free-bet")
    game.set_side_bet(0, "match-the-dealer", 200)
    game.set_side_bet(0, "perfect-pairs", 100)
    play_script(store, game, "split double stand")
    window = look()
    assert [row[2:] for row in rows(window)] == [
        ["Win", "Free", "", "+5", "1,037"],
        ["Win", "5", "+22", "+32", "1,032"],
    ]
    assert window.hands.index(1, NET).data(Qt.ItemDataRole.ToolTipRole).splitlines() == [
        "With a free bet of 5",
        "With 2 on Match the Dealer: +16",
        "With 1 on Perfect Pairs: +6",
    ]


def test_the_plot_follows_the_palette(qtbot, look, played):
    window = look()
    qtbot.waitSignal(window.ui.plot.drawn, timeout=SLOW).wait()
    with qtbot.waitSignal(window.ui.plot.drawn):
        window.setPalette(QPalette(QColor("#333"), QColor("#222")))
    picture = window.ui.plot.grab().toImage()
    assert picture.pixelColor(picture.width() - 20, picture.height() // 2).lightness() < 100


@pytest.mark.parametrize("how", ["button", "double click", "enter"])
def test_replay_sends_the_chosen_round(qtbot, look, played, how):
    window = look()
    with qtbot.waitSignal(window.replay_requested) as request:
        click_row(qtbot, window.ui.hands, 1, double=how == "double click")
        if how == "button":
            qtbot.mouseClick(window.ui.replayButton, LEFT)
        elif how == "enter":
            qtbot.keyClick(window.ui.hands, Qt.Key.Key_Return)
    (stored,) = request.args
    assert (stored.table, stored.names) == (TABLES["vegas-strip"], ("You",))
    assert stored.record.replay().spots[0].has_natural and window.isVisible()


def test_a_refresh_keeps_the_chosen_sitting_and_hand(qtbot, look, played, store):
    window = look()
    with qtbot.waitSignal(window.loaded):
        click_row(qtbot, window.ui.sittings, 1)
    click_row(qtbot, window.ui.hands, 1)
    play_rounds(store, played, 1)
    played.set_table(TABLES["downtown"])
    play_rounds(store, played, 1)
    with qtbot.waitSignal(window.loaded):
        window.refresh()
    assert window.ui.sittings.currentIndex().data().startswith("Vegas Strip · ")
    assert window.sittings.rowCount() == 4 and len(rows(window)) >= 3
    assert rows(window)[window.ui.hands.currentIndex().row()][2] == "Blackjack"


def test_several_players_get_a_chooser(qtbot, look, store, make_game):
    seats = ["<b>x", SeatChoice("Zoë", computer=True)]
    play_script(store, make_game("K K 9 Q 7 9", seats=seats), "stand stand")
    window = look()
    box = window.ui.player
    assert box.isVisible() and [box.itemText(0), box.itemText(1)] == ["<b>x", "Zoë (computer)"]
    assert figures(window)[:2] == ["1", "0"]
    with qtbot.waitSignal(window.loaded):
        qtbot.keyClick(box, Qt.Key.Key_Down)
    assert figures(window)[:2] == ["0", "1"]


def test_older_hands_come_on_scrolling(qtbot, look, store, make_game):
    play_rounds(store, make_game(), PAGE + 10)
    window = look()
    assert window.hands.rowCount() == PAGE
    with qtbot.waitSignal(window.hands.rowsInserted):
        qtbot.keyClick(window.ui.hands, Qt.Key.Key_End, Qt.KeyboardModifier.ControlModifier)
    assert [hand.round for hand in window.hands.hands] == list(range(PAGE + 10, 0, -1))


def test_damage_is_explained_and_passed_on(qtbot, look, played, store):
    store.close()
    spoil_table(store.path, "hands")
    window = look()
    assert "is damaged" in window.ui.emptyPage.note.text()
    with qtbot.waitSignal(window.damage_found):
        window.refresh()


def test_a_history_that_another_copy_is_salvaging_is_not_shown_in_part(look, played, store):
    store.report_damage()
    assert "not recovered yet" in look().ui.emptyPage.note.text()


def test_export_writes_the_chosen_file(qtbot, look, played, tmp_path):
    bar = save_as(qtbot, look(), output := tmp_path / f"{MARKUP}x.json")
    qtbot.waitUntil(lambda: not bar.is_running, timeout=SLOW)
    assert bar.status.text() == f"Wrote 3 hands to {output.name}" and not bar.progress.isVisible()
    assert len(json.loads(output.read_bytes())["hands"]) == 3
    qtbot.mouseClick(bar.button, LEFT)
    assert not bar.isVisible() and output.exists()


def test_the_export_is_a_workbook_unless_another_is_asked_for(qtbot, look, played, tmp_path):
    bar = save_as(qtbot, look(), tmp_path / "hands")
    qtbot.waitUntil(lambda: not bar.is_running, timeout=SLOW)
    assert openpyxl.load_workbook(tmp_path / "hands.xlsx").active.max_row == 1 + 3


def test_a_damaged_row_costs_only_itself(qtbot, look, played, store, tmp_path):
    sql(store.path, "UPDATE hands SET outcome = 'wim' WHERE outcome = 'win'")
    sql(store.path, "UPDATE rounds SET record = replace(record, 'stand', 'stanb')")
    ui = (window := look()).ui
    assert len(rows(window)) == 2 and ui.skippedNote.text() == "1 damaged hand is not listed."
    bar = save_as(qtbot, window, tmp_path / "out.csv")
    qtbot.waitUntil(lambda: not bar.is_running, timeout=SLOW)
    assert bar.status.text() == "Wrote 2 hands to out.csv, and left out 1 damaged hand."
    qtbot.mouseClick(ui.replayButton, LEFT)
    qtbot.waitUntil(lambda: QApplication.activeModalWidget() is not None)
    assert "cannot be played again" in QApplication.activeModalWidget().text()
    assert ui.hands.isVisible()


@pytest.fixture
def gate(monkeypatch):
    """Holds an export up until it is set."""
    gate, hand_count = threading.Event(), History.hand_count
    monkeypatch.setattr(History, "hand_count", lambda self: gate.wait(20) and hand_count(self))
    yield gate
    gate.set()


def test_a_cancelled_export_leaves_nothing(qtbot, look, played, tmp_path, gate):
    bar = save_as(qtbot, window := look(), tmp_path / "out.csv")
    assert bar.progress.isVisible() and not window.ui.exportButton.isEnabled()
    qtbot.mouseClick(bar.button, LEFT)
    assert not bar.isVisible() and window.ui.exportButton.isEnabled()
    gate.set()
    qtbot.waitUntil(gc.isenabled, timeout=SLOW)
    assert [path.name for path in tmp_path.iterdir()] == ["data"]


def test_a_failed_export_is_explained(qtbot, look, played, store):
    bar = save_as(qtbot, look(), store.path.with_name("game21.sqlite3.csv"))
    qtbot.waitUntil(lambda: not bar.is_running, timeout=SLOW)
    assert "where a game is saved" in bar.status.text() and bar.status.isVisible()
    assert QApplication.activeModalWidget() is None


def test_the_menus_export_runs_in_the_page_and_goes_on_out_of_sight(qtbot, sit, tmp_path, gate):
    player = sit("K 9 9 Q", saved=True)
    player.press("s")
    player.choose(player.ui.menuLearn, "Export History")
    player.pick_file(output := tmp_path / "out.json")
    player.come_back()
    bar = player.page("history").ui.exportBar
    assert bar.isVisible() and bar.status.text() == "Writing out.json…"
    player.click_rail("sectionPlay")
    player.choose(player.ui.menuLearn, "Export History")  # It shows the one that is running.
    assert bar.isVisible()
    assert [each for each in QApplication.topLevelWidgets() if each.isVisible()] == [player.window]
    player.click_rail("sectionPlay")
    with qtbot.waitSignal(bar.running_changed, timeout=SLOW):
        gate.set()
    assert len(json.loads(output.read_bytes())["hands"]) == 1
    player.click_rail("sectionReview")
    assert bar.isVisible() and bar.status.text() == "Wrote 1 hand to out.json"


def test_a_small_page_has_a_drop_down_list_and_a_tab_for_the_plot(qtbot, look, played):
    ui = (window := look()).ui
    window.resize(820, 360)
    assert ui.sittingBox.currentText() == "All time" and not ui.sittings.isVisible()
    with qtbot.waitSignal(window.loaded):
        qtbot.keyClick(ui.sittingBox, Qt.Key.Key_End)
    assert figures(window) == ["1", "0", "0", "0", "+1"]
    assert ui.hands.isVisible() and not ui.plot.isVisible()
    qtbot.mouseClick(ui.tabs, LEFT, pos=ui.tabs.tabRect(PLOT_TAB).center())
    assert ui.plot.isVisible() and not (ui.hands.isVisible() or ui.replayButton.isEnabled())
    window.resize(1280, 640)
    assert ui.plot.isVisible() and ui.hands.isVisible() and ui.replayButton.isEnabled()
    assert ui.sittings.currentIndex().row() == 2 and not ui.sittingBox.isVisible()


def test_the_page_fits_at_every_size(qtbot, sit):
    player = sit("K K 9 Q 7 9", "vegas-strip", seats=["Ann", "Zoë"], saved=True)
    player.press(*"nss")
    page = player.page("history")
    with qtbot.waitSignal(page.loaded, timeout=SLOW):
        player.press("y", modifier=CTRL)
    assert page.ui.hands.hasFocus()
    for size in reversed(SIZES):
        player.window.resize(*size)
        assert not cut_off(player.window)
        qtbot.waitUntil(lambda: page.size() == page.parentWidget().size())  # Nothing scrolls.
        assert page.ui.hands.isVisible()


def test_a_replay_that_is_still_being_read_is_dropped_on_leaving_the_page(sit, qtbot):
    player = sit("K 9 9 Q", saved=True)
    player.press("s")
    page = player.page("history")
    with qtbot.waitSignal(page.loaded, timeout=SLOW):
        player.action("History").trigger()
    qtbot.mouseClick(page.ui.replayButton, LEFT)
    player.action("Drills").trigger()
    qtbot.waitUntil(gc.isenabled, timeout=SLOW)
    assert player.is_live and player.page("drills").isVisible()
