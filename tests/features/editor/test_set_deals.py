"""What a teacher and a pupil do with several deals."""

from game21_qt.storage.example_deals import examples
from tests.driver import CTRL, LEFT
from tests.features.editor.test_editor import Editor, drop


def test_a_pupil_tries_a_deal_again_and_the_coach_stays_off_for_their_own_game(sit, qtbot):
    player = sit()
    drop(player, examples()[0])
    player.wait()
    question, cards = player.banner.label.text(), player.face_up
    while player.game.in_play:
        player.press("s")
    player.wait_for_solver()
    assert player.fox_says and not player.window.settings.preferences.coach
    player.press("n")
    assert player.banner.extra_button.text() == "Try Again"
    qtbot.mouseClick(player.banner.extra_button, LEFT)
    player.wait()
    assert (player.banner.label.text(), player.face_up) == (question, cards)
    assert player.game.in_play and len(player.shell.modes.modes) == 2


def test_the_next_deal_is_looked_for_beside_the_last(sit):
    player = sit()
    drop(player, examples()[0])
    player.press("o", modifier=CTRL)
    assert player.dialog().directory().absolutePath() == examples()[0].parent.as_posix()
    player.dialog().reject()


def test_a_new_deal_is_blank_at_the_same_table_and_asks_about_changes(sit):
    player = sit(table="vegas-strip")
    player.press("e", modifier=CTRL)
    editor = Editor(player)
    editor.type("dealer", "A (K)")
    editor.type("player", "10 10")
    assert editor.page.insurance_note.isVisible()
    player.press("n", modifier=CTRL)
    player.answer("Don't Save")
    assert editor.rows == ["", "", ""] and editor.ui.table.currentText() == "Vegas Strip"
    assert not editor.page.insurance_note.isVisible()
