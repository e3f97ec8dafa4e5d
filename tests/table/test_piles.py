"""The table on its own, with a game that is not blackjack."""

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QAction, QKeyEvent
from PySide6.QtWidgets import QApplication

from game21_qt.table.art.deck import DrawnDeck
from game21_qt.table.geometry import TableGeometry
from game21_qt.table.notice_item import Button, Notice, NoticeItem
from game21_qt.table.pile import Place
from game21_qt.table.playback import Playback
from game21_qt.table.prompt import Prompt
from game21_qt.table.style import Look
from game21_qt.table.view import TableView
from tests.table.countdown import CountdownScene, pose_at

Key, LEFT = Qt.Key, Qt.MouseButton.LeftButton
START = ["9S 6H 5C", "2D", "7S", ""]


@pytest.fixture
def view(qtbot, monkeypatch):
    monkeypatch.setattr(Playback, "min_view_milliseconds", 0)
    view = TableView()
    view.setFrameShape(view.Shape.NoFrame)
    view.resize(700, 400)
    view.playback.chosen_pace = 0
    view.set_table(CountdownScene(*START))
    qtbot.addWidget(view)
    with qtbot.waitActive(view):
        view.show()
        view.activateWindow()
    qtbot.waitUntil(lambda: view.table.is_populated)
    return view


def top_edge(column, position):
    pose = pose_at(column, position)
    return QPoint(pose.x, pose.y - 45)


def poses(view, *codes):
    return [view.table.cards.items[code].pose for code in codes]


def hold(qtbot, view, start, end):
    qtbot.mousePress(view.viewport(), LEFT, pos=start)
    qtbot.mouseMove(view.viewport(), end)


def drag(qtbot, view, start, end):
    hold(qtbot, view, start, end)
    qtbot.mouseRelease(view.viewport(), LEFT, pos=end)


def press(qtbot, view, *keys):
    for key in keys:
        qtbot.keyClick(view, key)


def takes_escape(view):
    event = QKeyEvent(QKeyEvent.Type.KeyPress, Key.Key_Escape, Qt.KeyboardModifier.NoModifier)
    QApplication.sendEvent(view, event)
    return event.isAccepted()


def test_a_run_follows_the_pointer_and_drops_on_another_pile(view, qtbot):
    hold(qtbot, view, top_edge(0, 1), top_edge(2, 3))
    assert poses(view, "9S", "6H", "5C") == [pose_at(0, 0), pose_at(2, 3), pose_at(2, 4)]
    qtbot.mouseRelease(view.viewport(), LEFT, pos=top_edge(2, 3))
    assert view.table.codes == ["9S", "2D", "7S 6H 5C", ""]
    assert poses(view, "6H", "5C") == [pose_at(2, 1), pose_at(2, 2)]
    assert view.table.cards.place_at(QPointF(400, 130)) == Place(2, 2)
    drag(qtbot, view, top_edge(2, 0), top_edge(3, 0))
    assert view.table.chips.items["won"].amount == 300
    assert view.table.clicked == []


def test_a_refused_run_slides_back_and_lies_in_order(view, qtbot):
    view.playback.chosen_pace = 0.1
    drag(qtbot, view, top_edge(0, 1), top_edge(1, 1))
    assert (view.table.codes, view.table.refused) == (START, [Place(0, 1)])
    assert poses(view, "6H") == [pose_at(1, 1)]
    items = [view.table.cards.items[code] for code in ("9S", "6H", "5C")]
    qtbot.waitUntil(lambda: all(item.zValue() == item.resting_z for item in items))
    assert poses(view, "6H", "5C") == [pose_at(0, 1), pose_at(0, 2)]
    assert items[0].zValue() < items[1].zValue() < items[2].zValue()


