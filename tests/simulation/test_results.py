"""The formulas, on tallies small enough to work out by hand."""

import json
from math import exp, sqrt

import numpy as np
import pytest
from pytest import approx

from game21_qt.blackjack.counting import Counting
from game21_qt.blackjack.tables import TABLES
from game21_qt.simulation.bankroll import BankrollWalk
from game21_qt.simulation.figures import figures
from game21_qt.simulation.plan import SimulationPlan
from game21_qt.simulation.results import SimulationResults
from game21_qt.simulation.tally import COUNTS, TENTHS, SimulationTally

PLAN = SimulationPlan(TABLES["vegas-strip"], 100, Counting(), ((2, 4),), bankroll=100)


def results_of(plan=PLAN, **by_count):
    """Each round is a shoe of its own. `low` and `high` list gains at counts of 0 and 3."""
    tally = SimulationTally()
    for name, gains in by_count.items():
        count = {"low": 0, "high": 3}[name]
        for gain in (round(TENTHS * each) for each in gains):
            sums = (tuple(each * (key == count) for key in COUNTS) for each in (1, gain, gain**2))
            bet = plan.bet(count)
            tally = tally.plus(
                SimulationTally(*sums, (1, (gain * bet) ** 2, gain * bet**2, bet**2))
            )
    return SimulationResults(plan, tally, 0)


def test_a_coin_that_wins_51_times_in_100():
    results = results_of(low=[1] * 51 + [-1] * 49)
    assert (results.house_edge, results.win_per_100) == approx((-0.02, 2))
    assert results.sd == approx(sqrt(1 - 0.02**2))
    assert results.standard_error == approx(sqrt((1 - 0.02**2) / 99))
    assert (results.n0, results.score) == approx((2499, 400.16), abs=0.01)
    assert results.risk_of_ruin == approx((49 / 51) ** 100, rel=0.002)  # The gambler's ruin.


def test_a_ramp_weighs_each_count_by_its_bet():
    results = results_of(low=[1, -1, -1], high=[1.5, -1])  # In units: 1, −1, −1, 6, −4.
    assert (results.average_bet, results.house_edge) == approx((11 / 5, -1 / 11))
    assert (results.win_per_100, results.sd) == approx((20, sqrt(55 / 5 - 0.2**2)))
    low, high = results.by_count()
    assert low == approx((0, 0.6, -1 / 3, 2 / 3))
    assert high == approx((3, 0.4, 0.25, 1.25))


def test_without_an_edge_ruin_is_certain():
    results = results_of(low=[1, -1, -1])
    assert (results.risk_of_ruin, results.n0, results.score) == (1, None, None)
    assert results_of(PLAN._replace(bankroll=None), low=[1]).risk_of_ruin is None


@pytest.mark.parametrize("gain", [-1, 0, 1])
def test_a_single_round_has_figures_to_show(gain):
    results = results_of(low=[gain])
    assert json.loads(json.dumps(results.as_dict(), allow_nan=False))["standard_error"] is None
    assert {each.name: each.value for each in figures(results)}["N0"] == "Unknown"
    assert not any(each.sign for each in figures(results))
    assert results.bankroll_spread(10).bands[50][-1] == 100 + 10 * gain


def test_a_kelly_bankroll_is_lost_13_5_times_in_100():
    assert BankrollWalk(start=3**2 / 0.015, mean=0.015, sd=3).risk_of_ruin == approx(exp(-2))


def test_winnings_spread_as_a_normal_curve():
    walk = BankrollWalk(0, 0.02, 1)
    ends = [walk.free_quantile(each / 100, 10_000) for each in (5, 25, 50, 75, 95)]
    assert ends == approx([35.5, 132.6, 200, 267.4, 364.5], abs=0.1)


def test_the_spread_allows_for_the_error_in_the_edge():
    results = results_of(PLAN._replace(bankroll=None), low=[1] * 51 + [-1] * 49)
    rounds, bands = results.bankroll_spread(10_000)
    assert (rounds[0], rounds[-1]) == (0, 10_000)
    spread = results.sd * sqrt(10_000 + 10_000**2 / 99)
    assert (bands[50][-1], bands[95][-1]) == approx((200, 200 + 1.645 * spread), rel=0.001)


@pytest.mark.parametrize(("mean", "error"), [(-0.02, 0), (0.02, 0), (0.02, 0.03)])
def test_bankrolls_spread_as_walks_that_stop_at_zero(mean, error):
    rng = np.random.default_rng(21)
    wins = rng.random((4000, 1600)) < (1 + rng.normal(mean, error, (4000, 1))) / 2
    paths = 30 + (2 * wins.astype(np.int16) - 1).cumsum(axis=1, dtype=np.int16)
    ends = paths[:, -1] * (paths.min(axis=1) > 0)
    walk = BankrollWalk(30, mean, 1, error)
    assert walk.chance_at_most(0, 1600) == approx((ends == 0).mean(), abs=0.02)
    for share in (0.05, 0.5, 0.8, 0.95):
        assert walk.quantile(share, 1600) == approx(np.quantile(ends, share), abs=5 if error else 3)


def test_a_huge_losing_bankroll_does_not_overflow():
    assert BankrollWalk(10**9, -0.05, 1).quantile(0.5, 10**5) == approx(10**9 - 5000, abs=1)
