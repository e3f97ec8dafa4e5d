"""The simulator against outside figures. `tests/data/README.md` says whose the edges are.

`python tools/dev.py bench simulator` plays every row, for many more rounds.
"""

import statistics

import pytest

from game21_qt.analysis.chart_pricing import price_chart
from game21_qt.blackjack.tables import TABLES, TableRules
from game21_qt.simulation.kernel_runner import KernelRunner
from game21_qt.simulation.plan import SimulationPlan
from game21_qt.simulation.results import SimulationResults
from game21_qt.simulation.strategy_table import strategy_for
from game21_qt.simulation.tally import CHUNK
from tests.analysis.test_reference import rows_of, rules_in

EDGES = [row for row in rows_of("edges.csv") if row["edge_chart"]]


def simulate(kernel, rules, rounds):
    plan = SimulationPlan(TableRules("Test", rules), rounds, seed=21)
    machine = KernelRunner(plan, strategy_for(rules, plan.strategy), kernel)
    return SimulationResults(plan, machine.play_chunks(range(rounds // CHUNK)), 0)


def test_six_decks_dealt_to_a_cut_card(kernel):
    results = simulate(
        kernel, TABLES["vegas-strip"].rules.changed({"surrender": False}), 35_000_000
    )
    # Published by Wizard of Odds.
    assert results.house_edge == pytest.approx(0.00426, abs=3 * results.standard_error)
    assert results.standard_error < 0.0002
    # Measured with FreeBJ and Libre Blackjack.
    assert results.sd == pytest.approx(1.154, abs=0.001)


@pytest.mark.parametrize("row", EDGES[::6], ids=lambda row: row["edge_chart"])
def test_the_chart_off_a_fresh_shoe(kernel, row):
    results = simulate(kernel, rules_in(row | {"penetration": 0}), 16_000_000)
    edge = float(row["edge_chart"])
    assert results.house_edge == pytest.approx(edge, abs=3 * results.standard_error)
    assert results.standard_error < 0.0003


@pytest.mark.parametrize(
    ("table", "rules"),
    [
        ("vegas-strip", {"charlie": 5}),
        ("vegas-strip", {"early_surrender": "all"}),
        ("european", {"original_bets_only": True, "double": "any"}),
        ("spanish-21", {}),
    ],
    ids=str,
)
def test_rare_rules_give_the_charts_exact_edge(rare_kernel, table, rules):
    rules = TABLES[table].rules.changed(rules | {"penetration": 0})
    results, edge = simulate(rare_kernel, rules, 6_000_000), price_chart(rules, ()).edge
    assert results.house_edge == pytest.approx(edge, abs=3 * results.standard_error)
    assert results.standard_error < 0.0005


def test_the_standard_error_is_the_scatter_between_runs(kernel):
    table = TABLES["vegas-strip"]
    plan = SimulationPlan(table, CHUNK)
    machine, runs = KernelRunner(plan, strategy_for(table.rules, plan.strategy), kernel), []
    for chunk in range(200):
        machine.begin(chunk)
        kernel(machine.state, 10_000)
        runs.append(SimulationResults(plan, machine.tally(), 0))
    claimed = statistics.mean(run.standard_error for run in runs)
    assert statistics.stdev(run.house_edge for run in runs) == pytest.approx(claimed, rel=0.15)
