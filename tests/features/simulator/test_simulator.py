import csv
import json
import weakref

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox

from game21_qt.analysis.strategy import IndexSet
from game21_qt.blackjack.counting import SYSTEMS, Counting
from game21_qt.blackjack.moves import Move
from game21_qt.blackjack.tables import TABLES, TableRules
from game21_qt.features.simulator.runs import MAX_RUNS, SimulationRun, distinguishing_labels
from game21_qt.jobs.simulation import SimulationError
from game21_qt.simulation.figures import verdict
from game21_qt.simulation.plan import SimulationPlan
from tests.driver import CTRL
from tests.features.simulator.driver import (
    SLOW,
    STRIP,
    Key,
    made_up,
)


def test_a_newcomer_just_presses_enter(user, qtbot):
    ui = user.ui
    assert "Press Run" in ui.emptyPage.note.text()
    assert "Bets of 5 to 500 chips" in ui.tableNote.text()
    assert not (ui.exportButton.isEnabled() or ui.removeButton.isEnabled())
    plots = (ui.edgePlot, ui.frequencyPlot, ui.bankrollPlot)
    with qtbot.waitSignals([plot.drawn for plot in plots], timeout=SLOW):
        user.press(Key.Key_Return)
    plan = user.page.chosen.plan
    assert plan[:5] == (STRIP, 10**8, Counting(), ((2, 2), (3, 4), (4, 6), (5, 8)), 1000)
    assert user.tiles["Player's edge"] == "−0.17%"
    assert user.tiles["Win per hour"] == "−1.00"  # In chips.
    assert "flat bets: −0.50%" in ui.tiles.stats[0].note
    assert "The house has the edge" in ui.verdict.text()
    assert "+2: +1.5%" in ui.edgePlot.accessibleDescription()
    assert "+2: 20.0%" in ui.frequencyPlot.accessibleDescription()


def test_it_plays_my_strategy_within_the_tables_limits(steps, open_page, engine):
    engine.ask_for_table(narrow := TableRules("Narrow", STRIP.changed({"max_bet": 40}).rules))
    user, zen = open_page(), Counting(SYSTEMS["zen"], "nearest", "half")
    play = {"index_set": IndexSet.I18_FAB4, "chart": ((("hard 16", 10), (Move.STAND,)),)}
    user.strategies.change(name="<b>Mine", counting=zen, **play)
    user.strategies.change(ramp=((1, 2), (2, 12)), unit=10, sit_out_below=-1)
    assert user.ui.strategy.currentText() == "<b>Mine"
    assert user.ui.strategyNote.text() == "Zen · Illustrious 18 and Fab 4 · My own chart"
    user.click(user.ui.moreButton)
    user.pick(user.ui.others, "3")
    user.pick(user.ui.spots, "2")
    user.run()
    plan = user.page.chosen.results.played_plan
    assert plan.game == SimulationPlan(narrow, 1, zen, others=3, spots=2, **play)
    assert (plan.ramp, plan.unit, plan.sit_out_below) == (((1, 2), (2, 4)), 10, -1)


def test_bets_that_cannot_vary_are_put_aside_and_come_back(user):
    ui = user.ui
    user.type(ui.ramp, "1:3")
    user.pick(ui.strategy, "No count, flat bets")
    assert (ui.ramp.text(), ui.ramp.isEnabled(), ui.unit.isEnabled()) == ("", False, True)
    user.pick(ui.strategy, "My strategy")
    assert ui.ramp.text() == "1:3"
    user.pick(ui.table, "Game 21")
    assert not (ui.ramp.isEnabled() or ui.unit.isEnabled() or ui.keepButton.isEnabled())
    user.run()
    assert ui.tiles.stats[1].note.endswith("hands in 100 rounds")
    user.click(user.ui.editButton)
    assert user.player.shell.pages.current == "counting"


