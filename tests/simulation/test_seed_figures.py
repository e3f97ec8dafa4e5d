"""Without a count, a seed gives the figures that it gave in release 1.0.0."""

import pytest

from game21_qt.blackjack.tables import TABLES
from game21_qt.simulation.cache import cached_strategy
from game21_qt.simulation.kernel_runner import KernelRunner
from game21_qt.simulation.plan import SimulationPlan
from game21_qt.simulation.results import SimulationResults


# From that release's `game21 simulate --rounds 600000 --seed 1 --json`.
@pytest.mark.parametrize(
    ("table", "rules", "edge", "error"),
    [
        ("vegas-strip", {}, 0.006695, 0.0014786127580589737),
        ("vegas-strip", {"penetration": 0}, 0.003245833333333333, 0.0014712397714809764),
        ("european", {}, 0.004628333333333333, 0.0014340872195799594),
        ("game21", {}, 0.042936666666666665, 0.0012283466427304927),
    ],
)
def test_flat_bets(kernel, cache_folder, table, rules, edge, error):
    plan = SimulationPlan(TABLES[table].changed(rules), 600_000, seed=1)
    strategy = cached_strategy(plan.table.rules, plan.strategy, cache_folder)
    results = SimulationResults(plan, KernelRunner(plan, strategy, kernel).play_chunks([0, 1]), 0)
    assert (results.house_edge, results.standard_error) == pytest.approx((edge, error), rel=1e-12)
