"""The Simulator page at the variants' tables, and under the rare rules."""

from game21_qt.analysis.strategy import Strategy
from game21_qt.blackjack.counting import Counting
from game21_qt.blackjack.moves import Move
from game21_qt.blackjack.tables import TABLES, TableRules
from game21_qt.features.simulator.form_notes import strategy_note
from game21_qt.features.simulator.runs import SimulationRun, distinguishing_labels
from game21_qt.simulation.figures import verdict
from game21_qt.simulation.plan import SimulationPlan
from tests.features.simulator.driver import STRIP, Key, made_up


def labels(*tables):
    plans = [SimulationPlan(table, 1000, seed=seed) for seed, table in enumerate(tables)]
    return distinguishing_labels([SimulationRun(1, made_up(plan, 1000)) for plan in plans])


def test_a_table_that_cannot_be_played_says_so_and_cannot_be_run(steps, open_page, engine):
    engine.ask_for_table(TABLES["free-bet"])
    user = open_page()
    ui = user.ui
    assert "free doubles and splits" in ui.tableNote.text() and not ui.runButton.isEnabled()
    assert user.window.focusWidget() is ui.table and "Run" not in ui.emptyPage.note.text()
    user.qtbot.keyClick(ui.ramp, Key.Key_Return)
    assert not (user.page.live.busy or ui.ramp.accessibleDescription())

    user.pick(ui.table, "Spanish 21")
    assert "Side bets are not simulated" in ui.tableNote.text()
    assert "true count of −5" in ui.strategyNote.text()
    user.run()
    assert user.page.chosen.plan.table == TABLES["spanish-21"]

    user.pick(ui.table, "Double Exposure")
    assert "face up" in ui.tableNote.text() and not ui.runButton.isEnabled()
    assert ui.betsNote.text() == "The figures below are for Run 1."


def test_runs_are_told_apart_by_a_rare_rule_but_never_by_side_bets():
    five, six = STRIP.changed({"charlie": 5}), STRIP.changed({"charlie": 6})
    assert labels(five, six) == [["Charlie: 5 cards win"], ["Charlie: 6 cards win"]]
    assert labels(five, five.changed({"side_bets": "buster"})) == [["Seed 0"], ["Seed 1"]]
    mine = TableRules("Spanish 21", STRIP.rules)
    assert labels(TABLES["spanish-21"], mine) == [["Spanish 21"], ["Spanish 21 (your own)"]]


def test_a_losing_ramp_at_spanish_21_is_not_blamed_on_its_spread():
    plan = SimulationPlan(TABLES["spanish-21"], 10**9, Counting())
    assert "at a lower count here" in verdict(made_up(plan, 10**9))


def test_a_chart_of_ones_own_is_named_only_where_it_is_played():
    mine = Strategy(chart=((("hard 12", 4), (Move.HIT,)),))
    assert "My own chart" in strategy_note(SimulationPlan(STRIP, 1000).playing(mine))
    spanish = SimulationPlan(TABLES["spanish-21"], 1000).playing(mine)
    assert "The best chart" in strategy_note(spanish)
