import multiprocessing
import shutil
import zlib

import pytest
from PySide6.QtCore import QEvent, Qt

from game21_qt.features.simulator import live_run
from game21_qt.simulation.cache import cached_strategy
from game21_qt.simulation.plan import SimulationPlan
from tests.driver import CTRL
from tests.features.simulator.driver import SLOW, STRIP, Key, made_up

pytestmark = pytest.mark.cold_solver


def test_real_runs_use_only_the_users_cache_and_leave_no_process(
    open_page, kernel, cache_folder, tmp_path
):
    # A data folder from elsewhere, whose cache holds a strategy that always stands.
    shutil.copytree(cache_folder, tmp_path / "cache", ignore=shutil.ignore_patterns("*.strategy"))
    no_count = SimulationPlan(STRIP, 1).strategy
    always_stand = bytes(len(cached_strategy(STRIP.rules, no_count, tmp_path / "cache")))
    (planted,) = (tmp_path / "cache").rglob("*.strategy")
    planted.write_bytes(zlib.compress(always_stand))
    others = set(multiprocessing.active_children())
    user = open_page()
    ui, page = user.ui, user.page
    user.pick(ui.strategy, "No count, flat bets")
    user.type(ui.rounds, "400,000")
    user.run()
    assert page.chosen.results.rounds == 400_000
    assert 1.12 < page.chosen.results.sd < 1.16
    assert any(cache_folder.rglob(planted.name))

    user.type(ui.rounds, "1e12")
    user.run(until="results_updated")
    assert set(multiprocessing.active_children()) - others
    with user.qtbot.waitSignal(page.live.ended):
        user.qtbot.mouseClick(ui.cancelButton, Qt.MouseButton.LeftButton)
    assert set(multiprocessing.active_children()) <= others
    assert ui.status.text().startswith("Run 2 stopped after")


@pytest.mark.parametrize("end", ["quit", "delete"])
def test_a_run_ends_with_the_application_or_its_owner(steps, qapp, end):
    live = live_run.LiveRun(qapp)
    live.start(SimulationPlan(STRIP, 100))
    simulation = live._simulation
    if end == "quit":
        qapp.aboutToQuit.emit()
        assert simulation.is_done
    live.deleteLater()
    qapp.sendPostedEvents(live, QEvent.Type.DeferredDelete)
    assert simulation.is_done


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
    assert ui.tiles.stats[0].note.startswith("−0.19% to −0.14%")  # It was twice as wide on leaving.
    bars, whiskers = ui.edgePlot.canvas.shapes[:5], ui.edgePlot.canvas.shapes[5:]
    assert [bar.ys[1] for bar in bars] == pytest.approx([-2.5, -1.5, -0.5, 0.5, 1.5])
    row = made_up(user.page.chosen.plan, 10**8).by_count()[0]
    assert whiskers[0].ys[1] - whiskers[0].ys[0] == pytest.approx(400 * row.standard_error)
    assert ui.runButton.hasFocus() and not ui.progress.isVisible()


def test_a_real_run_outlasts_its_page_but_not_the_window(open_page, kernel):
    user = open_page()
    user.player.wait_for_solver()
    others = set(multiprocessing.active_children())
    user.pick(user.ui.strategy, "No count, flat bets")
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
