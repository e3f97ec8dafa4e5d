"""Pricing a finished run by other bets, keeping them, and finding it all again after a restart."""

import json

from game21_qt.blackjack.counting import SYSTEMS, Counting
from game21_qt.engine import GameEngine
from game21_qt.features.simulator.stored import StoredRuns, read_runs, run_texts
from game21_qt.storage.progress import EVERYONE, PlayerProgress
from game21_qt.storage.store import Store
from tests.driver import CTRL
from tests.features.simulator.driver import LEFT, Key, User


def cells(table, column):
    model = table.model()
    return [model.index(row, column).data() for row in range(model.rowCount())]


def test_the_best_bets_for_a_bankroll_are_found_priced_and_kept(user):
    ui, page = user.ui, user.page
    user.run()
    tally = page.chosen.results.tally
    user.pick(ui.mode, "Best for a spread")
    assert (ui.ramp.text(), user.tiles["Win per hour"]) == ("1:5, 2:12", "+16.00")
    assert cells(ui.counts, 1) == ["60", "25", "5", "5", "5"]
    assert cells(ui.counts, 6) == ["+18.00", "+2.50", "−0.50", "−1.50", "−2.50"]

    user.pick(ui.mode, "Best for a bankroll")
    assert "lowest bet is too much" in ui.betsNote.text() and ui.unit.text() == "5"
    user.paste(ui.bankroll, "20,000")
    found = page.chosen.results
    assert ui.unit.text() == str(found.plan.unit) == "9" and 0.04 < found.risk_of_ruin <= 0.05
    user.paste(ui.roundsPerHour, "")  # Half way through typing, what was found stays on show.
    assert ui.unit.text() == "9" and not ui.keepButton.isEnabled()
    user.paste(ui.roundsPerHour, "200")
    assert user.tiles["Win per hour"] == f"{18 * found.win_per_100:+.2f}"
    user.paste(ui.tripBankroll, "5,000")
    assert "5,000 for 40 hours" in ui.tiles.stats[4].note
    assert user.tiles["Trip risk"] == f"{page.chosen.results.trip_risk:.1%}" != "0.0%"

    user.paste(ui.sitOutBelow, "-1")
    assert cells(ui.counts, 1)[-1] == "Sit out" and "is estimated" in ui.betsNote.text()
    shown = page.chosen.plan
    user.click(ui.keepButton)
    mine = user.strategies.current
    assert (mine.ramp, mine.unit, mine.sit_out_below) == (shown.ramp, shown.unit, -1)
    assert (ui.mode.currentText(), page.chosen.plan) == ("Best for a bankroll", shown)
    assert ui.keepButton.text().startswith("Kept") and not ui.keepButton.isEnabled()

    ui.ramp.setFocus()  # To change the ramp that was found is to make it one's own.
    user.press(Key.Key_End)
    user.qtbot.keyClicks(ui.ramp, ", 9:20")
    assert (ui.mode.currentText(), ui.unit.text()) == ("My own ramp", str(shown.unit))
    assert page.chosen.plan.ramp == (*shown.ramp, (9, 20))
    user.press(Key.Key_Return)
    assert not page.live.busy and len(page.runs) == 1 and page.chosen.results.tally is tally


def test_a_refused_value_brings_back_the_figures_from_before_it_was_typed(user):
    user.run()
    tiles = user.tiles
    user.type(user.ui.unit, "100")  # On the way, 10 is a unit that the table allows.
    assert "over the table's limit" in user.ui.betsNote.text() and user.tiles == tiles


def test_the_unit_that_is_found_lets_the_trips_bankroll_cover_the_top_bet(user):
    user.pick(user.ui.mode, "Best for a bankroll")
    user.paste(user.ui.bankroll, "200,000")
    user.paste(user.ui.tripBankroll, "100")
    user.paste(user.ui.risk, "13.5")
    user.run()
    plan = user.page.chosen.plan
    assert 50 < plan.top_bet * plan.unit <= 100 and plan.risk == 0.135


def test_a_runs_label_has_the_lowest_bet_that_is_made(user):
    user.paste(user.ui.sitOutBelow, "2")
    user.run()
    assert "Bets 10–40" in user.page.chosen.description