def test_absurd_input_is_refused_in_place(user):
    ui = user.ui
    for field, text, note, reason in [
        (ui.ramp, "lots", ui.betsNote, "count:units"),
        (ui.ramp, "2:101", ui.betsNote, "101 × 5 chips is over the table's limit of 500"),
        (ui.unit, "4", ui.betsNote, "from 5 to 500"),
        (ui.sitOutBelow, "1.5", ui.betsNote, "whole number"),
        (ui.bankroll, "39", ui.betsNote, "cannot cover your top bet of 40"),
        (ui.bankroll, "nan", ui.betsNote, "not an amount"),
        (ui.bankroll, "1e10", ui.betsNote, "at most 1,000,000,000"),
        (ui.risk, "51", ui.betsNote, "to 50%, as in 5%"),
        (ui.roundsPerHour, "0", ui.moreProblem, "from 1 to 1,000"),
        (ui.tripBankroll, "6e3", ui.moreProblem, "more than the whole"),
        (ui.rounds.lineEdit(), "", ui.moreProblem, "whole number"),
        (ui.seed, "-1", ui.moreProblem, "The seed must be a whole number from 0"),
    ]:
        before = field.text()
        user.paste(field, text)
        assert reason in note.text() and note.isVisible()
        user.click(ui.runButton)
        assert not user.page.live.busy
        assert field.hasFocus() and user.window.focusWidget().accessibleDescription()
        user.paste(field, before)
    user.pick(ui.others, "6")
    user.pick(ui.spots, "2")
    user.click(ui.runButton)
    assert "7 seats" in ui.moreProblem.text() and ui.others.hasFocus()


def test_the_form_takes_numbers_as_people_type_them(user):
    ui = user.ui
    user.pick(ui.mode, "Best for a spread")
    typed = {ui.rounds: "100.000", ui.bankroll: "5.062,50", ui.seed: "1'000", ui.spread: "1 - 16"}
    for field, text in (typed | {ui.risk: "13,5 %"}).items():
        user.type(field, text)
    user.run()
    plan = user.page.chosen.results.plan
    assert (plan.rounds, plan.bankroll, plan.seed) == (100_000, 1012.5, 1000)
    assert (plan.spread, plan.risk) == (16, 0.135)


def test_cancel_keeps_the_figures_so_far(user, steps):
    steps[:] = [0.25]
    user.run(until="results_updated")
    ui = user.ui
    assert ui.status.text() == "Run 1: 25,000,000 of 100,000,000 rounds"
    assert 4 * ui.progress.value() == ui.progress.maximum()
    assert ui.cancelButton.hasFocus() and not ui.runButton.isEnabled()
    user.press(Key.Key_Space)
    assert ui.status.text().startswith("Run 1 stopped after 25,000,000")
    assert ui.runButton.hasFocus() and not ui.progress.isVisible()


def test_a_failed_run_says_why(user, steps):
    steps[:] = [SimulationError("the simulation stopped: no memory")]
    user.run()
    assert user.ui.emptyPage.note.text().startswith("The simulation stopped: no memory.")
    steps.insert(0, 0.5)
    user.run()
    assert user.ui.failure.isVisible() and "no memory" in user.ui.failure.text()
    steps[:] = [1]
    user.run()
    assert not user.ui.failure.isVisible()


def test_runs_are_compared_chosen_and_removed(user, steps):
    ui = user.ui
    user.run()
    user.run()
    user.type(ui.ramp, "1:4, 2:12")
    assert user.headings == ["Run 1\nBets 5–40", "Run 2\nBets 5–60"]
    needed = 5 * user.page.chosen.results.bankroll_needed
    assert ui.betsNote.text().endswith(f"A 5% risk of ruin takes a bankroll of {needed:,}.")
    ui.tabs.setCurrentWidget(ui.figuresTab)
    ui.figures.setFocus()
    user.press(Key.Key_Left)
    assert (ui.runs.currentIndex().row(), user.tiles["SCORE"]) == (0, "—")
    assert ui.ramp.text() == "2:2, 3:4, 4:6, 5:8"
    user.press(Key.Key_Delete)
    assert user.headings == ["Run 2\nVegas Strip\nHi-Lo\nBets 5–60"]

    steps[:] = [0.5]
    user.run(until="results_updated")
    user.click(ui.removeButton)
    assert not user.page.live.busy
    user.click(ui.removeButton)
    assert ui.emptyPage.isVisible() and ui.runButton.hasFocus()


def test_the_oldest_run_gives_way_and_is_let_go(user):
    user.run()
    first = weakref.ref(user.page.chosen.results)
    for _ in range(MAX_RUNS - 1):
        user.run()
    assert "replace Run 1" in user.ui.limitNote.text()
    for _ in range(5):
        user.click(user.ui.runButton)
        user.click(user.ui.cancelButton)
    assert [run.number for run in user.page.runs] == [1, 2, 3, 4]
    user.run()
    assert [run.number for run in user.page.runs] == [2, 3, 4, 5]
    user.qtbot.waitUntil(lambda: first() is None, timeout=SLOW)  # A plot keeps it until redrawn.


