"""The summary on leaving a table."""

from game21_qt.blackjack.tables import TABLES
from tests.driver import LEFT
from tests.fitting import SIZES, cut_off


def move_to(player, name):
    player.choose(player.menu("Table"), TABLES[name].title)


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
    table, mistakes, luck = (float(each.text().replace("−", "-")) for _, each in panel.parts)
    assert table == -0.05 and mistakes < -7 and round(table + mistakes + luck, 2) == -5
    assert "Two 10s against 6, where you chose to hit" in panel.mistake.text()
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
