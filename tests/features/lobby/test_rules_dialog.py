import pytest
from PySide6.QtCore import QPoint, Qt

from game21_qt.blackjack.tables import TABLES
from tests.driver import LEFT

pytestmark = pytest.mark.usefixtures("held")


def open_rules(player):
    player.choose(player.menu("Table"), "Change the Rules")
    return player.dialog().ui


def test_each_table_comes_through_the_dialog_unchanged(sit, qtbot):
    player = sit()
    preset, tables = open_rules(player).preset, [table.rules for table in TABLES.values()]
    for key, wanted in ((Qt.Key.Key_Down, tables), (Qt.Key.Key_Up, tables[::-1])):
        for rules in wanted:
            assert player.dialog().rules() == rules
            qtbot.keyClick(preset, key)


def test_a_changed_table_is_kept_under_a_name_and_can_be_deleted(sit, qtbot):
    player = sit(table="vegas-strip", saved=True)
    form = open_rules(player)
    qtbot.keyClicks(form.preset, "Dow")
    qtbot.keyClicks(form.rules.controls["blackjack_pays"], "6")
    qtbot.mouseClick(form.rules.controls["surrender"], LEFT, pos=QPoint(8, 8))
    qtbot.keyClicks(form.name, "european\r")
    assert form.problem.text() == "There is already a table called european."
    form.name.clear()
    qtbot.keyClicks(form.name, "R&R club\r")
    player.come_back()
    rules = TABLES["downtown"].rules.changed({"blackjack_pays": "6:5", "surrender": True})
    assert player.game.table == ("R&R club", rules)

    player.choose(player.menu("Table"), "European")
    player.choose(player.menu("Table"), "R&R club")
    assert player.game.table.rules == rules
    qtbot.mouseClick(open_rules(player).deleteButton, LEFT)
    player.answer("Delete")
    assert player.engine.store.tables() == []


def test_rules_that_cannot_go_together_cannot_be_chosen(sit, qtbot):
    player = sit(table="vegas-strip")
    form = open_rules(player)
    qtbot.keyClicks(form.rules.controls["naturals"], "I")
    rules = player.dialog().rules()
    assert (rules.hole_card, rules.insurance, form.rules.controls["insurance"].isEnabled()) == (
        "no-peek",
        False,
        False,
    )
    form.rules.controls["min_bet"].selectAll()
    qtbot.keyClicks(form.rules.controls["min_bet"], "900")
    assert form.problem.text() == "The lowest bet is above the highest."


def test_chips_at_a_plain_table_bring_a_casinos_moves(sit, qtbot):
    player = sit(table="vegas-strip")
    form = open_rules(player)
    qtbot.keyClicks(form.preset, "Game")
    controls = form.rules.controls
    assert not any(controls[key].isEnabled() for key in ("double", "min_bet", "hit_split_aces"))
    qtbot.mouseClick(controls["betting"], LEFT, pos=QPoint(8, 8))
    rules = player.dialog().rules()
    assert (rules.hole_card, rules.double, rules.split_hands) == ("peek", "any", 4)
    assert all(controls[key].isEnabled() for key in ("double", "min_bet", "hit_split_aces"))
    qtbot.mouseClick(controls["betting"], LEFT, pos=QPoint(8, 8))
    assert player.dialog().rules().split_hands == 1


def test_the_shuffle_steps_from_every_round_into_its_range_and_back(sit, qtbot):
    player = sit(table="vegas-strip", penetration=0)
    shuffle, seen = open_rules(player).rules.controls["penetration"], []
    for key in (Qt.Key.Key_Up, Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_Down):
        qtbot.keyClick(shuffle, key)
        seen.append((shuffle.text(), player.dialog().rules().penetration))
    assert seen == [("25%", 0.25), ("30%", 0.3), ("25%", 0.25), ("Every round", 0)]


def test_the_solvers_failure_is_said_in_place_of_the_edge(sit):
    player = sit(table="vegas-strip")
    form = open_rules(player)
    player.engine.solver.failed.emit("rules dialog", "It stopped.")
    assert (form.edge.text(), form.problem.text()) == ("", "It stopped.")
    assert form.rules.rows["surrender"].figure.text() == "unknown"
