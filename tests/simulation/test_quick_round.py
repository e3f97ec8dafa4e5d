"""The quick round against the kernel's general one, over more rounds than the game could play."""

from itertools import product

import pytest

from game21_qt.blackjack.counting import SYSTEMS, Counting
from game21_qt.blackjack.rules import Rules, without_conflicts
from game21_qt.blackjack.tables import TableRules
from game21_qt.simulation.plan import SimulationPlan
from tests.simulation.test_kernel import STRIP, WILD
from tests.simulation.twins import erratic_twins

SHOES = [(6, 0.75, SYSTEMS["hi-lo"]), (1, 0.95, WILD[2]), (2, 0, SYSTEMS["ko"])]
RULES = product(["peek", "no-peek", "none"], ["both", "player", "none"])


@pytest.mark.parametrize(("number", "rules"), list(enumerate(RULES)), ids=str)
def test_the_sums_and_the_shoe_are_those_of_the_general_round(kernel, number, rules):
    decks, penetration, system = SHOES[(number + number // 3) % 3]
    changes = {"hole_card": rules[0], "naturals": rules[1], "hit_soft_17": number % 2 == 0}
    changes |= {"decks": decks, "penetration": penetration, "auto_stand_21": number % 4 == 0}
    table = TableRules("Test", Rules(**without_conflicts(STRIP.rules.as_dict() | changes)))
    plan = SimulationPlan(table, 200_000, Counting(system), ((1, 3),), seed=number)
    runner = erratic_twins(kernel, plan, hits=0.3).machine
    s = runner.state
    assert s.has_quick_rounds
    quickly = runner.play_chunks([0]), s.top, s.generator

    s.has_quick_rounds, s.mixed_at_once = False, s.length
    assert (runner.play_chunks([0]), s.top, s.generator) == quickly