def test_labels_name_only_what_tells_runs_apart():
    def labels(*plans):
        return distinguishing_labels([SimulationRun(1, made_up(plan, 5)) for plan in plans])

    plan = SimulationPlan(STRIP, 100, Counting(), ((2, 8),))
    assert labels(plan, plan._replace(seed=1)) == [["Seed 0"], ["Seed 1"]]
    assert labels(plan, plan._replace(seed=1, ramp=((3, 8),))) == [["2:8"], ["3:8"]]
    two, four = (plan._replace(table=STRIP.changed({"decks": n})) for n in (2, 4))
    assert labels(two, four) == [["Decks: 2"], ["Decks: 4"]]
    hits = plan._replace(table=two.table.changed({"hit_soft_17": True}))
    assert labels(two, hits) == [["Dealer hits soft 17: No"], ["Dealer hits soft 17: Yes"]]
    by_halves = plan._replace(counting=Counting(estimate="half"))
    assert labels(plan, by_halves) == [["By exact decks"], ["By half decks"]]


def test_the_bankroll_needed_gives_the_risk_it_promises():
    plan = SimulationPlan(STRIP, 10**8, Counting(), ((2, 8),))
    needed = made_up(plan, plan.rounds).bankroll_needed
    enough, short = (made_up(plan._replace(bankroll=n), plan.rounds) for n in (needed, needed - 1))
    assert enough.risk_of_ruin <= 0.05 < short.risk_of_ruin
    assert verdict(enough).startswith("You have the edge")
    assert verdict(made_up(plan, 100)).startswith("Too short to tell")


def test_a_tables_name_stays_text(steps, open_page, engine, tmp_path):
    engine.store.save_table(TableRules("=1+1<b>x", STRIP.rules))
    user = open_page()
    user.pick(user.ui.table, "=1+1<b>x")
    user.type(user.ui.seed, str(2**64 - 1))
    user.run()
    assert "=1+1&lt;b&gt;x" in user.ui.runs.currentIndex().data(Qt.ItemDataRole.ToolTipRole)
    user.export(tmp_path / "runs")
    assert user.ui.status.text() == "Wrote 1 run to runs.csv"
    (row,) = csv.DictReader((tmp_path / "runs.csv").read_text("utf-8-sig").splitlines())
    assert (row["table"], row["seed"], row["decks"]) == ("'=1+1<b>x", f"'{2**64 - 1}", "6")
    assert list(row)[:7] == ["run", "table", "count", "ramp", "bankroll", "rounds", "house_edge"]
    assert list(row).index("score_high") < list(row).index("rounds_played")
    assert list(row).index("max_bet") + 1 == list(row).index("long_enough")
    assert list(row).index("chips_per_hour") < list(row).index("charlie")
    assert (float(row["chips_per_hour"]), row["trip_rounds"]) == (pytest.approx(-1), "4000")
    assert float(row["win_per_100"]) == pytest.approx(-0.2)
    user.export(tmp_path / "runs.json")
    (run,) = json.loads((tmp_path / "runs.json").read_text("utf-8"))["runs"]
    assert (run["table"], run["bankroll_needed"], len(run["by_count"])) == ("=1+1<b>x", None, 5)


def test_an_export_never_replaces_a_saved_game(user, tmp_path):
    user.run()
    user.export(tmp_path / "game21.sqlite3")
    box = user.window.findChild(QMessageBox)
    assert "where a game is saved" in box.text()
    assert not (tmp_path / "game21.sqlite3").exists()
    box.close()


def test_the_form_follows_a_change_of_table(user, engine):
    def table_on_coming_back(move_to=None):
        user.press(Key.Key_Escape)
        if move_to:
            engine.ask_for_table(TABLES[move_to])
        user.player.press("l", modifier=CTRL)
        return user.ui.table.currentText()

    user.press(Key.Key_Escape)
    user.player.click("Stand")  # The table changes between rounds.
    assert table_on_coming_back(move_to="downtown") == "Downtown"
    user.pick(user.ui.table, "Vegas Strip")
    assert table_on_coming_back() == "Vegas Strip"
    assert table_on_coming_back(move_to="atlantic-city") == "Atlantic City"
    engine.ask_for_table(STRIP)  # With the page on view.
    assert user.ui.table.currentText() == "Vegas Strip"


def test_practice_at_another_table_does_not_change_the_forms(user, make_game):
    user.pick(user.ui.table, "Downtown")
    user.player.shell.start_mode("practice", make_game(table="european"))
    user.player.press("l", modifier=CTRL)
    assert user.ui.table.isVisible() and user.ui.table.currentText() == "Downtown"
