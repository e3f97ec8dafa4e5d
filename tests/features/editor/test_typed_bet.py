from game21_qt.storage.example_deals import examples
from game21_qt.storage.game_file import read_game_file
from tests.driver import CTRL


def test_the_bet_is_what_was_typed_or_is_refused(sit, qtbot):
    player = sit(table="vegas-strip")
    player.shell.start_mode("editor", read_game_file(examples()[0]).deal)
    panel = player.panel("editor")
    bet, problem = panel.ui.bet, panel.ui.problem
    qtbot.keyClick(bet, "a", CTRL)
    qtbot.keyClicks(bet, "12,50\r")
    assert problem.text() == "The bet must be a whole number from 5 to 500, not '12,50'."
    assert not panel.apply_pending_text()
    qtbot.keyClick(bet, "a", CTRL)
    qtbot.keyClicks(bet, "1e2\r")
    assert (bet.value(), problem.text(), panel.apply_pending_text()) == (100, "", True)
