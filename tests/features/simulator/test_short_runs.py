import csv

from game21_qt.shell.widgets.plot_canvas import Stroke
from tests.features.simulator.driver import SLOW


def test_a_run_too_short_to_tell_says_so_everywhere(user, qtbot, tmp_path):
    ui, plot = user.ui, user.ui.bankrollPlot
    user.type(ui.ramp, "2:8")  # The player has the edge.
    curves = []
    for rounds in ("1e8", "10,000"):
        user.type(ui.rounds, rounds)
        with qtbot.waitSignal(plot.drawn, timeout=SLOW):
            user.run()
        curves.append(sum(shape.stroke is not Stroke.THIN for shape in plot.canvas.shapes))
    assert curves == [4, 3] and "the edge is not known" in plot.accessibleName()
    assert plot.accessibleDescription().startswith("After 1,000 rounds")
    assert (user.tiles["Risk of ruin"], user.tiles["SCORE"]) == ("Unknown", "Unknown")
    edge, _, score, risk, _ = ui.tiles.stats
    assert "no edge" in edge.note and not edge.sign
    assert "to certain ruin" in risk.note and "0 (no edge) to" in score.note
    assert "bankroll" not in ui.betsNote.text()
    assert ui.verdict.text().startswith("Too short to tell")
    assert "too short to tell" in ui.runs.currentIndex().data()
    assert user.page.size() == user.page.parentWidget().size()  # It does not scroll.

    user.type(ui.rounds, "100")
    user.run()
    assert "at least 10,000 rounds" in plot.accessibleName()
    assert not (plot.canvas.isVisible() or ui.countPlots.isVisible())
    table = ui.figures.model()
    long, short, shortest = (table.index(10, column).data().split("\n") for column in (1, 2, 3))
    assert long[0].endswith(" rounds") and " to " in long[1]
    assert short[0] == "Unknown" and short[1].endswith("no upper limit")
    assert shortest == ["Unknown", "could be anything"]

    user.export(tmp_path / "runs.csv")
    long, short, _ = csv.DictReader((tmp_path / "runs.csv").read_text("utf-8-sig").splitlines())
    assert (long["long_enough"], short["long_enough"], short["n0_high"]) == ("true", "false", "")
    assert float(long["n0_low"]) < float(long["n0"]) < float(long["n0_high"])