def test_a_run_is_moved_by_keys_alone_past_piles_that_refuse_it(view, qtbot):
    spoken = []
    view.announced.connect(spoken.append)
    press(qtbot, view, Key.Key_Down, Key.Key_Down, Key.Key_Return, Key.Key_Right, Key.Key_Return)
    assert view.table.codes == ["9S", "2D", "7S 6H 5C", ""]
    assert spoken[:2] + spoken[3:] == ["9S", "6H", "column 2", "6H"]
    assert view.table.marker.contains(QPointF(400, 130))


def test_escape_puts_cards_back_and_otherwise_goes_to_the_window(view, qtbot):
    assert not takes_escape(view)
    press(qtbot, view, Key.Key_Down, Key.Key_Down, Key.Key_Return, Key.Key_Right)
    assert takes_escape(view)
    assert poses(view, "6H") == [pose_at(0, 1)]
    hold(qtbot, view, top_edge(0, 1), top_edge(2, 1))
    assert takes_escape(view)
    qtbot.mouseRelease(view.viewport(), LEFT, pos=top_edge(2, 1))
    assert view.table.codes == START
    assert not takes_escape(view)


def test_a_shortcut_for_escape_waits_until_the_cards_are_put_back(view, qtbot):
    left, action = [], QAction(view, shortcut="Esc")
    action.triggered.connect(lambda: left.append(True))
    view.addAction(action)
    press(qtbot, view, Key.Key_Down, Key.Key_Return, Key.Key_Escape)
    assert (left, view.table.is_carrying) == ([], False)
    press(qtbot, view, Key.Key_Escape)
    assert left == [True]


def test_a_click_or_space_reaches_a_card_or_an_empty_pile(view, qtbot):
    qtbot.mouseClick(view.viewport(), LEFT, pos=top_edge(0, 1))
    qtbot.mouseClick(view.viewport(), LEFT, pos=top_edge(3, 0))
    press(qtbot, view, Key.Key_Left, Key.Key_Space)
    assert view.table.clicked == ["6H", "empty", "7S"]


def test_any_kind_of_event_plays_and_escape_skips_it(view, qtbot):
    view.playback.chosen_pace = 1
    with qtbot.waitSignal(view.playback.started):
        view.playback.play([["9S", "2D", "7S", "6H 5C"]])
    assert view.playback.busy
    assert view.table.cards.items["6H"].zValue() > view.table.cards.items["9S"].zValue() + 1
    assert takes_escape(view)
    assert poses(view, "6H") == [pose_at(3, 0)]


def test_the_look_follows_to_another_scene_once_the_first_has_finished(view):
    first, second, art, commands = view.table, CountdownScene("AS"), DrawnDeck(True), []
    view.commanded.connect(commands.append)
    view.set_look(Look("blue"))
    view.set_art(art)
    view.playback.chosen_pace = 1
    view.playback.play([["KS"]])
    view.set_table(second)
    assert (first.codes, list(second.cards.items)) == (["KS"], ["AS"])
    assert second.cards.images.art is art
    felt = view.grab().toImage().pixelColor(400, 200)
    assert felt.blue() > felt.green()
    first.commanded.emit("old")
    second.commanded.emit("new")
    assert commands == ["new"]


def test_a_prompt_takes_clicks_in_any_game(view, qtbot):
    view.table.set_prompt(Prompt(Notice("Sure?", buttons=(Button("Yes", "yes"),))))
    (rect,) = view.table.notice.buttons.values()
    point = view.table.notice.mapToScene(rect.center()).toPoint()
    with qtbot.waitSignal(view.commanded) as commanded:
        qtbot.mouseClick(view.viewport(), LEFT, pos=point)
    assert commanded.args == ["yes"]


def test_a_long_notice_wraps_to_stay_on_a_small_table(qapp):
    geometry, item = TableGeometry(440, 390), NoticeItem()
    notice = Notice("Many words " * 8, "and many more " * 12, (Button("Go On", "go"),))
    item.set_notice(notice, QPointF(220, 380), geometry, 0)
    plaque = item.sceneBoundingRect()
    assert plaque.height() > 1.5 * geometry.notice_size.height()
    assert plaque.left() >= 0 and plaque.right() <= 440 and plaque.bottom() <= 391
