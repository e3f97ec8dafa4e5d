"""The deal editor and .game files, with the mouse and the keys."""

import json
from pathlib import Path

import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication

from game21_qt.blackjack.deal import MAX_NOTE_LENGTH, Row, Slot
from game21_qt.cards.notation import from_codes
from game21_qt.storage.example_deals import example_title, examples
from game21_qt.storage.game_file import read_game_file
from tests.driver import LEFT
from tests.storage.test_game_builder import CELLS, HIDDEN, board, card

FIFTEEN = Path(__file__).parents[2] / "data" / "fifteen.game"
CTRL, PLAIN = Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.NoModifier


class Editor:
    def __init__(self, player):
        self.player, self.qtbot = player, player.qtbot
        self.page = player.panel("editor")
        self.ui, self.view, self.felt = self.page.ui, player.view, player.view.table
        QApplication.processEvents()

    @property
    def rows(self):
        return [field.text() for field in (self.ui.dealer, self.ui.player, self.ui.next)]

    def at(self, row, place):
        return self.felt.cards.items[Slot(row, place)].outline.topLeft() + QPointF(6, 12)

    def tap(self, point):
        self.qtbot.mouseClick(self.view.viewport(), LEFT, pos=point.toPoint())

    def drag(self, start, end):
        self.qtbot.mousePress(self.view.viewport(), LEFT, pos=start.toPoint())
        self.qtbot.mouseMove(self.view.viewport(), end.toPoint())
        self.qtbot.mouseRelease(self.view.viewport(), LEFT, pos=end.toPoint())

    def lay(self, code, row):
        """Drag a card from the palette to the right end of a row."""
        (card,), frame = from_codes(code), self.felt.layout.frames[row]
        self.tap(self.felt.layout.suits[card.suit].center())
        self.drag(
            self.felt.cards.items[card.face].pos(), QPointF(frame.right() - 9, frame.center().y())
        )

    def type(self, row, text):
        field = getattr(self.ui, row)
        field.selectAll()
        self.qtbot.keyClicks(field, f"{text}\r")

    def click(self, name):
        button = self.player.ui.toolBar.widgetForAction(self.player.action(name))
        self.qtbot.mouseClick(button, LEFT)


@pytest.fixture
def editor(sit):
    player = sit("2S 9H 3D 9C", saved=True)
    player.press("e", modifier=CTRL, wait=False)
    return Editor(player)


def drop(player, path):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path)])
    details = (Qt.DropAction.CopyAction, data, LEFT, PLAIN)
    QApplication.sendEvent(player.window, QDragEnterEvent(QPointF(99, 99), *details))
    QApplication.sendEvent(player.window, QDropEvent(QPointF(99, 99), *details))


def test_a_deal_is_built_with_the_mouse_saved_reopened_and_played(editor, tmp_path):
    player = editor.player
    for code, row in [
        ("9C", "dealer"),
        ("10D", "dealer"),
        ("QS", "player"),
        ("5H", "player"),
        ("6C", "next"),
    ]:
        editor.lay(code, Row(row))
    assert editor.rows == ["9C (10D)", "QS 5H", "6C"]
    editor.click("Save")
    player.pick_file(tmp_path / "mine")
    editor.click("Done")
    player.come_back()
    assert player.face_up == {"2S", "3D", "9H"}

    player.press("o", modifier=CTRL)
    player.pick_file(tmp_path / "mine.game")
    player.come_back()
    assert player.face_up == {"QS", "5H", "9C"}
    player.press("h", "s")
    assert player.notice == "You win, 21 over 19"
    player.menu("Recent").aboutToShow.emit()
    assert [action.text() for action in player.menu("Recent").actions()] == ["mine.game"]


def test_a_note_is_all_on_view_as_it_is_typed_and_stops_at_its_limit(editor, qtbot, tmp_path):
    note, words = editor.ui.note, "Should you stand here, and why? " * 7
    short = note.height()
    qtbot.keyClicks(note, words)
    assert note.toPlainText() == words[:MAX_NOTE_LENGTH]
    qtbot.waitUntil(lambda: note.height() > short)
    assert note.verticalScrollBar().maximum() == 0
    assert editor.ui.problem.text() == "A note has at most 200 characters."
    qtbot.keyClick(note, Qt.Key.Key_Home, CTRL)
    qtbot.keyClicks(note, "x")
    assert note.toPlainText() == words[:MAX_NOTE_LENGTH]

    editor.type("note", "Hit or stand?")
    assert note.toPlainText() == "Hit or stand?"
    qtbot.waitUntil(lambda: note.height() == short)
    editor.click("Undo")
    assert note.toPlainText() == ""
    qtbot.keyClicks(note, " Double? ")  # Saved with no Enter.
    editor.click("Save")
    editor.player.pick_file(tmp_path / "mine")
    assert read_game_file(tmp_path / "mine.game").deal.note == "Double?"


