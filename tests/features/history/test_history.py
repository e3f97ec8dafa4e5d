import gc
import json
import threading

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication, QDialogButtonBox, QLineEdit, QPushButton

from game21_qt.blackjack.players import SeatChoice
from game21_qt.blackjack.tables import TABLES
from game21_qt.features.history.export import ExportProgress
from game21_qt.features.history.page import HistoryPage
from game21_qt.storage.history import PAGE
from game21_qt.storage.store import Store
from tests.storage.playing import Clock, play_rounds, play_script, spoil_table

LEFT = Qt.MouseButton.LeftButton
SLOW = 20_000  # Milliseconds. The first plot waits for pyqtgraph.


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
    columns = [column for column in range(1, 7) if not view.isColumnHidden(column)]
    return [[model.index(row, c).data() for c in columns] for row in range(model.rowCount())]


def click_row(qtbot, view, row, double=False):
    point = view.visualRect(view.model().index(row, 0)).center()
    qtbot.mouseClick(view.viewport(), LEFT, pos=point)
    if double:
        qtbot.mouseDClick(view.viewport(), LEFT, pos=point)


def plotted(window):
    return list(window.ui.plot.item.listDataItems()[0].yData)


def save_as(qtbot, window, path):
    qtbot.mouseClick(window.ui.exportButton, LEFT)
    chooser = QApplication.activeModalWidget()
    chooser.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    save = chooser.findChild(QDialogButtonBox).button(QDialogButtonBox.StandardButton.Save)
    qtbot.mouseClick(save, LEFT)
    return window.findChild(ExportProgress)


def test_an_empty_history_says_what_to_do_until_a_hand_is_played(qtbot, look, store, make_game):
    window = look()
    assert window.ui.emptyNote.isVisible() and "Play a hand" in window.ui.emptyNote.text()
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
    assert window.ui.sittings.currentIndex().data() == "Vegas Strip"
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
    assert "is damaged" in window.ui.emptyNote.text()
    with qtbot.waitSignal(window.damage_found):
        window.refresh()


def test_export_writes_the_chosen_file(qtbot, look, played, tmp_path):
    progress = save_as(qtbot, look(), output := tmp_path / "<b>x.json")
    qtbot.waitSignal(progress.ended, timeout=SLOW).wait()
    assert progress.labelText() == "Wrote 3 hands to <b>x.json"
    assert len(json.loads(output.read_bytes())["hands"]) == 3


def test_a_cancelled_export_leaves_nothing(qtbot, look, played, tmp_path, monkeypatch):
    gate = threading.Event()
    monkeypatch.setattr("game21_qt.storage.history.History.hand_count", lambda _: gate.wait(20))
    progress = save_as(qtbot, look(), tmp_path / "out.csv")
    with qtbot.waitSignal(progress.destroyed):
        qtbot.mouseClick(progress.findChild(QPushButton), LEFT)
    gate.set()
    qtbot.waitUntil(gc.isenabled, timeout=SLOW)
    assert [path.name for path in tmp_path.iterdir()] == ["data"]


def test_a_failed_export_is_explained(qtbot, look, played, store):
    progress = save_as(qtbot, look(), store.path.with_name("game21.sqlite3.csv"))
    qtbot.waitSignal(progress.ended, timeout=SLOW).wait()
    assert "choose another name" in QApplication.activeModalWidget().text()
