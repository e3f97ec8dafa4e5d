from game21_qt.blackjack.tables import TABLES
from game21_qt.jobs.solver import Solver

RULES = TABLES["game21"].rules


def test_a_chart_is_kept_for_the_next_run(qtbot, tmp_path):
    first, second = Solver(folder=tmp_path), Solver(folder=tmp_path)
    with qtbot.waitSignal(first.charted, timeout=30_000) as charted:
        assert first.chart(RULES, "test") is None
    first.queue.stop()
    assert [second.chart(RULES, "test")] == charted.args and not second.queue.busy