def test_a_name_with_a_dot_gets_its_ending_and_replaces_no_file_unasked(editor, tmp_path):
    player, path = editor.player, tmp_path / "Lesson 1.3.game"
    path.write_text("mine")
    for answer in ("Cancel", "Replace"):
        assert path.read_text() == "mine"
        editor.click("Save")
        player.pick_file(tmp_path / "Lesson 1.3")
        player.answer(answer)
    assert read_game_file(path).deal.table and not (tmp_path / "Lesson 1.3").exists()


def test_a_note_that_was_not_edited_is_saved_as_it_was_read(editor, tmp_path):
    path, note = tmp_path / "scene.game", "Two\r\nlines,\N{NO-BREAK SPACE}kept"
    path.write_text(json.dumps(board(CELLS, game21={"note": note})))
    drop(editor.player, path)
    editor.player.come_back()
    editor.click("Save")
    assert read_game_file(path).deal.note == note


def test_an_isometric_scene_with_a_hidden_card_is_edited_and_played(editor, tmp_path):
    player, path, spare = editor.player, tmp_path / "scene.game", card("A", 1, 3, "Spare")
    path.write_text(json.dumps(board(CELLS, spare, layers=[HIDDEN], game21={"table": "downtown"})))
    player.press("o", modifier=CTRL)
    player.pick_file(path)
    player.come_back()
    assert editor.rows == ["9C 10C", "QC 6C", ""]
    editor.lay("2H", Row.PLAYER)
    editor.click("Save")
    editor.click("Done")
    player.shell.file_dropped.emit(path)
    player.wait()
    assert player.face_up == {"9C", "QC", "6C", "2H"}
    hidden, *_, added = json.loads(path.read_text())["elements"]
    assert hidden == spare and (added["layer"], added["x"], added["y"]) == ("Pieces", 4, 3)


