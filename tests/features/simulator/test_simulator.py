import csv
import gc
import json
import multiprocessing
import shutil
import weakref

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QApplication, QLineEdit, QMessageBox

from game21_qt.blackjack.counting import SYSTEMS, Counting
from game21_qt.blackjack.tables import TABLES, TableRules
from game21_qt.engine import GameEngine
from game21_qt.features.simulator import live_run
from game21_qt.features.simulator.runs import MAX_RUNS, SimulationRun, distinguishing_labels
from game21_qt.features.simulator.summary import verdict
from game21_qt.jobs.simulation import SimulationError
from game21_qt.shell.settings import Settings
from game21_qt.simulation.plan import SimulationPlan
from game21_qt.simulation.results import SimulationResults
from game21_qt.simulation.tally import COUNTS, SimulationTally
from game21_qt.storage.store import Store
from tests.driver import CTRL
from tests.fitting import SIZES, cut_off

Key, LEFT, ALT = Qt.Key, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.AltModifier
SLOW = 60_000  # Milliseconds. A real run first compiles its loop.
STRIP = TABLES["vegas-strip"]


def made_up(plan, rounds):
    """Five counts, equally common, with an edge of 1% a count, less 0.5%."""
    each = [rounds // 5 * (abs(count) <= 2) for count in COUNTS]
    each[COUNTS.index(0)] += rounds % 5
    gains = [played * (2 * count - 1) // 20 for played, count in zip(each, COUNTS, strict=True)]
    squares = [130 * played for played in each]
    shoes = (rounds, sum(squares), sum(gains), rounds)
    return SimulationResults(
        plan, SimulationTally(tuple(each), tuple(gains), tuple(squares), shoes), 1.0
    )


class FakeSimulation:
    """A simulation without processes. Each poll takes a step: a share of the run, or an error."""

    def __init__(self, plan, steps):
        self.plan, self.steps, self.results, self.is_done = plan, list(steps), None, False

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.is_done = True

    def poll(self):
        if self.steps:
            if isinstance(step := self.steps.pop(0), Exception):
                raise step
            self.results, self.is_done = made_up(self.plan, int(step * self.plan.rounds)), step == 1


class User:
    def __init__(self, qtbot, player):
        self.qtbot, self.player, self.window = qtbot, player, player.window
        self.page = player.page("simulator")
        self.ui = self.page.ui

    @property
    def tiles(self):
        return {stat.caption: stat.figure for stat in self.ui.tiles.stats}

    @property
    def headings(self):
        model = self.ui.figures.model()
        return [model.headerData(n, Qt.Horizontal) for n in range(1, model.columnCount())]

    def click(self, button):
        self.qtbot.mouseClick(button, LEFT)

    def press(self, key, modifier=Qt.KeyboardModifier.NoModifier):
        self.qtbot.keyClick(self.window.focusWidget(), key, modifier)

    def type(self, field, text):
        self.qtbot.keyClick(field, Key.Key_A, Qt.KeyboardModifier.ControlModifier)
        self.qtbot.keyClick(field, Key.Key_Backspace)
        self.qtbot.keyClicks(field, text)

    def pick(self, box, text):
        self.qtbot.keyClick(box, Key.Key_Home)
        for _ in range(box.findText(text)):
            self.qtbot.keyClick(box, Key.Key_Down)

    def run(self, until="ended"):
        with self.qtbot.waitSignal(getattr(self.page.live, until), timeout=SLOW):
            self.click(self.ui.runButton)

    def export(self, path):
        self.click(self.ui.exportButton)
        name = QApplication.activeModalWidget().findChild(QLineEdit, "fileNameEdit")
        name.setText(str(path))
        self.qtbot.keyClick(name, Key.Key_Return)
        self.qtbot.waitUntil(gc.isenabled, timeout=SLOW)  # As it is once no thread is left.


@pytest.fixture
def steps(monkeypatch):
    """What each run will do, in place of a real simulation."""
    steps = [1]
    monkeypatch.setattr(live_run, "Simulation", lambda plan, _: FakeSimulation(plan, steps))
    monkeypatch.setattr(live_run, "_POLL_MILLISECONDS", 0)
    return steps


@pytest.fixture
def engine(make_game, tmp_path):
    engine = GameEngine(make_game(), Store(tmp_path / "data"))
    yield engine
    engine.store.close()


@pytest.fixture
def settings(tmp_path):
    return Settings(tmp_path)


@pytest.fixture
def open_page(qtbot, sit, engine):
    """Open the Simulator page in the real window."""

    def open_page(size=(1366, 768)):
        player = sit(engine=engine)
        player.window.resize(*size)
        player.press("l", modifier=CTRL)
        return User(qtbot, player)

    yield open_page
    qtbot.waitUntil(gc.isenabled, timeout=SLOW)


@pytest.fixture
def user(steps, open_page):
    return open_page()


def test_real_runs_finish_and_leave_no_process(open_page, kernel, cache_folder, tmp_path):
    shutil.copytree(cache_folder, tmp_path / "cache", ignore=shutil.ignore_patterns("*.strategy"))
    others = set(multiprocessing.active_children())
    user = open_page()
    ui, page = user.ui, user.page
    user.pick(ui.count, "None")
    user.type(ui.rounds, "400,000")
    user.run()
    assert page.chosen.results.rounds == 400_000
    assert 1.12 < page.chosen.results.sd < 1.16
    assert any((tmp_path / "cache").rglob("*.strategy"))

    user.type(ui.rounds, "1e12")
    user.run(until="results_updated")
    assert set(multiprocessing.active_children()) - others
    with user.qtbot.waitSignal(page.live.ended):
        user.qtbot.mouseClick(ui.cancelButton, Qt.MouseButton.LeftButton)
    assert set(multiprocessing.active_children()) <= others
    assert ui.status.text().startswith("Run 2 stopped after")


@pytest.mark.parametrize("end", ["quit", "delete"])
def test_a_run_ends_with_the_application_or_its_owner(steps, qapp, end):
    live = live_run.LiveRun(None, qapp)
    live.start(SimulationPlan(STRIP, 100))
    simulation = live._simulation
    if end == "quit":
        qapp.aboutToQuit.emit()
        assert simulation.is_done
    live.deleteLater()
    qapp.sendPostedEvents(live, QEvent.Type.DeferredDelete)
    assert simulation.is_done


def test_a_newcomer_just_presses_enter(user, qtbot):
    ui = user.ui
    assert "Press Run" in ui.emptyNote.text()
    assert "A unit is the lowest bet, 5 chips" in ui.tableNote.text()
    assert not (ui.exportButton.isEnabled() or ui.removeButton.isEnabled())
    plots = (ui.edgePlot, ui.frequencyPlot, ui.bankrollPlot)
    with qtbot.waitSignals([plot.drawn for plot in plots], timeout=SLOW):
        user.press(Key.Key_Return)
    plan = user.page.chosen.plan
    assert plan[:5] == (STRIP, 10**8, Counting(), ((2, 2), (3, 4), (4, 6), (5, 8)), 1000)
    assert user.tiles["Player's edge"] == "−0.17%"
    assert user.tiles["Win per 100 rounds"] == "−1"  # In chips.
    assert "The house has the edge" in ui.verdict.text()
    assert "+2: +1.5%" in ui.edgePlot.accessibleDescription()
    assert "+2: 20.0%" in ui.frequencyPlot.accessibleDescription()


def test_the_form_follows_the_table_and_the_preferences(steps, open_page, engine, settings):
    engine.set_table(narrow := TableRules("Narrow", STRIP.changed({"max_bet": 20}).rules))
    settings.change(count_system="zen", count_rounding="nearest", count_estimate="half")
    user = open_page()
    user.run()
    plan = user.page.chosen.plan
    assert (plan.table, plan.counting) == (narrow, Counting(SYSTEMS["zen"], "nearest", "half"))
    assert plan.ramp[-1] == (10, 4)  # As much as the limits allow.


def test_a_ramp_is_kept_for_its_own_count(user):
    ui = user.ui
    user.type(ui.ramp, "1:3")
    user.pick(ui.count, "KO")
    assert ui.ramp.text() == "-2:2, 1:4, 4:6, 7:8"
    assert "running count" in ui.rampNote.text()
    user.pick(ui.count, "Hi-Lo")
    assert ui.ramp.text() == "1:3"
    user.pick(ui.table, "Game 21")
    assert (ui.ramp.text(), ui.ramp.isEnabled()) == ("", False)
    user.run()
    assert ui.tiles.stats[1].note.startswith("hands")


@pytest.mark.parametrize(
    ("field", "text", "note", "reason"),
    [
        ("ramp", "lots", "rampNote", "count:units"),
        ("ramp", "2:101", "rampNote", "at most 100 units"),
        ("bankroll", "7", "bankrollNote", "cannot cover"),
        ("bankroll", "nan", "bankrollNote", "whole number"),
        ("rounds", "0", "roundsNote", "from 1 to"),
        ("rounds", "", "roundsNote", "whole number"),
        ("rounds", "1e999999999", "roundsNote", "whole number"),
        ("seed", "-1", "seedNote", "The seed must be from 0"),
    ],
)
def test_absurd_input_is_refused_in_place(user, field, text, note, reason):
    field, note = getattr(user.ui, field), getattr(user.ui, note)
    user.type(field, text)
    assert reason in note.text() and note.isVisible()
    user.click(user.ui.runButton)
    assert not user.page.live.busy
    assert field.hasFocus() and field.accessibleDescription()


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
    assert user.ui.emptyNote.text().startswith("The simulation stopped: no memory.")
    steps.insert(0, 0.5)
    user.run()
    assert user.ui.failure.isVisible() and "no memory" in user.ui.failure.text()
    steps[:] = [1]
    user.run()
    assert not user.ui.failure.isVisible()


def test_runs_are_compared_chosen_and_removed(user, steps):
    ui = user.ui
    user.run()
    user.type(ui.ramp, "1:4, 2:12")
    user.run()
    assert user.headings == ["Run 1\n1–8 units", "Run 2\n1–12 units"]
    assert user.tiles["Bankroll needed"] == f"{5 * user.page.chosen.results.bankroll_needed:,}"
    ui.tabs.setCurrentWidget(ui.figuresTab)
    ui.figures.setFocus()
    user.press(Key.Key_Left)
    assert (ui.runs.currentIndex().row(), user.tiles["Bankroll needed"]) == (0, "—")
    user.press(Key.Key_Delete)
    assert user.headings == ["Run 2\nVegas Strip\nHi-Lo\n1–12 units"]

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
    for _ in range(50):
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
    assert verdict(made_up(plan, 100)).startswith("Too close to call")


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


def test_it_fits_a_laptop_and_tab_reaches_every_named_control(user):
    user.run()
    ui, window = user.ui, user.window
    assert user.page.size() == user.page.parentWidget().size()  # It does not scroll.
    user.press(Key.Key_F, ALT)
    user.press(Key.Key_T, ALT)
    reached = []
    while window.focusWidget() not in reached:
        reached.append(window.focusWidget())
        user.press(Key.Key_Tab)
    reached = [each for each in reached if user.page.isAncestorOf(each)]
    assert reached == [
        *(ui.table, ui.count, ui.ramp, ui.bankroll, ui.rounds, ui.seed, ui.runButton),
        *(ui.runs, ui.tabs.tabBar(), ui.figures, ui.exportButton, ui.removeButton),
    ]
    assert all(each.accessibleName() or each.property("text") for each in reached)


def is_in_view(widget):
    return widget.visibleRegion().boundingRect() == widget.rect()


def test_tab_follows_the_narrow_layout(steps, open_page):
    user = open_page(SIZES[0])
    user.run()
    ui = user.ui
    user.press(Key.Key_F, ALT)
    ui.runButton.setFocus()
    for control in (ui.tabs.tabBar(), ui.figures, ui.runs, ui.exportButton, ui.removeButton):
        user.press(Key.Key_Tab)
        assert control.hasFocus()


def test_four_runs_fit_side_by_side_at_every_size(steps, open_page):
    user = open_page(SIZES[0])
    ui = user.ui
    assert not cut_off(user.window) and is_in_view(ui.emptyNote)
    user.run()
    user.pick(ui.table, "Atlantic City")
    user.type(ui.ramp, "1:4, 2:12")
    user.run()
    user.pick(ui.count, "Omega II")
    user.type(ui.bankroll, "1e9")
    user.run()
    user.pick(ui.table, "Game 21")
    user.run()
    assert len(user.headings) == 4
    for size in (*SIZES, SIZES[0]):
        user.window.resize(*size)
        for key in (Key.Key_P, Key.Key_F):
            user.press(key, ALT)
            ui.table.setFocus()
            assert not cut_off(user.window)
            assert (user.window.width(), user.window.height()) == size
            assert is_in_view(ui.runButton) and is_in_view(ui.tiles)
        assert ui.figures.horizontalHeader().length() <= ui.figures.viewport().width()
        assert ui.runs.geometry().bottom() < ui.limitNote.y()
        is_beside = ui.results.x() > ui.form.geometry().right()
        assert is_beside == (size != SIZES[0])
        assert not is_beside or user.page.size() == user.page.parentWidget().size()


def test_a_run_goes_on_behind_the_felt_and_other_pages(user, steps, qtbot):
    steps[:] = [0.25]
    user.run(until="results_updated")
    ui, player, live = user.ui, user.player, user.page.live
    player.press("y", modifier=CTRL)
    assert live.busy and not user.page.isVisible()
    user.press(Key.Key_Escape)
    with qtbot.waitSignal(live.ended):
        live._simulation.steps.append(1)
    assert player.view.hasFocus()

    plots = (ui.edgePlot, ui.frequencyPlot, ui.bankrollPlot)
    with qtbot.waitSignals([plot.drawn for plot in plots], timeout=SLOW):
        player.press("l", modifier=CTRL)
    assert ui.status.text().startswith("Run 1: 100,000,000 rounds in 1.0 s")
    assert ui.tiles.stats[0].note == "standard error 0.010%"  # It was twice that on leaving.
    bars, whiskers = ui.edgePlot.item.items
    assert bars.opts["height"] == pytest.approx([-2.5, -1.5, -0.5, 0.5, 1.5])
    row = made_up(user.page.chosen.plan, 10**8).by_count()[0]
    assert whiskers.yData[1] - whiskers.yData[0] == pytest.approx(400 * row.standard_error)
    assert ui.runButton.hasFocus() and not ui.progress.isVisible()


def test_a_real_run_outlasts_its_page_but_not_the_window(open_page, kernel, cache_folder, tmp_path):
    shutil.copytree(cache_folder, tmp_path / "cache")
    user = open_page()
    user.player.wait_for_solver()
    others = set(multiprocessing.active_children())
    user.pick(user.ui.count, "None")
    user.type(user.ui.rounds, "1e12")
    user.run(until="results_updated")
    before = user.page.chosen.results.rounds
    user.press(Key.Key_Escape)
    user.qtbot.waitSignal(user.page.live.results_updated, timeout=SLOW).wait()
    assert user.player.view.isVisible() and user.page.chosen.results.rounds > before
    assert set(multiprocessing.active_children()) - others
    user.window.close()
    assert not user.page.live.busy
    assert set(multiprocessing.active_children()) <= others


def test_the_form_follows_a_change_of_table(user, engine):
    def table_on_coming_back(move_to=None):
        user.press(Key.Key_Escape)
        if move_to:
            engine.set_table(TABLES[move_to])
        user.player.press("l", modifier=CTRL)
        return user.ui.table.currentText()

    user.press(Key.Key_Escape)
    user.player.click("Stand")  # The table changes between rounds.
    assert table_on_coming_back(move_to="downtown") == "Downtown"
    user.pick(user.ui.table, "Vegas Strip")
    assert table_on_coming_back() == "Vegas Strip"
    assert table_on_coming_back(move_to="atlantic-city") == "Atlantic City"
    engine.set_table(STRIP)  # With the page on view.
    assert user.ui.table.currentText() == "Vegas Strip"
