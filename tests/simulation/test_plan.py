import pytest

from game21_qt.analysis.strategy import IndexSet
from game21_qt.blackjack.counting import SYSTEMS, Counting
from game21_qt.blackjack.ramp import default_ramp, parse_ramp, ramp_text
from game21_qt.blackjack.tables import TABLES
from game21_qt.errors import GameError
from game21_qt.simulation.plan import SimulationPlan, check_plan

PLAN = SimulationPlan(TABLES["vegas-strip"], 1000, Counting())


def test_a_ramp_bets_one_unit_below_its_first_step():
    plan = PLAN._replace(ramp=parse_ramp("4 : 8 −1:2, +2:4"))
    assert ramp_text(plan.ramp) == "-1:2, 2:4, 4:8"
    assert [plan.bet(count) for count in range(-2, 6)] == [1, 2, 2, 2, 4, 4, 8, 8]


@pytest.mark.parametrize("system", SYSTEMS.values(), ids=SYSTEMS)
@pytest.mark.parametrize("decks", range(1, 9))
def test_the_default_ramp_can_be_played(system, decks):
    plan = PLAN._replace(counting=Counting(system), ramp=default_ramp(Counting(system), decks))
    check_plan(plan)
    assert plan.bet(system.start(decks)) <= 2 < plan.bet(20) == 8


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"table": TABLES["free-bet"]}, "free doubles and splits"),
        ({"table": TABLES["double-exposure"]}, "face up"),
        ({"rounds": 1.5}, "number of rounds"),
        ({"seed": -1}, "seed"),
        ({"ramp": ((2, 4), (1, 2))}, "lowest count to the highest"),
        ({"counting": Counting(rounding="up")}, "rounding"),
        ({"counting": Counting(estimate="third")}, "estimate"),
        ({"others": 5, "spots": 3}, "7 seats, but .* need 8"),
        ({"spots": 0}, "number of spots"),
        ({"others": -1}, "other players"),
        ({"spread": 8, "ramp": ((2, 4),)}, "not both"),
        ({"spread": 0}, "spread must be from 1"),
        ({"spread": 101}, "at most 100 units"),
        ({"spread": 12, "unit": 50}, "at most 10 units"),
        ({"spread": 8, "counting": None}, "a spread needs a count"),
        ({"spread": 8, "spots": 2, "bankroll": 15}, "top bet of 16 units"),
        ({"unit": 4}, "unit must be from 5 to 500"),
        ({"sit_out_below": 0, "counting": None}, "sitting out needs a count"),
        ({"sit_out_below": 0, "table": TABLES["game21"]}, "needs a table with betting"),
        ({"sit_out_below": 61}, "sit out below"),
        ({"index_set": IndexSet.I18_FAB4, "counting": None}, "index plays need a count"),
        ({"trip_rounds": 100}, "needs a bankroll"),
        ({"trip_rounds": 0, "bankroll": 9}, "rounds in a trip"),
        ({"trip_bankroll": 10, "bankroll": 9}, "more than the whole"),
        ({"risk": 1}, "risk must be"),
        ({"rounds_per_hour": 0}, "rounds an hour"),
    ],
)
def test_nonsense_is_refused_with_the_reason(change, reason):
    with pytest.raises(GameError, match=reason):
        check_plan(PLAN._replace(**change))
