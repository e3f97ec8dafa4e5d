"""The summary on leaving a table."""

from game21_qt.blackjack.moves import Move
from game21_qt.blackjack.tables import TABLES
from tests.driver import LEFT
from tests.fitting import SIZES, cut_off
from tests.tabbing import faults


def move_to(player, name):
    player.choose(player.menu("Table"), TABLES[name].title)
    player.come_back()


def is_open(player):
    return [entry.name for entry in player.shell.panels.shown] == ["leaving"]


def test_it_splits_the_result_and_retries_the_costliest_hand(sit, qtbot):
    player = sit("10 6 10 K 5  10 7 6 K  10 9 K 9", "vegas-strip", saved=True)
    player.press(*"nhnsns")
    with qtbot.waitSignal(player.panel("leaving").loaded, timeout=30_000):
        move_to(player, "downtown")
    panel = player.panel("leaving")
    assert is_open(player) and player.dialog() is None and "New Hand" in player.enabled
    assert (panel.scope.text(), panel.result.text()) == ("3 rounds at Vegas Strip", "−5")
    shown = [each.text() for _, each in panel.parts if each.isVisible()]
    table, mistakes, luck = (float(text.replace("−", "-")) for text in shown)
    assert table == -0.05 and mistakes < -7 and round(table + mistakes + luck, 2) == -5
    assert "Two 10s against 6, where you chose to hit" in panel.mistake.text()
    assert faults(player.window) == []
    player.view.setFocus()
    for size in SIZES:
        player.window.resize(*size)
        assert not cut_off(player.window)

    with qtbot.waitSignal(player.shell.modes.switched):
        qtbot.mouseClick(panel.retry_button, LEFT)
    assert player.badges == ["6", "20"] and not is_open(player)
    qtbot.mouseClick(player.banner.exit_button, LEFT)
    player.wait()
    assert is_open(player) and player.game.table.title == "Downtown"
    player.press("n")
    assert not is_open(player)


def test_there_is_none_for_a_table_at_which_nothing_was_played(sit):
    player = sit(table="vegas-strip", saved=True)
    move_to(player, "downtown")
    assert not is_open(player)


def test_it_is_about_the_table_that_was_left_even_if_a_round_ends_at_the_next(sit, qtbot):
    player = sit("10 K 6 9", "vegas-strip", saved=True)
    player.press("n")
    player.engine.ask_for_table(TABLES["atlantic-city"])
    player.press("s")
    with qtbot.waitSignal(player.panel("leaving").loaded, timeout=30_000):
        player.engine.new_hand()
        while player.game.in_play:
            player.engine.play(Move.DECLINE if "decline" in player.game.legal_moves else Move.STAND)
    panel = player.panel("leaving")
    assert (panel.scope.text(), panel.result.text()) == ("1 round at Vegas Strip", "−5")


def test_a_second_copy_of_the_game_sums_up_nobody_elses_rounds(sit, qtbot):
    first = sit("10 K 6 9", "vegas-strip", saved=True)
    first.press(*"ns")
    second = sit("10 K 6 9", "downtown", saved=True)
    second.answer("OK")
    second.press(*"ns")
    with qtbot.waitSignal(second.panel("leaving").loaded, timeout=30_000):
        move_to(second, "european")
    assert "not saved" in second.panel("leaving").scope.text()


def test_the_full_review_is_the_same_persons(sit, qtbot):
    player = sit("10 9 K 6 9 9", "vegas-strip", seats=["Ann", "Bo"], saved=True)
    player.press(*"nss")
    player.shell.learner.choose(player.game.players[1].id)
    with qtbot.waitSignal(player.panel("leaving").loaded, timeout=30_000):
        move_to(player, "downtown")
    assert player.panel("leaving").scope.text() == "1 round for Bo at Vegas Strip"
    with qtbot.waitSignal(player.page("review").loaded, timeout=30_000):
        qtbot.mouseClick(player.panel("leaving").review_button, LEFT)
    assert player.page("review").ui.player.currentText() == "Bo"