def test_what_needs_a_new_run_leaves_the_figures_and_says_so(user):
    ui = user.ui
    user.type(ui.sitOutBelow, "1")
    user.run()
    tiles = user.tiles
    assert cells(ui.counts, 3) == ["+1.50%", "+0.50%", "—", "—", "—"]
    user.type(ui.sitOutBelow, "0")
    assert "sat out below +1" in ui.betsNote.text() and user.tiles == tiles

    user.strategies.change(counting=Counting(SYSTEMS["ko"]), ramp=((-4, 5),))
    assert ui.betsNote.text().endswith("to simulate this game.") and user.tiles == tiles
    assert (ui.ramp.text(), ui.sitOutBelow.text()) == ("-4:5", "")
    user.run()
    ui.runs.setFocus()
    user.press(Key.Key_Up)
    assert (ui.strategy.currentText(), ui.sitOutBelow.text()) == ("As in Run 1", "1")
    user.type(ui.unit, "10")
    assert float(user.tiles["Win per hour"]) == 2 * float(tiles["Win per hour"])
    assert not ui.keepButton.isEnabled()  # A Hi-Lo ramp is no use to KO.

    user.pick(ui.table, "Downtown")
    row = ui.runs.visualRect(ui.runs.currentIndex()).center()
    user.qtbot.mouseClick(ui.runs.viewport(), LEFT, pos=row)
    assert ui.table.currentText() == "Vegas Strip"
    user.pick(ui.table, "Downtown")
    user.click(ui.removeButton)
    assert ui.table.currentText() == "Downtown"


def test_runs_and_the_form_outlast_a_restart(user, engine, sit, make_game, tmp_path):
    ui = user.ui
    user.pick(ui.strategy, "No count, flat bets")
    user.run()
    user.pick(ui.strategy, "My strategy")
    user.pick(ui.table, "Downtown")
    user.click(user.ui.moreButton)
    user.pick(ui.spots, "2")
    user.run()
    user.pick(ui.mode, "Best for a bankroll")
    user.paste(ui.bankroll, "1e5")
    user.paste(ui.seed, "7")

    def state(user):
        runs = [(run.number, run.description, run.results.as_dict()) for run in user.page.runs]
        boxes = [box.currentText() for box in (user.ui.table, user.ui.spots, user.ui.mode)]
        fields = [field.text() for field in (user.ui.ramp, user.ui.bankroll, user.ui.seed)]
        return runs, boxes, fields, user.tiles, user.ui.seed.isVisible()

    before = state(user)
    user.window.close()
    engine.store.close()
    engine.store = Store(tmp_path / "data")
    player = sit(engine=GameEngine(make_game(), engine.store))
    player.press("l", modifier=CTRL)
    again = User(user.qtbot, player)
    assert state(again) == before
    again.run()
    assert again.page.chosen.name == "Run 3"


def test_a_damaged_run_loses_no_other(user, engine):
    user.run()
    (text,) = run_texts(user.page.runs)
    run = json.loads(text)
    rounds, gains, squares, shoes = run["tally"]
    for change in [
        {"table": "{}"},
        {"spots": 9},
        {"bets": {"ramp": "lots"}},
        {"strategy": {"game21_strategy": 2}},
        {"tally": [rounds[1:], gains, squares, shoes]},
        {"tally": [[0] * len(rounds), gains, squares, shoes]},
        {"tally": [rounds, gains, [0] * len(rounds), shoes]},
        {"tally": [rounds, gains, squares, [5, -1, 0, 0]]},
    ]:
        runs, lost = read_runs(StoredRuns([json.dumps(run | change), text, text[:99]]))
        assert ([each.plan for each in runs], lost) == ([user.page.chosen.plan], 2), change


def test_the_page_opens_on_damaged_records_and_says_what_is_lost(steps, open_page, engine):
    form = '{"table": "[", "spots": 99, "bets": {"unit": "x"}}'
    PlayerProgress(engine.store, EVERYONE).save(StoredRuns(["?"]))
    engine.store.save_progress(EVERYONE, {"simulator form": form})
    user = open_page()
    assert user.ui.emptyPage.note.text() == "1 saved run was damaged, and is lost."
    user.run()
    assert not user.ui.failure.isVisible() and user.page.chosen.plan.spots == 1