def test_cards_are_typed_reordered_changed_removed_and_brought_back(editor, qtbot):
    editor.type("player", "qs, 5h 2")
    assert editor.rows[1] == "QS 5H 2S"
    editor.drag(editor.at(Row.PLAYER, 2), editor.at(Row.PLAYER, 0))
    editor.drag(editor.at(Row.PLAYER, 1), editor.felt.layout.frames[Row.DEALER].center())
    assert editor.rows == ["QS", "2S 5H", ""]
    qtbot.keyClicks(editor.ui.suit, "H")
    qtbot.mouseClick(editor.ui.faceUp, LEFT, pos=QPoint(8, editor.ui.faceUp.height() // 2))
    assert editor.rows[0] == "(QH)"
    editor.click("Remove")
    editor.drag(editor.at(Row.PLAYER, 0), QPointF(5, editor.view.height() - 5))
    assert editor.rows == ["", "5H", ""]
    for _ in range(4):
        editor.click("Undo")
    editor.click("Redo")
    assert editor.rows == ["QH", "2S 5H", ""]
    editor.click("Done")
    editor.player.answer("Don't Save")


def test_bad_typing_is_explained_and_kept(editor):
    editor.type("dealer", "9 1X")
    assert editor.ui.problem.text().startswith("'1X' is not a card")
    assert editor.rows[0] == "9 1X"
    editor.type("dealer", "\b")


def test_an_impossible_card_is_explained_beside_it(editor):
    editor.type("dealer", "AS")
    editor.type("player", "2C AS")
    card, note = editor.felt.cards.items[Slot(Row.PLAYER, 1)].outline, editor.felt.badges.items[-1]
    assert note.text == "1 deck has only 1 Ace of Spades."
    assert abs(note.x() - card.center().x()) < card.width() and 0 < note.y() - card.bottom() < 40
    assert not editor.player.action("Live").isEnabled()
    editor.click("Undo")
    editor.click("Undo")


def test_the_coach_prices_it_and_live_plays_it_and_comes_back(editor, qtbot):
    player = editor.player
    editor.type("dealer", "6 K 9")
    editor.type("player", "K 3")
    qtbot.keyClick(editor.view, "h")
    qtbot.waitUntil(lambda: editor.page.coach.ui.headline.text() == "Stand", timeout=30_000)
    editor.click("Live")
    player.wait()
    player.press("s")
    assert player.notice == "You win, dealer busts with 25"
    qtbot.mouseClick(player.banner.exit_button, LEFT)
    assert editor.page.isVisible() and editor.rows[1] == "KH 3S"

    assert not player.window.close()
    player.answer("Cancel", come_back=False)
    editor.click("Done")
    player.answer("Don't Save")
    assert (player.face_up, player.game.score) == ({"2S", "3D", "9H"}, (0, 0, 0))


def test_a_dropped_file_plays_and_a_bad_one_changes_nothing(sit, tmp_path):
    player = sit()
    drop(player, FIFTEEN)
    player.wait()
    (tmp_path / "bad.game").write_text('{"elements": [')
    drop(player, tmp_path / "bad.game")
    assert "line 1" in player.dialog().text()
    player.answer("OK")
    assert player.face_up == {"QS", "5H", "9C"}


def test_what_the_editor_does_not_know_survives_it(sit, qtbot, tmp_path):
    path = tmp_path / "copy.game"
    path.write_bytes(FIFTEEN.read_bytes())
    player = sit()
    drop(player, path)
    qtbot.mouseClick(player.banner.extra_button, LEFT)
    editor = Editor(player)
    editor.ui.player.setText("QS 6H")
    editor.click("Save")
    saved = json.loads(path.read_text())
    assert saved["layers"] == json.loads(FIFTEEN.read_text())["layers"]
    assert [each["props"]["rank"] for each in saved["elements"]].count("6") == 1


def test_an_example_poses_its_question_before_the_coach_answers(sit):
    player = sit()
    player.choose(player.menu("Examples"), example_title(examples()[0]))
    assert "?" in player.banner.label.text()
    player.wait_for_solver()
    assert player.game.in_play and not player.shell.mascot.button.isVisible()


def test_a_hand_in_the_history_opens_in_the_editor(sit, qtbot):
    player = sit("KS 6H 2D QC 9S 5C", saved=True)
    player.press("h", "s")
    player.press("y", modifier=CTRL)
    history = player.page("history")
    qtbot.waitUntil(lambda: history.ui.hands.model().rowCount() > 0)
    with qtbot.waitSignal(history.edit_requested):
        qtbot.mouseClick(history.ui.editButton, LEFT)
    assert Editor(player).rows == ["6H (QC) (5C)", "KS 2D", "9S"]


def test_a_change_of_table_keeps_the_way_back_to_the_editor(editor, qtbot):
    player = editor.player
    editor.type("player", "10 6")
    editor.click("Live")
    player.wait()
    player.press("s")
    player.choose(player.menu("Table"), "Downtown")
    assert player.game.table.title == "Downtown"
    qtbot.mouseClick(player.banner.exit_button, LEFT)
    assert player.panel("editor").isVisible()


def test_a_deal_is_built_with_the_keys_alone(editor):
    player, key, spoken = editor.player, Qt.Key, []
    player.view.announced.connect(spoken.append)

    def press(*keys, modifier=PLAIN):
        player.press(*keys, modifier=modifier, wait=False)

    press(key.Key_Right, key.Key_Right, key.Key_Space)
    assert editor.rows == ["", "2S", ""]
    press(key.Key_Down)
    press(key.Key_Right, modifier=Qt.KeyboardModifier.ShiftModifier)
    assert spoken[-1] == player.description == "Palette: King of Hearts"
    press(key.Key_Return, key.Key_Up, key.Key_Up, key.Key_Left, key.Key_Return)
    assert editor.rows == ["", "KH 2S", ""]
    press(key.Key_Right, modifier=Qt.KeyboardModifier.ShiftModifier)
    assert editor.rows == ["", "2S KH", ""]
    press(key.Key_Return, key.Key_Up, key.Key_Return, key.Key_Space)
    assert editor.rows == ["(KH)", "2S", ""]
    assert spoken[-1] == player.description == "Dealer's card 1: King of Hearts, face down"
    press(key.Key_Return, key.Key_Down, key.Key_Escape)
    assert editor.rows == ["(KH)", "2S", ""]
    editor.click("Done")
    player.answer("Don't Save")


@pytest.mark.cold_solver
def test_the_solvers_failure_is_shown_in_place_of_prices(editor):
    editor.type("dealer", "6")
    editor.ui.player.setText("K 3")
    assert editor.page.apply_pending_text()
    editor.player.engine.solver.failed.emit("editor", "It stopped.")
    assert editor.page.coach.ui.reason.text() == "It stopped."
    editor.click("Undo")
    editor.click("Undo")


def test_a_deal_opened_from_a_page_leads_back_to_the_game(sit, qtbot):
    player = sit()
    player.action("Drills").trigger()
    player.choose(player.menu("Examples"), "Sixteen against a ten")
    assert player.banner.exit_button.text() == "Back to My Game (Esc)"
    qtbot.mouseClick(player.banner.exit_button, LEFT)
    assert player.is_live and player.view.isVisible()


def test_a_deal_opened_over_a_draft_is_played_and_leads_back_to_the_draft(editor, qtbot):
    player = editor.player
    editor.type("player", "QS 5H")
    editor.click("Live")
    player.choose(player.menu("Examples"), "Sixteen against a ten")
    assert player.game.player_total == 16
    assert player.banner.exit_button.text() == "Back to Editor (Esc)"
    qtbot.mouseClick(player.banner.exit_button, LEFT)
    assert editor.page.isVisible() and editor.rows[1] == "QS 5H"


def test_help_lists_the_editors_keys_and_not_the_games(editor):
    editor.player.press(Qt.Key.Key_F1)
    text = editor.player.dialog().ui.text.toPlainText()
    editor.player.dialog().reject()
    assert "Pick it up, or drop it" in text and "Skip the animation" not in text


def test_the_palette_has_no_10_at_spanish_21_and_a_typed_one_is_explained(editor):
    editor.qtbot.keyClicks(editor.ui.table, "Spa")
    assert list(editor.felt.layout.palette) == [*"A23456789JQK"]
    editor.lay("JD", Row.PLAYER)
    assert editor.rows == ["", "JD", ""] and editor.player.action("Live").isEnabled()
    editor.type("dealer", "10")
    assert not editor.player.action("Live").isEnabled()
    assert editor.felt.badges.items[-1].text.startswith("Spanish 21 has no 10s")
